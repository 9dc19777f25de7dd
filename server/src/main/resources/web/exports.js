// Lets a player keep what the ruleset exports, such as a character to bring to the next match.
import { button, element } from './dom.js';
/** @import {Connection} from './connection.js' */
/** @import {Brought} from './protocol.js' */

/**
 * A button for each file, or nothing when the ruleset exports none.
 * @param {Connection} connection @param {string} matchId @returns {Promise<Node[]>}
 */
export async function exportButtons(connection, matchId) {
  const documents = await connection.request({ inquire: { matchId, query: { kind: 'export' } } })
    .then(({ report }) => report?.documents ?? [], () => []);
  const buttons = documents.map((file) => button(`Save ${file.name}`, () => save(file)));
  return buttons.length === 0 ? [] : [element('h2', {}, 'Take with you'), element('div', { className: 'row' }, ...buttons)];
}

/** @param {Brought} file */
function save({ name, content = '' }) {
  element('a', { download: name, href: `data:application/octet-stream;base64,${content}` }).click();
}
