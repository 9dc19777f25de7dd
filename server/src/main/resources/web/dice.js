// The commitment during play; afterwards each seat's luck, and the record to check.
import { button, element } from './dom.js';
/** @import {MatchInfo, MatchLog, ServerMessage} from './protocol.js' */

export const freshEntropy = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {MatchInfo} info @param {(pageToken: number) => Promise<ServerMessage>} page @returns {Node[]} */
export function dicePanel({ matchId, keys = [], luck = [], seats = [], result }, page) {
  const lines = luck.map(({ rolled = 0, total = 0, expected = 0, deviations = 0 }, seat) =>
    `${seats[seat].role}: ${rolled} dice made ${total} against an expected ${expected.toFixed(1)}; `
      + `${deviations.toFixed(2)} standard deviations in its favour.`);
  const commitments = keys.map(({ commitment }, i) => `${i === 0 ? 'Commitment' : 'After a restore'}: ${commitment}`);
  return [element('details', { open: Boolean(result) }, element('summary', {}, 'Dice'),
    element('ul', { className: 'state' }, ...[...commitments, ...lines].map((line) => element('li', {}, line))),
    result ? button('Save the record, for warptable verify', () => save(matchId, page)) : '')];
}

/** @param {string} matchId @param {(pageToken: number) => Promise<ServerMessage>} page */
async function save(matchId, page) {
  /** @type {MatchLog} */
  let record = {};
  do {
    const { log = {} } = await page(record.nextPageToken ?? 0);
    record = { ...record, ...log, entries: [...(record.entries ?? []), ...(log.entries ?? [])], nextPageToken: log.nextPageToken };
  } while (record.nextPageToken);
  const href = URL.createObjectURL(new Blob([JSON.stringify(record)], { type: 'application/json' }));
  element('a', { download: `match-${matchId}.json`, href }).click();
  URL.revokeObjectURL(href);
}
