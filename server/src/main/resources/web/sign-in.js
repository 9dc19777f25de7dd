// The ways to say who you are: as a guest, with a password, or with a one-time link.
import { element, field, form } from './dom.js';
/** @import {Identity} from './protocol.js' */

/** @typedef {(identity: Identity) => unknown} Connect */

export const usernameInput = () =>
  element('input', { required: true, autocomplete: 'username', autocapitalize: 'none', spellcheck: false });

/** @param {'current-password' | 'new-password'} autocomplete */
export const passwordInput = (autocomplete) =>
  element('input', { type: 'password', required: true, minLength: 8, autocomplete });

/** @param {Connect} connect */
export function welcomeForms(connect) {
  const name = element('input', { required: true, autocomplete: 'off' });
  const [username, password] = [usernameInput(), passwordInput('current-password')];
  return element('div', {},
    element('h2', {}, 'Welcome'),
    form('Play as a guest', () => connect({ name: name.value }), field('Your name', name)),
    element('h2', {}, 'Or, with an account'),
    form('Sign in', () => connect({ username: username.value, password: password.value }),
      field('Username', username), field('Password', password)));
}

/** Nothing, unless the address holds a one-time link. @param {URLSearchParams} place @param {Connect} connect */
export function linkForm(place, connect) {
  const link = place.get('admin') ?? place.get('reset');
  if (!link) return undefined;
  const [username, password] = [usernameInput(), passwordInput('new-password')];
  const making = place.has('admin');
  return element('div', {},
    element('h2', {}, making ? 'Become an administrator' : 'Choose a new password'),
    form(making ? 'Create the account' : 'Set the password',
      () => connect({ link, username: username.value, password: password.value }),
      ...(making ? [field('Username', username)] : []), field('Password', password)));
}
