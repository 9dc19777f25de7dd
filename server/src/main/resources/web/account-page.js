// Registering, passwords and tokens; and for an administrator, roles and reset links.
import { button, checkbox, element, field, form, showProblem } from './dom.js';
import { passwordInput, usernameInput } from './sign-in.js';
/** @import {Page} from './app.js' */
/** @import {Connection} from './connection.js' */
/** @import {AccountInfo} from './protocol.js' */

const ROLES = ['ROLE_ORGANISER', 'ROLE_JUDGE', 'ROLE_ADMINISTRATOR'];

/** @param {string[]} [roles] */
const roleNames = (roles = []) => roles.map((role) => role.replace('ROLE_', '').toLowerCase()).join(', ') || 'no role';

/** @param {Connection} connection @param {() => void} signOut @returns {Page} */
export function accountPage(connection, signOut) {
  const content = element('div');
  const news = element('p', { role: 'status' });

  /** @param {object} account */
  const ask = async (account) => (await connection.request({ account })).account ?? {};

  /** @param {object} request @param {(reply: AccountInfo) => (Node | string)[]} [tell] */
  async function change(request, tell = () => []) {
    const reply = await ask(request);
    news.replaceChildren(...tell(reply));
    await refresh();
  }

  async function refresh() {
    const account = await ask({});
    content.replaceChildren(news, ...(account.username ? own(account) : registration()));
    if (account.roles?.includes('ROLE_ADMINISTRATOR')) content.append(...administration());
  }

  function registration() {
    const [username, password] = [usernameInput(), passwordInput('new-password')];
    return [
      element('h2', {}, 'Become an account'),
      element('p', {}, 'You are a guest, known only to this browser. An account keeps your matches and signs in anywhere.'),
      form('Register', () => change({ register: { username: username.value, password: password.value } }),
        field('Username', username), field('Password', password)),
    ];
  }

  /** @param {AccountInfo} account */
  function own({ username, roles, tokens = [] }) {
    const [old, fresh] = [passwordInput('current-password'), passwordInput('new-password')];
    const label = element('input', { required: true });
    return [
      element('h2', {}, `${username} (${roleNames(roles)})`),
      form('Change the password',
        () => change({ changePassword: { oldPassword: old.value, newPassword: fresh.value } },
          () => ['The password is changed, and your other sessions are signed out.']),
        field('Old password', old), field('New password', fresh)),
      element('h2', {}, 'Sessions and API tokens'),
      element('ul', {}, ...tokens.map(({ tokenId, api, label: name, createdMillis, current }) => {
        const revoke = { revokeToken: { tokenId } };
        return element('li', { className: 'row' },
          `${api ? `Token "${name}"` : 'Session'}, from ${new Date(Number(createdMillis)).toLocaleString()}`,
          current ? button('Sign out', () => ask(revoke).then(signOut)) : button('Revoke', () => change(revoke)));
      })),
      form('Create an API token',
        () => change({ createToken: { label: label.value } }, ({ secret = '' }) =>
          ['Copy this token now. It is not shown again: ', element('code', {}, secret)]),
        field('What it is for', label)),
    ];
  }

  function administration() {
    const [promoted, forgetful] = [1, 2].map(() => element('input', { required: true, autocomplete: 'off' }));
    const boxes = ROLES.map((role) => checkbox(roleNames([role])));
    const roles = () => ROLES.filter((_, i) => boxes[i].input.checked);
    return [
      element('h2', {}, 'Roles'),
      form('Give these roles and no others',
        () => change({ setRoles: { username: promoted.value, roles: roles() } },
          (reply) => [`${reply.username} now has: ${roleNames(reply.roles)}.`]),
        field('Account', promoted), ...boxes.map((box) => box.label)),
      element('h2', {}, 'Forgotten passwords'),
      form('Make a reset link',
        () => change({ issueReset: { username: forgetful.value } }, ({ username, secret }) =>
          [`Send this to ${username}. It works once: `, element('code', {}, new URL(`#reset=${secret}`, location.href).href)]),
        field('Account that forgot', forgetful)),
    ];
  }

  return { content, refresh: () => refresh().catch(showProblem), leave() {} };
}
