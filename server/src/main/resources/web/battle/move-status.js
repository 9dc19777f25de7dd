// The status line and the confirm button that the map shows while a move is being aimed.
import { html } from '../ui/html.js';
import { ICONS } from '../ui/icons.js';
import { boxAround, distance, spotOf } from '../ui/surface.js';
import { INCH, inches } from './scene.js';
/** @import {Battle} from './screen.js' */

/** What to do next on the map, or how far the move goes. @param {{battle: Battle, measuring: boolean}} props */
export function MoveStatus({ battle: { scene, draft, placing, actor }, measuring }) {
  const say = (/** @type {string | undefined} */ words) => words && html`<p class="move-status" role="status">${words}</p>`;
  if (measuring) return say('Drag, or tap two places, to measure.');
  if (!placing.active || placing.problem) return say(placing.problem?.message);
  if (placing.singly) return say('Drag each model.');
  if (!placing.aimed) return say(`${actor?.centre ? 'Drag the unit, or tap' : 'Tap'} where it should go.`);
  if (!actor?.centre || !draft.point || !placing.reach) return null;
  const gone = Math.max(0, ...placing.routes.map(({ entity, points }) => distance(scene.placeOf(entity) ?? spotOf(), spotOf(points?.at(-1)))));
  const hindered = gone < Math.min(placing.reach, distance(actor.centre, draft.point)) - INCH;
  return say(`${inches(gone)} of ${inches(placing.reach)}${hindered ? '. Terrain or other models hold it back.' : ''}`);
}

/** Confirms a move from beside its end. The prompt has the same button for the keyboard. @param {{battle: Battle, pixel: number}} props */
export function ConfirmMove({ battle: { scene, placing }, pixel }) {
  const ends = placing.routes.map(({ points }) => spotOf(points?.at(-1)));
  if (!placing.aimed || placing.problem || ends.length === 0) return null;
  const box = boxAround(ends);
  const aside = (scene.models.get(placing.routes[0].entity ?? 0)?.extent ?? 0) + 46 * pixel;
  const right = box.x + box.width + aside;
  return html`
    <g class="go" transform="translate(${right + 40 * pixel < scene.table.width ? right : box.x - aside} ${box.y + box.height / 2}) scale(${pixel})">
      <rect x="-34" y="-20" width="68" height="40" rx="20" /><path d=${ICONS.check} transform="translate(-25 -9) scale(.75)" /><text x="9">Go</text>
    </g>`;
}
