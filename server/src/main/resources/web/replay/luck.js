/** @import {Step} from 'protocol' */

/**
 * Each seat's luck after each step, as docs/reference/dice.md defines it. So that the first few dice do not dwarf the
 * rest, it is in standard deviations of the whole match, and ends at the figure that the server reports.
 * @param {Step[]} steps @param {number} seats @returns {number[][]} for each seat, a value for each step
 */
export function runningLuck(steps, seats) {
  const tallies = Array.from({ length: seats }, () => ({ favour: 0, variance: 0, line: /** @type {number[]} */ ([]) }));
  for (const { events = [] } of steps) {
    for (const { dice = [], sides = 0, seat = 0, target, under } of events.flatMap(({ audience, rolls = [] }) => (audience ? [] : rolls))) {
      if (!target) continue;
      const excess = dice.reduce((sum, face) => sum + face - (sides + 1) / 2, 0);
      tallies[seat].favour += under ? -excess : excess;
      tallies[seat].variance += (dice.length * (sides * sides - 1)) / 12;
    }
    tallies.forEach(({ line, favour }) => line.push(favour));
  }
  return tallies.map(({ line, variance }) => line.map((favour) => favour / (Math.sqrt(variance) || 1)));
}
