// Entering or correcting one table's result.
import { useState } from 'preact/hooks';
import { Check, Field, Form, Select } from '../ui/controls.js';
import { Dialog } from '../ui/dialog.js';
import { html } from '../ui/html.js';

/** @import {ComponentChildren} from 'preact' */
/** @import {GameOutcome, Pairing} from 'protocol' */
/** @import {Event} from './follow.js' */

/** @param {number} a @param {number} b @returns {GameOutcome} */
const byScores = (a, b) => (a === b ? 'GAME_OUTCOME_DRAW' : a > b ? 'GAME_OUTCOME_A_WINS' : 'GAME_OUTCOME_B_WINS');

/** The outcome follows the scores, until it is chosen. @param {{event: Event, table: Pairing, onClose: () => void, children?: ComponentChildren}} props */
export function ResultDialog({ event, table: { round, table, a, b, result, reported, matchId }, onClose, children }) {
  const before = result ?? reported;
  const [scores, setScores] = useState(before ? [before.scoreA ?? 0, before.scoreB ?? 0].map(String) : ['', '']);
  const [chosen, setChosen] = useState(/** @type {GameOutcome | undefined} */ (undefined));
  const [unplayed, setUnplayed] = useState(Boolean(before?.unplayed));
  const [scoreA, scoreB] = scores.map(Number);
  const untouched = before && scoreA === (before.scoreA ?? 0) && scoreB === (before.scoreB ?? 0);
  const outcome = chosen ?? (untouched ? before.outcome : byScores(scoreA, scoreB));
  const outcomes = [
    { id: 'GAME_OUTCOME_A_WINS', title: `${a?.name} wins` },
    { id: 'GAME_OUTCOME_B_WINS', title: `${b?.name} wins` },
    { id: 'GAME_OUTCOME_DRAW', title: 'A draw' },
    { id: 'GAME_OUTCOME_BOTH_LOSE', title: 'Both lose' },
  ];
  const save = (/** @type {Record<string, string>} */ { reason }) =>
    event.ask({ setResult: { round, table, result: { outcome, unplayed, reason, ...(unplayed ? {} : { scoreA, scoreB }) } } }).then(onClose);
  return html`
    <${Dialog} title="Round ${round}, table ${table}" onClose=${onClose}>
      <${Form} submit=${result ? 'Correct the result' : 'Save the result'} onSubmit=${save}>
        <div class="pairs">
          ${[a, b].map((side, index) => html`
            <${Field} label="Victory points of ${side?.name}" type="number" min="0" required disabled=${unplayed} value=${scores[index]}
              onInput=${(/** @type {{currentTarget: HTMLInputElement}} */ typed) => setScores(scores.with(index, typed.currentTarget.value))} />`)}
        </div>
        <${Select} label="Outcome" options=${outcomes} value=${outcome} onChange=${setChosen} />
        <${Check} checked=${unplayed} onChange=${() => setUnplayed(!unplayed)}>No game was played, as after a no-show<//>
        ${event.info.mayJudge && html`<${Field} label="Reason, for the log" name="reason" maxlength="300" />`}
        ${matchId && !result && html`<small>This also ends their match.</small>`}
      <//>
      ${children}
    <//>`;
}
