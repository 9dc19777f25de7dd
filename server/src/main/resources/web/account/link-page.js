// A one-time link, which makes the administrator's account or sets a forgotten password.
import { useSession } from '../net/session.js';
import { Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { PasswordField, UsernameField } from './fields.js';
/** @import {PageProps} from '../routes.js' */

/** @param {PageProps} props */
export default function LinkPage({ value: link, params }) {
  const { signIn } = useSession();
  const making = params.has('admin');
  /** @param {Record<string, string>} values */
  async function use({ username, password }) {
    await signIn({ link, username, password });
    // The link is spent, and has no place in the history.
    location.replace('#account');
  }
  return html`
    <section class="card stack narrow">
      <h2>${making ? 'Become an administrator' : 'Choose a new password'}</h2>
      <${Form} submit=${making ? 'Create the account' : 'Set the password'} onSubmit=${use}>
        ${making && html`<${UsernameField} />`}
        <${PasswordField} fresh />
      <//>
    </section>`;
}
