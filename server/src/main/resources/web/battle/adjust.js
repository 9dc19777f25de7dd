// Controls that a player may use at any time: take-backs, standing answers and adjustments.
import { OptionList, useInterventions } from '../match/options.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
/** @import {Values} from '../match/draft.js' */
/** @import {Battle} from './screen.js' */

const STANDING = 'standing-answers';

/** The standing answer that spares a player each kind of decision. @type {Record<string, string | undefined>} */
const TOPICS = {
  'damage.ALLOCATE': 'allocation',
  'attack.WEAPONS': 'weapons',
  'attack.GROUP': 'order',
  'attack.NEXT_TARGET': 'order',
  'combats.ORDER': 'order',
  'deployment.SEIZE': 'order',
  'cast.CHECK': 'willpower',
  'gambit.CHOOSE': 'gambits',
  'gambit.BAR': 'gambits',
  'turn.MARKERS': 'markers',
};

/**
 * Arguments that add `more` to the units that never reposition. The server replaces the list, so they hold all of it.
 * @param {Battle} battle @param {number[]} more @returns {Values}
 */
const neverReposition = ({ game, scene }, more = []) =>
  ({ 'no-reposition': { entities: { ids: [...(scene.sides[game.seat ?? 0].standing?.noReposition ?? []), ...more] } } });

/** @param {{battle: Battle}} props */
export function Adjust({ battle }) {
  const { draft, shown } = battle;
  const options = useInterventions(battle.game);
  const standing = options.find(({ id }) => id === STANDING);
  const takeBacks = options.filter(({ id }) => id.startsWith('take-back'));
  const adjustments = options.filter((option) => option !== standing && !takeBacks.includes(option) && (!option.subjects || option.subjects[0] === shown?.id));
  return html`
    <div class="stack">
      <h4>Take back</h4>
      ${takeBacks.length > 0 ? html`<${OptionList} intervention options=${takeBacks} draft=${draft} />` : html`<small>There is nothing to take back.</small>`}
      <h4>Standing answers</h4>
      ${standing && html`<${Button} kind="option" onClick=${() => draft.intervene(standing, neverReposition(battle))}>Choose what I am not asked<//>`}
      <h4>Adjustments</h4>
      <small>For whatever the server does not enforce. Your opponent must agree. To move a unit, select it first.</small>
      <${OptionList} intervention options=${adjustments} draft=${draft} />
    </div>`;
}

/** Turns the question that is being asked into a standing answer. @param {{battle: Battle}} props */
export function StandingShortcut({ battle }) {
  const { decision, draft } = battle;
  const topic = TOPICS[decision?.kind ?? ''];
  const repositioning = decision?.options?.filter(({ id }) => id.startsWith('reposition:')).flatMap(({ subjects = [] }) => subjects) ?? [];
  if (!topic && repositioning.length === 0) return null;
  const values = { ...neverReposition(battle, repositioning), ...(topic ? { [topic]: { choice: 'Decide for me' } } : {}) };
  return html`
    <${Button} kind="quiet small shortcut" onClick=${() => draft.send({ id: STANDING }, values, true)}>
      ${topic ? 'Always decide this for me' : `Stop asking about Reposition for ${repositioning.length > 1 ? 'these units' : 'this unit'}`}
    <//>`;
}
