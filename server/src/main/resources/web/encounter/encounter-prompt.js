// Who must do what in an encounter. Outside initiative that is everyone at once.
import { isPlaying, ownDecision } from '../match/game.js';
import { Frame, Prompt } from '../match/prompt.js';
import { html } from '../ui/html.js';
import { Actions } from './actions.js';
import { OptionForm } from './option-form.js';
import { isMove } from './verbs.js';
/** @import {Stage} from './encounter-screen.js' */

/** @param {{stage: Stage}} props */
export function EncounterPrompt({ stage }) {
  const { game, scene, draft, nameOf, interventions } = stage;
  const decision = ownDecision(game);
  const { option } = draft;
  if (isPlaying(game) && option && draft.intervention) {
    return html`
      <${Frame} mood="own" title=${option.subjects ? 'Outside the turn' : game.seat === 0 ? 'Game master' : 'At any time'} step=${option.id}>
        <${OptionForm} stage=${stage} option=${option} back />
      <//>`;
  }
  if (!decision && !scene.inInitiative && interventions.some(isMove)) {
    return html`
      <${Frame} mood="own" title="Free play" step="free">
        <p class="question">There are no turns yet. Drag your token to move, and say in the chat what else you do.</p>
        <${Actions} intervention options=${interventions.filter(({ subjects }) => subjects)} draft=${draft} />
      <//>`;
  }
  const options = decision?.options ?? [];
  return html`
    <${Prompt} game=${game} draft=${draft} nameOf=${nameOf}>
      <${Actions} key=${options.find(({ subjects }) => subjects)?.subjects?.[0]} options=${options} draft=${draft} hidden=${Boolean(option)} />
      ${option && html`<${OptionForm} stage=${stage} option=${option} back=${options.length > 1} />`}
    <//>`;
}
