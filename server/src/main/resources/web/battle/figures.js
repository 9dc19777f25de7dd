// The models. A seat's shape is on every base, so the sides differ without their colours.
import { classes, html } from '../ui/html.js';
import { emblemOf, seatClass } from '../ui/icons.js';
/** @import {Spot} from '../ui/camera.js' */
/** @import {Briefing} from './briefing.js' */
/** @import {Figure, Scene, Squad} from './scene.js' */

const STAR = 'M12 0l3 9 9 3-9 3-3 9-3-9-9-3 9-3z';
const EMBLEM_SIZE = 24;

/** A base or a hull about its centre, `margin` wider all round. @param {{model: Figure, margin?: number, facing?: number}} props */
export function Outline({ model: { radius, halfLength, facing: own = 0 }, margin = 0, facing = own, ...rest }) {
  if (!halfLength) return html`<circle r=${radius + margin} ...${rest} />`;
  const [long, wide] = [halfLength + margin, radius + margin];
  return html`<rect x=${-long} y=${-wide} width=${2 * long} height=${2 * wide} rx=${20 + margin} transform="rotate(${facing})" ...${rest} />`;
}

/** As a style, so that a move glides. @param {Spot} at */
export const standingAt = ({ x, y }) => ({ translate: `${x}px ${y}px` });

/** @param {{scene: Scene, briefing: Briefing}} props */
export const Figures = ({ scene, briefing }) => scene.squads.map((squad) => html`
  <g key=${squad.id} class="squad ${seatClass(squad.seat)}" data-unit=${squad.id}>
    ${squad.placed.map((model) => html`<${Token} key=${model.id} model=${model} about=${briefing.model(model.id)} />`)}
  </g>`);

/** @param {{model: Figure & {at: Spot}, about: ReturnType<Briefing['model']>}} props */
function Token({ model, about }) {
  const { radius, halfLength = radius, wounds = 0, facing = 0 } = model;
  const vehicle = about.type === 'vehicle' || model.halfLength;
  /** @param {string} path @param {number} size @param {string} kind */
  const mark = (path, size, kind) => html`<path class=${kind} d=${path} transform="scale(${size / EMBLEM_SIZE}) translate(-12 -12)" />`;
  return html`
    <g class="figure ${about.role ?? ''} ${classes({ slain: wounds === 0 })}" data-model=${model.id} style=${standingAt(model.at)}>
      <${Outline} model=${model} class="shade" margin=${8} />
      <${Outline} model=${model} class="base" margin=${-5} />
      ${vehicle && html`<path class="prow" transform="rotate(${facing})" d="M${halfLength * 0.55} ${-radius * 0.5}L${halfLength * 0.85} 0 ${halfLength * 0.55} ${radius * 0.5}" />`}
      ${mark(emblemOf(model.seat), radius * (vehicle ? 0.6 : 0.9), 'device')}
      ${about.role === 'psyker' && html`<g transform="translate(${-radius * 0.72} ${-radius * 0.72})">${mark(STAR, 76, 'spark')}</g>`}
      ${wounds < about.wounds && html`<g class="hurt" transform="translate(${radius * 0.6} ${radius * 0.6})"><circle r="42" /><text>${wounds}</text></g>`}
    </g>`;
}

/** A patch of light under some models. @param {{models: Squad['placed'], kind: string}} props */
export const Halo = ({ models, kind }) => html`
  <g class="halo ${kind}">
    ${['edge', 'inside'].map((layer) => models.map((model) => html`
      <g key="${layer} ${model.id}" class=${layer} style=${standingAt(model.at)}><${Outline} model=${model} margin=${38} /></g>`))}
  </g>`;
