// The commitment during play; afterwards each seat's luck, and the record to check.
import { saveAs } from '../net/files.js';
import { useSession } from '../net/session.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
/** @import {MatchInfo, MatchLog} from 'protocol' */
/** @import {SignedIn} from '../net/session.js' */

export const freshEntropy = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** Every page of a finished match's record. @param {SignedIn['request']} request @param {string} matchId */
export async function fetchRecord(request, matchId) {
  /** @type {MatchLog} */
  let record = {};
  do {
    const { log = {} } = await request({ export: { matchId, pageToken: record.nextPageToken } });
    record = { ...record, ...log, entries: [...(record.entries ?? []), ...(log.entries ?? [])], nextPageToken: log.nextPageToken };
  } while (record.nextPageToken);
  return record;
}

/** @param {{info: MatchInfo, address: string}} props */
export function DicePanel({ info: { matchId, keys = [], luck = [], seats = [], result }, address }) {
  const { request } = useSession();
  const save = async () => saveAs(`match-${matchId}.json`, JSON.stringify(await fetchRecord(request, address)));
  return html`
    <details open=${Boolean(result)}>
      <summary>Dice</summary>
      <div class="stack tight">
        ${keys.map(({ commitment }, i) => html`<p><small>${i === 0 ? 'Commitment' : 'After a restore'}</small><br /><code>${commitment}</code></p>`)}
        ${luck.map(({ rolled = 0, total = 0, expected = 0, deviations = 0 }, seat) => html`
          <p>${seats[seat].role}: ${rolled} dice made ${total} against an expected ${expected.toFixed(1)}; ${deviations.toFixed(2)} standard deviations in its favour.</p>`)}
        ${result && html`<${Button} icon="download" onClick=${save}>Save the record<//>`}
      </div>
    </details>`;
}
