// A judge's controls. The server decides whether each is allowed.
import { element, field, form, menu } from './dom.js';
import { duration } from './terms.js';
/** @import {MatchInfo} from './protocol.js' */

/** @param {MatchInfo} info @param {(ruling: object) => unknown} rule @returns {Node[]} */
export function judgePanel({ seats = [], terms, status }, rule) {
  const listed = seats.map(({ role, playerName = 'free' }, seat) => ({ id: String(seat), title: `${role} (${playerName})` }));
  const [favoured, forfeiting, winner] = [menu(listed), menu(listed), menu([{ id: '', title: 'Nobody: a draw' }, ...listed])];
  const [pause, added] = [duration('Minutes; 0 ends a pause', 60, '0'), duration('Minutes', 60, '0')];
  const reason = element('input', { required: true });
  const live = status === 'MATCH_STATUS_LIVE';
  const clockForms = [
    form('Set the pause', () => rule({ pauseSeconds: pause.seconds() }), pause.field),
    form('Add time', () => rule({ addTime: { seat: Number(favoured.value), seconds: added.seconds() } }),
      field('Time for', favoured), added.field),
  ];
  const forfeit = form('Declare a forfeit',
    () => confirm('Declare a forfeit?') && rule({ forfeitSeat: Number(forfeiting.value) }), field('Forfeit by', forfeiting));
  const end = form('End the match',
    () => confirm('End the match?') && rule({ result: { winners: winner.value ? [Number(winner.value)] : [], reason: reason.value } }),
    field('Winner', winner), field('Reason', reason));
  return [element('details', {}, element('summary', {}, 'Judge'),
    element('div', { className: 'stack' }, ...(live && terms?.time ? clockForms : []), ...(live ? [forfeit] : []), end))];
}
