import { Field } from '../ui/controls.js';
import { html } from '../ui/html.js';

export const UsernameField = () =>
  html`<${Field} label="Username" name="username" required autocomplete="username" autocapitalize="none" spellcheck=${false} />`;

/** @param {{label?: string, name?: string, fresh?: boolean}} props */
export const PasswordField = ({ label = 'Password', name = 'password', fresh }) => html`
  <${Field} label=${label} name=${name} type="password" required minlength="8" hint=${fresh && 'At least 8 characters, and not a common one.'}
    autocomplete=${fresh ? 'new-password' : 'current-password'} />`;
