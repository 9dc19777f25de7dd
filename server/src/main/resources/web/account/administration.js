// What an administrator does for other accounts.
import { useState } from 'preact/hooks';
import { useSession } from '../net/session.js';
import { Check, Copyable, Field, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { toast } from '../ui/toast.js';
import { enumWords } from '../ui/words.js';
/** @import {AccountInfo, Role} from 'protocol' */

/** @type {Role[]} */
const ROLES = ['ROLE_ORGANISER', 'ROLE_JUDGE', 'ROLE_ADMINISTRATOR'];

const roleName = (/** @type {Role} */ role) => enumWords(role, 'ROLE_');

export function Administration() {
  const { request } = useSession();
  const [reset, setReset] = useState(/** @type {AccountInfo | undefined} */ (undefined));

  /** @param {Record<string, string>} values */
  async function setRoles(values) {
    const { account } = await request({ account: { setRoles: { username: values.account, roles: ROLES.filter((role) => values[role]) } } });
    toast(`${account?.username} now has: ${account?.roles?.map(roleName).join(', ') ?? 'no role'}.`);
  }

  /** @param {Record<string, string>} values */
  const issue = async ({ account }) => setReset((await request({ account: { issueReset: { username: account } } })).account);

  return html`
    <div class="columns">
      <section class="card stack">
        <h2>Roles</h2>
        <${Form} kind="" submit="Give these roles and no others" onSubmit=${setRoles}>
          <${Field} label="Account" name="account" required autocomplete="off" />
          <div>${ROLES.map((role) => html`<${Check} name=${role}>${roleName(role)}<//>`)}</div>
        <//>
      </section>
      <section class="card stack">
        <h2>Forgotten passwords</h2>
        <${Form} kind="" submit="Make a reset link" onSubmit=${issue}><${Field} label="Account that forgot" name="account" required autocomplete="off" /><//>
        ${reset && html`
          <p>Send this to ${reset.username}. It works once.</p>
          <${Copyable} label="Reset link" text=${new URL(`#reset=${reset.secret}`, location.href).href} />`}
      </section>
    </div>`;
}
