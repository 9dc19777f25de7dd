// Who must do what in an encounter. Outside initiative that is everyone at once.
import { useLayoutEffect } from 'preact/hooks';
import { isPlaying, ownDecision } from '../match/game.js';
import { Frame, Prompt } from '../match/prompt.js';
import { Button } from '../ui/controls.js';
import { html } from '../ui/html.js';
import { Actions } from './actions.js';
import { agreedToEnd } from './game-master.js';
import { Keep } from './keep.js';
import { OptionForm } from './option-form.js';
import { GAME_MASTER } from './scene.js';
import { Portrait } from './token.js';
import { isMove } from './verbs.js';
/** @import {Stage} from './encounter-screen.js' */

/** @param {{stage: Stage}} props */
export function EncounterPrompt({ stage }) {
  const { game, scene, draft, nameOf, interventions } = stage;
  const decision = ownDecision(game);
  const { option } = draft;
  const withdrawn = draft.intervention && !interventions.some(({ id }) => id === option?.id);
  useLayoutEffect(() => void (withdrawn && draft.clear()), [withdrawn]);
  if (isPlaying(game) && option && draft.intervention) {
    return html`
      <${Frame} mood="own" title=${option.subjects ? 'Outside the turn' : game.seat === GAME_MASTER ? 'Game master' : 'At any time'} step=${option.id}>
        ${decision && decision.kind !== 'scene.FREE' && html`
          <${Button} kind=${decision.reaction ? 'warp' : 'small'} icon="bell" onClick=${draft.clear}>The table is waiting for you<//>`}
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
  const mine = scene.onMap.filter(({ owner, presence }) => owner && owner === game.seat && presence !== 'PRESENCE_DEAD');
  const ending = html`${game.slots?.ending}${mine.map((token) => html`<${Keep} key=${token.id} game=${game} token=${token} />`)}`;
  // In free play this button stands beside the others all evening.
  /** @type {typeof draft} */
  const wary = { ...draft, send: async (taken, ...rest) => (taken.id !== 'end' || scene.inInitiative || await agreedToEnd() ? draft.send(taken, ...rest) : undefined) };
  const acting = scene.tokens.get(scene.acting ?? 0);
  return html`
    <${Prompt} game=${{ ...game, slots: { ...game.slots, ending } }} draft=${draft} nameOf=${nameOf}>
      <${Actions} key=${options.find(({ subjects }) => subjects)?.subjects?.[0]} options=${options} draft=${wary} hidden=${Boolean(option)} />
      ${option && html`<${OptionForm} stage=${stage} option=${option} back=${options.length > 1} />`}
    <//>
    ${!decision && !game.mirror.result && acting && html`<p class="whose-turn"><${Portrait} token=${acting} /><span>It is <b><bdi>${acting.name}</bdi></b>'s turn.</span></p>`}`;
}
