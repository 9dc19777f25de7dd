// Finds out who is here, then shows the lobby, the account or the match that the address names.
import { accountPage } from './account-page.js';
import { Connection } from './connection.js';
import { byId, element, showProblem } from './dom.js';
import { lobbyPage } from './lobby-page.js';
import { matchPage } from './match-page.js';
import { linkForm, welcomeForms } from './sign-in.js';
/** @import {Identity, ServerMessage, Welcome} from './protocol.js' */

/**
 * @typedef {object} Page
 * @property {Node} content
 * @property {() => void} refresh Called when it is shown, and after every reconnection.
 * @property {(message: ServerMessage) => void} [receive]
 * @property {() => void} leave
 */

const TOKEN = 'warptable.token';

/** @type {Page | undefined} */
let page;
/** @type {{connection: Connection, welcome: Welcome} | undefined} */
let session;

const place = () => new URLSearchParams(location.hash.slice(1));

function route() {
  if (linkForm(place(), connect)) {
    signedOut();
    return;
  }
  if (!session) return;
  page?.leave();
  showProblem();
  const { connection, welcome } = session;
  const matchId = place().get('match');
  if (matchId) page = matchPage(connection, welcome, matchId);
  else if (place().has('account')) page = accountPage(connection, signOut);
  else page = lobbyPage(connection, welcome);
  byId('page').replaceChildren(page.content);
  if (connection.ready) page.refresh();
}

function signOut() {
  localStorage.removeItem(TOKEN);
  signedOut();
}

/** @param {Identity} identity */
function connect(identity) {
  return new Promise((settled) => {
    const connection = new Connection(identity, {
      welcomed(welcome) {
        if (welcome.token) localStorage.setItem(TOKEN, welcome.token);
        // The link is spent, and has no place in the history.
        if (linkForm(place(), connect)) history.replaceState(null, '', '#account');
        byId('status').replaceChildren(`Playing as ${welcome.name} · `, element('a', { href: '#account' }, 'Account'));
        session = { connection, welcome };
        if (page) page.refresh();
        else route();
        settled(true);
      },
      received: (message) => page?.receive?.(message),
      dropped() {
        byId('status').textContent = 'The server is not answering. Reconnecting…';
      },
      turnedAway(refusal) {
        const forgotten = refusal.code === 'REFUSAL_CODE_UNAUTHENTICATED' && (identity.token || session);
        if (identity.token || session) signedOut();
        showProblem(forgotten ? 'You have been signed out.' : refusal.message);
        settled(false);
      },
    });
  });
}

function signedOut() {
  page?.leave();
  session?.connection.close();
  page = session = undefined;
  byId('status').textContent = '';
  byId('page').replaceChildren(linkForm(place(), connect) ?? welcomeForms(connect));
  byId('page').querySelector('input')?.focus();
}

addEventListener('hashchange', () => (session || linkForm(place(), connect) ? route() : location.reload()));
const token = localStorage.getItem(TOKEN);
if (token && !linkForm(place(), connect)) connect({ token });
else signedOut();
