import { useMemo } from 'preact/hooks';
import { playerName } from '../match/game.js';
import { html } from '../ui/html.js';
import { Emblem, emblemOf, seatClass } from '../ui/icons.js';
import { Table } from '../ui/table.js';
import { runningLuck } from './luck.js';
/** @import {Luck, MatchLog} from 'protocol' */

const [WIDTH, HEIGHT, LEFT, RIGHT] = [340, 150, 24, 10];
const DASHES = ['', '6 3', '2 3', '8 3 2 3'];

/** @param {number} deviations */
function inWords(deviations) {
  if (Math.abs(deviations) < 1) return 'ordinary';
  return `${Math.abs(deviations) < 2 ? '' : 'very '}${deviations > 0 ? 'lucky' : 'unlucky'}`;
}

/** @param {{record: MatchLog, stops: number[], moment: number, seek: (to: number) => void}} props */
export function LuckChart({ record, stops, moment, seek }) {
  const { match: info = { matchId: '' }, entries = [] } = record;
  const rollers = (info.luck ?? []).map((luck, seat) => ({ ...luck, seat })).filter(({ rolled }) => rolled);
  /** A seat's label: its player's name or, if another seat shares that, as bots do, what it brought. @param {number} seat */
  const nameOf = (seat) => (info.seats?.some((other, i) => i !== seat && other.playerName === playerName(info, seat)) && info.seats[seat].brought) || playerName(info, seat);
  const x = (/** @type {number} */ at) => LEFT + (at / Math.max(1, stops.length - 1)) * (WIDTH - LEFT - RIGHT);

  const drawing = useMemo(() => {
    const lines = runningLuck(entries.map(({ step = {} }) => step), info.seats?.length ?? 0);
    const range = Math.ceil(lines.flat().reduce((most, value) => Math.max(most, Math.abs(value)), 2));
    const y = (/** @type {number} */ luck) => HEIGHT / 2 - (luck / range) * (HEIGHT / 2 - 8);
    return html`
      <rect class="usual" x=${LEFT} y=${y(1)} width=${WIDTH - LEFT - RIGHT} height=${y(-1) - y(1)} />
      <path class="level" d="M${LEFT} ${y(0)}H${WIDTH - RIGHT}" />
      ${[range, 0, -range].map((tick) => html`<text x=${LEFT - 5} y=${y(tick) + 4} text-anchor="end">${tick > 0 ? '+' : ''}${tick}</text>`)}
      <text x=${LEFT + 4} y=${y(range) + 4}>lucky</text><text x=${LEFT + 4} y=${y(-range) + 4}>unlucky</text>
      ${rollers.map(({ seat }) => html`
        <g class="luck ${seatClass(seat)}">
          <polyline stroke-dasharray=${DASHES[seat % DASHES.length]} points=${stops.map((step, at) => `${x(at)},${y(lines[seat][step])}`).join(' ')} />
          <path d=${emblemOf(seat)} transform="translate(${WIDTH - RIGHT - 6} ${y(lines[seat].at(-1) ?? 0) - 6}) scale(.5)" />
        </g>`)}`;
  }, [record]);

  /** @param {MouseEvent & {currentTarget: SVGElement}} event */
  function clicked({ clientX, currentTarget }) {
    const { left, width } = currentTarget.getBoundingClientRect();
    seek(Math.round(((((clientX - left) / width) * WIDTH - LEFT) / (WIDTH - LEFT - RIGHT)) * (stops.length - 1)));
  }

  /** @typedef {Luck & {seat: number}} Roller */
  return rollers.length > 0 && html`
    <figure class="stack tight">
      <h4>Luck as the match went on</h4>
      <svg class="luck-chart" viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="Each side's luck over the match" onClick=${clicked}>
        ${drawing}<path class="now" d="M${x(moment)} 0V${HEIGHT}" />
      </svg>
      <${Table} label="Luck" rows=${rollers} columns=${[
        { title: 'Side', cell: (/** @type {Roller} */ { seat }) => html`<${Emblem} seat=${seat} /> <bdi>${nameOf(seat)}</bdi>` },
        { title: 'Dice', numeric: true, cell: (/** @type {Roller} */ { rolled }) => rolled },
        { title: 'Luck', numeric: true, cell: (/** @type {Roller} */ { deviations = 0 }) => html`${deviations > 0 ? '+' : ''}${deviations.toFixed(2)} <small>${inWords(deviations)}</small>` },
      ]} />
      <figcaption><small>In standard deviations, over open rolls with a target. About two matches in three end in the band.</small></figcaption>
    </figure>`;
}
