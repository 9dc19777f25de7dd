// The form for the option in hand: a power with its odds, a move, or one of the game master's acts.
import { ParameterControl } from '../match/parameters.js';
import { Button, Field, Form } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { spotOf } from '../ui/surface.js';
import { capitalised } from '../ui/words.js';
import { CastOdds } from './cast.js';
import { CharacterFile } from './character-file.js';
import { usePresentValue } from './preview.js';
import { inUnits, UNIT } from './scene.js';
import { isMove, isPower, verbOf } from './verbs.js';
/** @import {Option, Parameter} from 'protocol' */
/** @import {Stage} from './encounter-screen.js' */

/** @param {Option} option */
function guidance(option) {
  if (option.id === 'wall') return 'Drag on the map, or tap each end. Draw as many as you like.';
  if (option.id === 'erase') return 'Tap the walls on the map.';
  if (isMove(option)) return 'Drag the token, or tap where it should go.';
  return option.parameters?.some(({ placement }) => placement) && 'Tap the map to choose the place.';
}

/** That every target needs the lowest rating is not worth saying. @param {Parameter} parameter @param {Option} option @returns {Parameter} */
function withoutIdleNeeds(parameter, { parameters = [] }) {
  const { entities, entities: { needs } = {} } = parameter;
  const { min = 0 } = parameters.find(({ name }) => name === needs?.number)?.number ?? {};
  return needs?.byCandidate?.every((need) => need <= min) ? { ...parameter, entities: { ...entities, needs: { ...needs, byCandidate: undefined } } } : parameter;
}

/** @param {{stage: Stage, option: Option, back: boolean}} props */
export function OptionForm({ stage, option, back }) {
  const { draft, nameOf } = stage;
  usePresentValue(stage.game, draft);
  const power = isPower(option);
  const rating = power ? option.parameters?.find(({ name, number }) => name === 'rating' && number) : undefined;
  const hint = guidance(option);
  const places = option.parameters?.filter(({ placement }) => placement) ?? [];
  function submit() {
    if (option.id === 'wall' && !draft.values.from && !draft.values.to) throw new Error('Draw the wall on the map, or give its ends in numbers.');
    return draft.submit();
  }
  return html`
    <${Form} key=${option.id} kind=${power ? 'warp' : 'primary'} onSubmit=${submit}
      submit=${!power ? 'Confirm' : verbOf(option) === 'power' ? 'Use the power' : 'Cast it'}
      actions=${back && html`<${Button} kind="quiet" onClick=${draft.clear}>${option.id === 'wall' ? 'Done' : 'Back'}<//>`}>
      <h3 class="chosen">${option.label}</h3>
      ${isMove(option) && !draft.intervention && html`<${Gaits} stage=${stage} option=${option} />`}
      ${power && html`<${CastOdds} stage=${stage} option=${option} rating=${rating} />`}
      ${hint && html`<p class="muted">${hint}</p>`}
      <div class="parameters">
        ${option.parameters?.filter((parameter) => parameter !== rating && !parameter.placement).map((parameter) => parameter.name === 'file'
          ? html`<${CharacterFile} key="file" stage=${stage} parameter=${parameter} />`
          : html`<${ParameterControl} key=${parameter.name} parameter=${withoutIdleNeeds(parameter, option)} draft=${draft} nameOf=${nameOf} />`)}
      </div>
      ${places.length > 0 && html`
        <details>
          <summary>Give the place in numbers</summary>
          ${places.map((parameter) => html`<${Coordinates} key=${parameter.name} stage=${stage} parameter=${parameter} />`)}
        </details>`}
    <//>`;
}

/** The other ways to the same place. @param {{stage: Stage, option: Option}} props */
function Gaits({ stage: { game, draft }, option }) {
  const gaits = game.mirror.decision?.options?.filter((other) => isMove(other) && other.subjects?.[0] === option.subjects?.[0]) ?? [];
  return gaits.length > 1 && html`
    <div class="row toolbox" role="group" aria-label="Ways to move">
      ${gaits.map((gait) => html`
        <${Button} key=${gait.id} kind="small" title=${gait.label} aria-pressed=${gait.id === option.id} onClick=${() => draft.choose(gait, draft.values)}>
          ${capitalised(verbOf(gait).replace('-', ' '))}
        <//>`)}
    </div>`;
}

/** @param {{stage: Stage, parameter: Parameter}} props */
function Coordinates({ stage: { draft, scene }, parameter }) {
  const at = spotOf(draft.valueOf(parameter).placement?.toward);
  /** @param {'x' | 'y'} axis @param {string} edge */
  const field = (axis, edge) => html`
    <${Field} label="${parameter.label}: ${scene.unit} from the ${edge}" type="number" step="any" min="0" max=${scene.size[axis] / UNIT} value=${inUnits(at[axis])}
      onChange=${(/** @type {{currentTarget: HTMLInputElement}} */ { currentTarget: input }) => input.value && input.validity.valid
        && draft.set({ [parameter.name ?? '']: { placement: { toward: { ...at, [axis]: Math.round(input.valueAsNumber * UNIT) } } } })} />`;
  return html`<div class="parameters">${field('x', 'left')}${field('y', 'top')}</div>`;
}
