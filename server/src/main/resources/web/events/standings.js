import { Badge } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Table } from '../ui/table.js';
import { usePart } from './follow.js';
import { Export, Paged } from './parts.js';
import { TIEBREAKS, stageName } from './words.js';

/** @import {Placing, Rows, ServerMessage} from 'protocol' */
/** @import {Event} from './follow.js' */

/** @param {{event: Event}} props */
export function Standings({ event }) {
  const { plan = {}, you, status, rounds } = event.info;
  const tiebreaks = plan.tiebreaks?.flatMap((id) => TIEBREAKS.filter((known) => known.id === id)) ?? [];
  const order = tiebreaks.length > 0
    ? `Tiebreaks, in order: ${tiebreaks.map(({ title, short }) => `${title} (${short})`).join(', ')}, and then seed or lot.`
    : 'There are no tiebreaks, so those who are level are ordered by seed or lot.';
  const best = usePart(event, Boolean(rounds?.at(-1)?.bracketSize) && { standings: { limit: 1 } }).reply?.standings?.placings?.[0];
  /** @param {Placing} placing */
  const player = ({ details = {}, dropped, reached, rank }) => html`
    <b><bdi>${details.name}</bdi></b> <small><bdi>${[details.club, details.allegiance].filter(Boolean).join(' · ')}</bdi></small>${' '}
    ${rank === 1 && status === 'TOURNAMENT_STATUS_FINISHED'
      ? html`<${Badge} kind="gold" icon="trophy">Winner<//>`
      : reached && html`<${Badge} kind="good">${stageName(reached)}<//>`}
    ${dropped && html`<${Badge}>Dropped<//>`}`;
  const columns = [
    { title: 'Rank', cell: (/** @type {Placing} */ { rank }) => rank },
    { title: 'Player', cell: player },
    { title: 'Points', numeric: true, cell: (/** @type {Placing} */ { points = 0 }) => html`<b>${points}</b>` },
    { title: 'W–D–L', numeric: true, cell: (/** @type {Placing} */ { wins = 0, draws = 0, losses = 0 }) => html`<span class="score">${wins}–${draws}–${losses}</span>` },
    ...tiebreaks.map(({ short, format }, index) => ({ title: short, numeric: true, cell: (/** @type {Placing} */ placing) => format(placing.tiebreaks?.[index] ?? 0) })),
  ];
  return html`
    ${best && best.rank !== 1 && html`<p class="lead no-winner">There is no winner: nobody went on from the bracket’s last round.</p>`}
    <${Paged} event=${event} request=${(/** @type {Rows} */ standings) => ({ standings })} tools=${html`<${Export} event=${event} sheet="standings" />`}>
      ${(/** @type {ServerMessage} */ { standings: { placings = [] } = {} }) => html`
        <${Table} label="Standings" columns=${columns} rows=${placings} empty="Nobody matches." marked=${(/** @type {Placing} */ { entrant }) => entrant === you?.number} />
        <small>${order}${plan.topCut && ' The top cut decides the first places, and adds no points.'}</small>`}
    <//>`;
}
