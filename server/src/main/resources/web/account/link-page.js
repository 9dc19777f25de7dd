// A one-time link, which makes an administrator or sets a forgotten password.
import { useContext, useState } from 'preact/hooks';
import { amend } from '../net/identity.js';
import { Session, useSession } from '../net/session.js';
import { Button, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { PasswordField, UsernameField } from './fields.js';
import { SignInForm } from './sign-in.js';
/** @import {PageProps} from '../routes.js' */

// The link works only once, so the account page replaces it in the browser's history.
const goToAccount = () => location.replace('#account');

/** @param {PageProps} props */
export default function LinkPage({ value: link, params }) {
  const welcome = useContext(Session)?.welcome;
  const [another, setAnother] = useState(Boolean(welcome?.roles?.includes('ROLE_ADMINISTRATOR')));
  const making = params.has('admin');
  return html`
    <section class="card stack narrow">
      <h2>${making ? 'Become an administrator' : 'Choose a new password'}</h2>
      ${making && welcome && !another ? html`<${Promotion} link=${link} onAnother=${() => setAnother(true)} />` : html`
        ${welcome?.username && html`<p class="muted">This browser is signed in as @${welcome.username}, and will switch to the link's account.</p>`}
        <${SignInForm} submit=${making ? 'Create the account' : 'Set the password'} link=${link} onSignedIn=${goToAccount}>
          ${making && html`<${UsernameField} />`}
          <${PasswordField} fresh />
        <//>`}
    </section>`;
}

/** Makes the current player an administrator, with their matches and documents intact. @param {{link: string, onAnother: () => void}} props */
function Promotion({ link, onAnother }) {
  const { welcome, request } = useSession();
  /** @param {Record<string, string>} values */
  async function promote({ username = welcome.username ?? '', password }) {
    const { account } = await request({ account: { register: { username, password, link } } });
    amend({ username: account?.username, roles: account?.roles });
    goToAccount();
  }
  return welcome.username ? html`
    <${Form} submit="Make me an administrator" onSubmit=${promote} actions=${html`<${Button} kind="quiet" onClick=${onAnother}>Create another account<//>`}>
      <p class="muted">You are signed in as @${welcome.username}.</p>
      <${PasswordField} label="Your password" />
    <//>` : html`
    <${Form} submit="Create the account" onSubmit=${promote}>
      <p class="muted">You stay <bdi>${welcome.name}</bdi>, and keep your matches and armies.</p>
      <${UsernameField} /><${PasswordField} fresh />
    <//>`;
}
