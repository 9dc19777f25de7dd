// Counts a timed match's clocks down between updates, and lets a seat ask for a pause.
import { button, element, form, redraw } from './dom.js';
import { duration, lengthOf } from './terms.js';
/** @import {Clocks, MatchInfo} from './protocol.js' */

export class ClockPanel {
  #faces = element('p', { role: 'timer' });
  #controls = element('div');
  content = element('section', { hidden: true }, this.#faces, this.#controls);
  #timer = setInterval(() => this.#tick(), 250);
  #toldAt = 0;
  /** @type {Clocks | undefined} */
  #clocks;
  /** @type {string[]} */
  #roles = [];
  #pause;

  /** @param {(seconds: number) => unknown} pause */
  constructor(pause) {
    this.#pause = pause;
  }

  /** @param {MatchInfo} info @param {Clocks} [clocks] Left out, the last ones run on. */
  show({ seats = [], yourSeat, result }, clocks) {
    if (clocks) [this.#clocks, this.#toldAt] = [clocks, performance.now()];
    this.#roles = seats.map(({ role = '' }) => role);
    this.content.hidden = !this.#clocks || Boolean(result);
    const { pauseMillis, proposedSeconds = 0, votes = 0 } = this.#clocks ?? {};
    const voted = yourSeat !== undefined && (votes & (1 << yourSeat)) !== 0;
    redraw(this.#controls, [yourSeat, Boolean(pauseMillis), proposedSeconds, voted], () =>
      yourSeat === undefined ? [] : this.#choices(Boolean(pauseMillis), proposedSeconds, voted));
    this.#tick();
  }

  /** @param {boolean} paused @param {number} proposed @param {boolean} voted */
  #choices(paused, proposed, voted) {
    if (paused) return [voted ? 'You are ready to go on.' : button('Ready to go on', () => this.#pause(0))];
    if (voted) return [button('Withdraw the request for a pause', () => this.#pause(0))];
    if (proposed) {
      return [element('div', { className: 'row' },
        button(`Agree to a pause of ${lengthOf(proposed)}`, () => this.#pause(proposed)),
        button('Decline', () => this.#pause(0)))];
    }
    const length = duration('Minutes', 60, '10');
    return [element('details', {}, element('summary', {}, 'Pause'),
      form('Ask for a pause', () => this.#pause(length.seconds() || 600), length.field))];
  }

  #tick() {
    if (!this.#clocks) return;
    const { bankMillis = [], seat = 0, allowanceMillis = 0, reaction, pauseMillis } = this.#clocks;
    const elapsed = performance.now() - this.#toldAt;
    const left = (/** @type {number} */ millis) => lengthOf(Math.max(0, millis) / 1000);
    const charged = pauseMillis || reaction ? 0 : Math.max(0, elapsed - allowanceMillis);
    const banks = bankMillis.map((bank, i) => `${this.#roles[i]} ${left(i === seat ? bank - charged : bank)}`);
    const now = pauseMillis
      ? `Paused for ${left(pauseMillis - elapsed)}`
      : `${this.#roles[seat]} has ${left(allowanceMillis - elapsed)} ${reaction ? 'to react' : 'free'}`;
    this.#faces.textContent = [...banks, now].join(' · ');
  }

  stop() {
    clearInterval(this.#timer);
  }
}
