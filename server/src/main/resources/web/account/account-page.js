// The account page. A guest signs in or registers here, and an account manages its password, sessions and tokens.
import { useState } from 'preact/hooks';
import { amend, signOut } from '../net/identity.js';
import { useReply, useSession } from '../net/session.js';
import { Badge, Button, Copyable, Field, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Table } from '../ui/table.js';
import { toast } from '../ui/toast.js';
import { enumWords } from '../ui/words.js';
import { Deletion } from './deletion.js';
import { PasswordField, UsernameField } from './fields.js';
import { GUEST_WARNING } from './guest-notice.js';
import { NameForm } from './name.js';
import { SignInForm } from './sign-in.js';
/** @import {AccountRequest, TokenInfo} from 'protocol' */

export default function AccountPage() {
  return useSession().welcome.username ? html`<${Account} />` : html`<${Guest} />`;
}

function Guest() {
  const { welcome, request } = useSession();
  /** @param {Record<string, string>} register */
  async function become(register) {
    const { account } = await request({ account: { register } });
    amend({ username: account?.username });
  }
  return html`
    <div class="stack loose">
      <div><h1><bdi>${welcome.name}</bdi></h1><p class="muted">You are a guest, and playing needs no account. ${GUEST_WARNING} Clearing a browser's data loses the guest too.</p></div>
      <div class="columns">
        <section class="card stack">
          <h2>Name</h2>
          <p class="muted">It is what other players see, with or without an account.</p>
          <${NameForm} />
        </section>
        <section class="card stack" aria-label="Sign in">
          <h2>Sign in</h2>
          <p class="muted">This guest stays in the browser, and is back when you sign out.</p>
          <${SignInForm} submit="Sign in" onSignedIn=${() => location.assign('#')}><${UsernameField} /><${PasswordField} /><//>
        </section>
        <section class="card stack" aria-label="Create an account">
          <h2>Create an account</h2>
          <p class="muted">It keeps your matches and armies, and signs in anywhere.</p>
          <${Form} submit="Register" onSubmit=${become}><${UsernameField} /><${PasswordField} fresh /><//>
        </section>
      </div>
      <${Deletion} />
    </div>`;
}

function Account() {
  const { welcome, request } = useSession();
  const { reply, reload } = useReply({ account: {} });
  const { roles = [], tokens = [] } = reply?.account ?? {};
  const [secret, setSecret] = useState('');

  /** @param {AccountRequest} account */
  async function change(account) {
    const changed = (await request({ account })).account;
    reload();
    return changed;
  }

  /** @param {Record<string, string>} changePassword @param {HTMLFormElement} form */
  async function replacePassword(changePassword, form) {
    await change({ changePassword });
    form.reset();
    toast('The password is changed, and your other sessions are signed out.');
  }

  const revoke = (/** @type {TokenInfo | undefined} */ token) => ({ revokeToken: { tokenId: token?.tokenId } });
  const leave = () => request({ account: revoke(tokens.find(({ current }) => current)) }).then(signOut);
  const create = async (/** @type {Record<string, string>} */ createToken) => setSecret((await change({ createToken }))?.secret ?? '');
  /** @type {Parameters<typeof Table<TokenInfo>>[0]['columns']} */
  const columns = [
    { title: 'Kind', cell: ({ api, label, current }) => (api ? `Token: ${label}` : current ? 'This session' : 'Session') },
    { title: 'Since', cell: ({ createdMillis }) => new Date(Number(createdMillis)).toLocaleString() },
    { title: '', numeric: true, cell: (token) => !token.current && html`<${Button} kind="small" onClick=${() => change(revoke(token))}>Revoke<//>` },
  ];

  return html`
    <div class="stack loose">
      <div class="row spread">
        <div class="stack tight">
          <h1><bdi>${welcome.name}</bdi></h1>
          <p class="row"><${Badge}>@${welcome.username}<//>${roles.map((role) => html`<${Badge} kind="warp">${enumWords(role, 'ROLE_')}<//>`)}</p>
        </div>
        <${Button} disabled=${!reply} onClick=${leave}>Sign out<//>
      </div>
      <div class="columns">
        <section class="card stack">
          <h2>Name and password</h2>
          <${NameForm} />
          <${Form} kind="" submit="Change the password" onSubmit=${replacePassword}>
            <${PasswordField} label="Old password" name="oldPassword" /><${PasswordField} fresh label="New password" name="newPassword" />
          <//>
        </section>
        <section class="card stack">
          <h2>Sessions and API tokens</h2>
          <${Table} label="Sessions and API tokens" columns=${columns} rows=${tokens} />
          ${secret && html`<p>Copy this token now. It is not shown again.</p><${Copyable} label="New token" text=${secret} />`}
          <${Form} kind="" submit="Create an API token" onSubmit=${create}><${Field} label="What it is for" name="label" required /><//>
        </section>
      </div>
      <${Deletion} />
    </div>`;
}
