import { Loading } from '../ui/controls.js';
import { classes, html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { usePart } from './follow.js';
import { isOver, stageName } from './words.js';

/** @import {Contender, Pairing} from 'protocol' */
/** @import {Event} from './follow.js' */

/** The elimination bracket. A future round shows who has already gone through to it. @param {{event: Event}} props */
export function Bracket({ event }) {
  const tables = usePart(event, { bracket: {} }).reply?.pairings?.pairings;
  if (!tables) return html`<${Loading} />`;
  const { number: first = 0, bracketSize = 2 } = event.info.rounds?.find((round) => round.bracketSize) ?? {};
  const bySlot = new Map(tables.map((table) => [`${table.round} ${table.bracketSlot}`, table]));
  /** @param {number} round @param {number} slot */
  function winner(round, slot) {
    const { a, b, advances } = bySlot.get(`${round} ${slot}`) ?? {};
    return advances ? [a, b].find((side) => side?.entrant === advances) : undefined;
  }
  /** @param {number} round @param {number} slot @returns {Partial<Pairing>} */
  const tableAt = (round, slot) => bySlot.get(`${round} ${slot}`) ?? { a: winner(round - 1, 2 * slot - 1), b: winner(round - 1, 2 * slot) };
  return html`
    <div class="scrolls">
      <div class="bracket">
        ${Array.from({ length: Math.log2(bracketSize) }, (_, step) => html`
          <section>
            <h4>${stageName(bracketSize >> step)}</h4>
            <ol class="plain">
              ${Array.from({ length: bracketSize >> (step + 1) }, (_, index) => {
                const table = tableAt(first + step, index + 1);
                const empty = table.round ? 'Bye' : isOver(event.info) || event.info.rounds?.[first + step - 1] ? 'Nobody' : '…';
                return html`
                  <li>
                    <div>
                      <${Side} table=${table} side=${table.a} score=${table.result?.scoreA} empty=${empty} />
                      <${Side} table=${table} side=${table.b} score=${table.result?.scoreB} empty=${empty} />
                    </div>
                  </li>`;
              })}
            </ol>
          </section>`)}
      </div>
    </div>`;
}

/** @param {{table: Partial<Pairing>, side?: Contender, score?: number, empty: string}} props */
function Side({ table: { result, advances }, side, score = 0, empty }) {
  const through = side && side.entrant === advances;
  return html`
    <p class=${classes({ through, muted: !side || (result && !through) })}>
      <small>${side?.seed}</small><bdi class="grow">${side?.name ?? empty}</bdi>
      ${result && !advances && html`<small>lost</small>`}
      ${through && html`<${Icon} name="check" /><span class="unseen">goes on</span>`}${result && !result.unplayed && html`<span>${score}</span>`}
    </p>`;
}
