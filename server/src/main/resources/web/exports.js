// Lets a player keep what the ruleset exports, such as a character to bring to the next match.
import { button, element } from './dom.js';
import { download } from './files.js';
/** @import {Connection} from './connection.js' */

/**
 * A button for each file, or nothing when the ruleset exports none.
 * @param {Connection} connection @param {string} matchId @returns {Promise<Node[]>}
 */
export async function exportButtons(connection, matchId) {
  const documents = await connection.request({ inquire: { matchId, query: { kind: 'export' } } })
    .then(({ report }) => report?.documents ?? [], () => []);
  const buttons = documents.map((file) => button(`Save ${file.name}`, () => download(file)));
  return buttons.length === 0 ? [] : [element('h2', {}, 'Take with you'), element('div', { className: 'row' }, ...buttons)];
}
