// Deleting one's own account, or a guest's identity.
import { forgetDeviceKey } from '../net/identity-storage.js';
import { signOut } from '../net/identity.js';
import { useSession } from '../net/session.js';
import { Form } from '../ui/controls.js';
import { confirmed } from '../ui/dialog.js';
import { html } from '../ui/html.js';
import { PasswordField } from './fields.js';

export function Deletion() {
  const { welcome, request } = useSession();
  const what = welcome.username ? 'account' : 'guest';
  /** @param {Record<string, string>} values */
  async function remove({ password }) {
    if (!(await confirmed(`Delete this ${what}? It cannot be undone.`, 'Delete'))) return;
    await request({ account: { deleteAccount: { password } } });
    forgetDeviceKey(welcome.username ?? '');
    signOut();
  }
  return html`
    <details class="card">
      <summary>Delete this ${what}</summary>
      <${Form} kind="danger" submit="Delete for good" onSubmit=${remove}>
        <p class="muted">Your armies, chat and ratings go, and you forfeit unfinished matches. Finished ones stay for your opponents, without your name.</p>
        ${welcome.username && html`<${PasswordField} label="Your password" />`}
      <//>
    </details>`;
}
