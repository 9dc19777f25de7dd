// The controls and words for a match's clocks and privacy.
import { checkbox, element, field } from './dom.js';
/** @import {Terms} from './protocol.js' */

/** @param {number} seconds */
export function lengthOf(seconds) {
  const whole = Math.ceil(seconds);
  const [hours, minutes] = [Math.floor(whole / 3600), Math.floor(whole / 60) % 60];
  const pad = (/** @type {number} */ part) => String(part).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${pad(minutes)}` : minutes}:${pad(whole % 60)}`;
}

/** @param {string} label @param {number} unit in seconds @param {string} placeholder */
export function duration(label, unit, placeholder) {
  const input = element('input', { type: 'number', min: '0', step: 'any', placeholder });
  return { field: field(label, input), seconds: () => Math.round(Number(input.value) * unit) };
}

/** @returns {{field: Node, read: () => Terms}} */
export function termsFields() {
  const times = {
    bankSeconds: duration('Minutes for each player', 60, 'untimed'),
    incrementSeconds: duration('Seconds added for each answer', 1, '0'),
    graceSeconds: duration('Free seconds for each decision', 1, '5'),
    reactionSeconds: duration('Seconds for each reaction', 1, '30'),
    absenceSeconds: duration('Minutes away before a forfeit', 60, 'never'),
  };
  const delay = duration('Seconds that spectators are kept behind', 1, '0');
  const invited = checkbox('Only by invitation');
  return {
    field: element('details', {}, element('summary', {}, 'Clocks and privacy'),
      element('div', { className: 'stack' }, ...Object.values(times).map((time) => time.field), delay.field, invited.label)),
    read() {
      const given = Object.entries(times).map(([name, time]) => [name, time.seconds()]).filter(([, seconds]) => seconds);
      return {
        time: given.length > 0 ? Object.fromEntries(given) : undefined,
        byInvitation: invited.input.checked,
        spectatorDelaySeconds: delay.seconds(),
      };
    },
  };
}

/** @param {Terms} [terms] */
export function describeTerms({ time, byInvitation, spectatorDelaySeconds } = {}) {
  return [
    time && `${lengthOf(time.bankSeconds ?? 0)} each, ${time.graceSeconds} s free a decision, ${time.reactionSeconds} s a reaction`,
    time?.incrementSeconds && `${time.incrementSeconds} s added an answer`,
    time?.absenceSeconds && `forfeit after ${lengthOf(time.absenceSeconds)} away`,
    byInvitation && 'by invitation',
    spectatorDelaySeconds && `spectators ${lengthOf(spectatorDelaySeconds)} behind`,
  ].filter(Boolean).join(' · ');
}
