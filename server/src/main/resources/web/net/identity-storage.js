// The tokens and player details that this browser's tabs share in localStorage.
// No key is read, changed and written back, since tabs have no lock.
/** @import {Welcome} from 'protocol' */

const TOKEN = 'warptable.token';
const PLAYER = 'warptable.player';
const GUEST = 'warptable.guest.';
const DEVICE = 'warptable.device.';
const MOST_GUESTS = 20;

/** The token that every tab should be using. */
export const sharedToken = () => localStorage.getItem(TOKEN) ?? '';

/** @param {string} token */
export const shareToken = (token) => localStorage.setItem(TOKEN, token);

/** The shared token's player, as of its last use. @returns {Welcome} */
export const sharedPlayer = () => JSON.parse(localStorage.getItem(PLAYER) ?? '{}');

/** @param {Welcome} player */
export const sharePlayer = ({ playerId, name, username, roles }) => localStorage.setItem(PLAYER, JSON.stringify({ playerId, name, username, roles }));

/** The tokens of the guests that this browser has been, the most recently used first. */
export const keptGuests = () =>
  Object.entries(localStorage)
    .filter(([key]) => key.startsWith(GUEST))
    .sort(([, a], [, b]) => b - a)
    .map(([key]) => key.slice(GUEST.length));

/** Keeps a guest's token even after another replaces it, since it is their only way to sign in. @param {string} token */
export function keepGuest(token) {
  localStorage.setItem(GUEST + token, String(Date.now()));
  keptGuests().slice(MOST_GUESTS).forEach(forgetGuest);
}

/** @param {string} token */
export const forgetGuest = (token) => localStorage.removeItem(GUEST + token);

/** The key that proves to the server that this browser has been signed in to the account. @param {string} username as it was typed */
export const deviceKey = (username) => localStorage.getItem(DEVICE + username.trim().toLowerCase()) ?? '';

/** @param {string} username @param {string} key */
export const keepDeviceKey = (username, key) => localStorage.setItem(DEVICE + username, key);

/** @param {string} username */
export const forgetDeviceKey = (username) => localStorage.removeItem(DEVICE + username);
