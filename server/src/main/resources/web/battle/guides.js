// What is drawn to help a choice: reach, range, sight, targets and where a move would end.
import { useQuery } from '../match/game.js';
import { classes, html } from '../ui/html.js';
import { seatClass } from '../ui/icons.js';
import { boxAround, distance, pointList, spotOf } from '../ui/surface.js';
import { Halo, Outline, standingAt } from './figures.js';
import { INCH, inches, verbOf } from './scene.js';
/** @import {Route} from 'protocol' */
/** @import {Spot} from '../ui/camera.js' */
/** @import {Scene, Squad} from './scene.js' */
/** @import {Battle} from './screen.js' */

const RING_POINTS = 120;

/** Words that keep their size on the screen. @param {{at: Spot, kind?: string, children: unknown}} props */
export const Caption = ({ at, kind = '', children }) => html`<text class="caption ${kind}" x=${at.x} y=${at.y}>${children}</text>`;

/** @param {{from?: Spot, to?: Spot, kind: string}} props */
export function Arrow({ from, to, kind }) {
  if (!from || !to || distance(from, to) < INCH) return null;
  const degrees = (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI;
  return html`
    <g class="arrow ${kind}">
      <polyline points=${pointList([from, to])} /><path d="M0 0l-130-55 30 55-30 55z" transform="translate(${to.x} ${to.y}) rotate(${degrees})" />
    </g>`;
}

/** The border of all that is within `length` of any of the models. @param {{models: Squad['placed'], length: number, kind: string, label: string}} props */
function Ring({ models, length, kind, label }) {
  if (models.length === 0 || length === 0) return null;
  const box = boxAround(models.map(({ at }) => at));
  const hub = { x: box.x + box.width / 2, y: box.y + box.height / 2 };
  const points = Array.from({ length: RING_POINTS }, (_, i) => {
    const [dx, dy] = [Math.sin((i / RING_POINTS) * 2 * Math.PI), -Math.cos((i / RING_POINTS) * 2 * Math.PI)];
    const far = Math.max(0, ...models.map(({ at, radius }) => {
      const [along, across] = [(at.x - hub.x) * dx + (at.y - hub.y) * dy, (at.x - hub.x) * dy - (at.y - hub.y) * dx];
      return Math.abs(across) > length + radius ? 0 : along + Math.sqrt((length + radius) ** 2 - across ** 2);
    }));
    return { x: Math.round(hub.x + dx * far), y: Math.round(hub.y + dy * far) };
  });
  const top = points[0].y > INCH ? points[0] : points[RING_POINTS / 2];
  return html`<polygon class="ring ${kind}" points=${pointList(points)} /><${Caption} at=${top} kind=${kind}>${label} ${inches(length)}<//>`;
}

/** Under the models. @param {{battle: Battle}} props */
export function Ranges({ battle }) {
  const { game, scene, draft, placing, briefing, actor, shown } = battle;
  const power = briefing.option(draft.option?.id ?? '');
  const { report: sheet } = useQuery(game, shown?.centre && !placing.active && !power.range && { kind: 'sheet', subjects: [shown.id] });
  if (placing.active) {
    const area = boxAround([draft.placement?.min ?? {}, draft.placement?.max ?? {}]);
    const mover = scene.squadOf(actor?.transport) ?? actor;
    return placing.reach && mover
      ? html`<${Ring} kind="reach" label="Reach" models=${mover.placed} length=${placing.reach} />`
      : !actor?.centre && html`<rect class="ring reach" ...${area} />`;
  }
  if (power.range) {
    return html`<${Ring} kind="power" label=${power.name} length=${power.range * INCH} models=${actor?.placed.filter(({ id }) => draft.option?.subjects?.includes(id)) ?? []} />`;
  }
  const ranges = sheet?.facts?.filter(({ name }) => name === 'range') ?? [];
  return [...new Set(ranges.map(({ value }) => value))].map((range) => html`
    <${Ring} kind="range" label="Range" length=${Number(range) * INCH}
      models=${shown?.placed.filter(({ id }) => ranges.some(({ subject, value }) => subject === id && value === range)) ?? []} />`);
}

/** Under the models. @param {{battle: Battle}} props */
export function Halos({ battle: { scene, draft, decision, shown, actor, hovered, optionsOf } }) {
  /** @param {number[]} ids models or units */
  const modelsOf = (ids) => ids.flatMap((id) => scene.squadOf(id)?.placed.filter((model) => !scene.models.has(id) || model.id === id) ?? []);
  const able = decision && !draft.option ? scene.squads.filter((squad) => optionsOf(squad).length > 0).map(({ id }) => id) : [];
  const kinds = { able, candidate: draft.candidates, picked: draft.picked, chosen: [actor?.id ?? 0], hovered: [hovered ?? 0, shown === actor ? 0 : shown?.id ?? 0] };
  return Object.entries(kinds).map(([kind, ids]) => html`<${Halo} key=${kind} kind=${kind} models=${modelsOf([...new Set(ids)])} />`);
}

/** Over the models: whom a unit sees, whom it aims at, and what is under way. @param {{battle: Battle}} props */
export function Lines({ battle: { game, scene, draft, shown, actor, placing } }) {
  const { report } = useQuery(game, shown?.centre && !placing.active && { kind: 'sight', subjects: [shown.id] });
  const source = scene.placeOf(draft.option?.subjects?.[0]);
  const targets = draft.candidates.filter((id) => scene.units.has(id) && scene.squadOf(id) !== actor && !draft.intervention);
  return html`
    ${report?.facts?.map(({ subject, value }) => {
      const { centre, box } = scene.squadOf(subject) ?? {};
      return centre && box && html`
        <polyline class="sight" points=${pointList([shown?.centre ?? centre, centre])} />
        <${Caption} at=${{ x: centre.x, y: box.y }} kind="seen">In sight, ${value}″<//>`;
    })}
    ${scene.actions.map(({ kind, from, to }) => html`<${Arrow} kind=${kind} from=${scene.placeOf(from)} to=${scene.placeOf(to)} />`)}
    ${targets.map((id) => {
      const at = scene.placeOf(id);
      return at && html`
        <path class=${classes({ reticle: true, picked: draft.picked.includes(id) })} transform="translate(${at.x} ${at.y})"
          d="M0-110a110 110 0 1 0 .1 0zM0-170v110M0 170V60M-170 0h110M170 0H60" />
        ${draft.picked.includes(id) && html`<${Arrow} kind="aim" from=${source} to=${at} />`}`;
    })}`;
}

/** @param {{scene: Scene, routes: Route[], facing?: number, kind?: string}} props */
export const Ghosts = ({ scene, routes, facing, kind = '' }) => routes.map(({ entity = 0, points = [] }) => {
  const model = scene.models.get(entity);
  const path = [...(model?.at ? [model.at] : []), ...points.map(spotOf)];
  const [from, to] = [path.at(-2), path.at(-1)];
  if (!model || !to) return null;
  const heading = from && distance(from, to) > 0 ? (Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI : model.facing;
  return html`
    <g key=${entity} class="ghost ${kind} ${seatClass(model.seat)}" data-ghost=${entity}>
      <polyline points=${pointList(path)} />
      <g style=${standingAt(to)}><${Outline} model=${model} margin=${-5} facing=${facing ?? heading} /></g>
    </g>`;
});

/** The zones between which a player is choosing. @param {{battle: Battle}} props */
export function ZoneChoice({ battle: { game, decision, draft } }) {
  const options = decision?.options?.filter(({ id }) => id.startsWith('zone/')) ?? [];
  const { report } = useQuery(game, options.length > 0 && { kind: 'zones' });
  return report && options.map((option) => {
    const number = Number(verbOf(option.id).split('/')[1]);
    const outline = report.routes?.[number].points ?? [];
    const box = boxAround(outline);
    return html`
      <polygon class=${classes({ 'zone-choice': true, picked: draft.option === option })} data-zone=${option.id} points=${pointList(outline)} />
      <${Caption} kind="large" at=${{ x: box.x + box.width / 2, y: box.y + box.height / 2 }}>Zone ${number + 1}<//>`;
  });
}
