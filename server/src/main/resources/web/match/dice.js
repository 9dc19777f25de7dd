// A player's entropy for the dice, and the server's commitment that a replay later checks.
import { html } from '../ui/html.js';
import { Icon } from '../ui/icons.js';
/** @import {MatchInfo} from 'protocol' */

export const freshEntropy = () =>
  [...crypto.getRandomValues(new Uint8Array(16))].map((byte) => byte.toString(16).padStart(2, '0')).join('');

/** @param {{address: string}} props */
export const ReplayLink = ({ address }) =>
  html`<a class="button" href="#${new URLSearchParams({ replay: address })}"><${Icon} name="play" />Replay and dice check</a>`;

/** @param {{info: MatchInfo}} props */
export const DicePanel = ({ info: { keys = [] } }) => html`
  <details>
    <summary>Dice</summary>
    <div class="stack tight">
      <small>The server fixed the dice before play, and published this fingerprint of its secret. The replay checks every roll against it.</small>
      ${keys.map(({ commitment }, i) => html`<p><small>${i === 0 ? 'Commitment' : 'After a restore'}</small><br /><code>${commitment}</code></p>`)}
    </div>
  </details>`;
