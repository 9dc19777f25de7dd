// Becomes a guest, then shows the lobby or the match that the address names.
import { Connection } from './connection.js';
import { byId, element, field, form, showProblem } from './dom.js';
import { lobbyPage } from './lobby-page.js';
import { matchPage } from './match-page.js';
/** @import {ServerMessage, Welcome} from './protocol.js' */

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

function route() {
  if (!session) return;
  page?.leave();
  showProblem();
  const matchId = new URLSearchParams(location.hash.slice(1)).get('match');
  page = matchId
    ? matchPage(session.connection, session.welcome, matchId)
    : lobbyPage(session.connection, session.welcome);
  byId('page').replaceChildren(page.content);
  if (session.connection.ready) page.refresh();
}

/** @param {{token?: string, name?: string}} identity */
function connect(identity) {
  byId('page').replaceChildren();
  const connection = new Connection(identity, {
    welcomed(welcome) {
      if (welcome.token) localStorage.setItem(TOKEN, welcome.token);
      byId('status').textContent = `Playing as ${welcome.name}`;
      session = { connection, welcome };
      if (page) page.refresh();
      else route();
    },
    received: (message) => page?.receive?.(message),
    dropped() {
      byId('status').textContent = 'The server is not answering. Reconnecting…';
    },
    turnedAway(refusal) {
      page?.leave();
      page = session = undefined;
      askName();
      showProblem(refusal.code === 'REFUSAL_CODE_UNAUTHENTICATED'
        ? 'This server no longer knows you. Give a name to play as a new guest.'
        : refusal.message);
    },
  });
}

function askName() {
  const name = element('input', { required: true, autocomplete: 'off' });
  byId('status').textContent = '';
  byId('page').replaceChildren(
    element('h2', {}, 'Welcome'),
    form('Play as a guest', () => connect({ name: name.value }), field('Your name', name)),
  );
  name.focus();
}

addEventListener('hashchange', route);
const token = localStorage.getItem(TOKEN);
if (token) connect({ token });
else askName();
