import { useState } from 'preact/hooks';
import { isPlaying, ownDecision } from '../match/game.js';
import { Button } from '../ui/controls.js';
import { html, stylesheet } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
import { FIRST_GAME, hintFor } from './first-game.js';
/** @import {Game} from '../match/game.js' */

stylesheet(import.meta.resolve('./hints.css'));

const HIDDEN = 'warptable.hints-hidden';
const WAITING = { title: 'Their move', text: 'Watch the log. When you can react, the edge of the table lights up and the game waits for you.' };

/** The hint for the current decision. It renders only in the guided first game. @param {{game: Game}} props */
export function Hints({ game }) {
  const { matchId, setup } = game.info;
  const [hidden, setHidden] = useState(localStorage.getItem(HIDDEN) === matchId);
  if (setup?.scenario !== FIRST_GAME || game.seat !== 0 || !isPlaying(game)) return null;
  function toggle() {
    localStorage.setItem(HIDDEN, hidden ? '' : matchId);
    setHidden(!hidden);
  }
  if (hidden) return html`<${Button} kind="quiet small show-hints" icon="info" onClick=${toggle}>Show hints<//>`;
  const decision = ownDecision(game);
  const { title, text } = (decision && hintFor(decision)) ?? WAITING;
  return html`
    <aside class="hint" aria-label="Hint">
      <${Icon} name="info" />
      <p class="grow"><b>${title}</b> ${text}</p>
      <${Button} kind="quiet small" icon="close" label="Hide hints" onClick=${toggle} />
    </aside>`;
}
