// A match of each ruleset, played at random, with the questions that a client asks along the way.
import { EventEmitter, once } from 'node:events';
import { generator, RULESETS, settings, upload } from './inputs.js';

const DECISIONS = 60;
const SAMPLES = 9;

// The query that a client sends while a player weighs an option, by the option's verb.
const WEIGHED = {
  battle: { deploy: ['preview', 'a deployment'], move: ['preview', 'a move'], shoot: ['odds', 'a volley'], power: ['odds', 'a power'] },
  d100: { move: ['preview', 'a move'], power: ['odds', 'a power'] },
  d20: { move: ['preview', 'a move'], cast: ['odds', 'a cast'] },
};
const asides = (ruleset) => ['sheet', ruleset === 'battle' ? 'sight' : 'distances', 'why-not', 'interventions'];

const verb = (option) => option.id.split(/[/:]/)[0];

/** Toward any point that the option offers, and otherwise with its presets. */
function answerTo(decisionId, { id, parameters = [] }, below) {
  const toward = ({ min = {}, max = {} }) => Object.fromEntries(['x', 'y'].map((axis) => [axis, (min[axis] ?? 0) + below((max[axis] ?? 0) - (min[axis] ?? 0) + 1)]));
  return { decisionId, option: id, arguments: parameters.filter((each) => each.placement).map(({ name, placement }) => ({ name, placement: { toward: toward(placement) } })) };
}

/** A player, with the newest update that they have been sent. */
async function seat(open, credentials) {
  const updates = new EventEmitter();
  const player = await open(credentials, ({ update }) => update && updates.emit('update', (player.update = update)));
  async function until(holds) {
    while (!player.update || !holds(player.update)) await once(updates, 'update');
    return player.update;
  }
  return Object.assign(player, { until });
}

/** The step as the seat that must decide sees it. */
async function pending(seats, step) {
  if (step.result) return step;
  return (await seats[step.decision.seat ?? 0].until((update) => update.step.decision?.id === step.decision.id)).step;
}

async function begin({ open, time }, ruleset, scale) {
  const [host, title] = [await seat(open), `Host ${performance.now()}`];
  const create = { setup: { ruleset, settings: settings(ruleset, scale) }, document: upload(ruleset, scale, title) };
  const { match: { matchId, seats: places } } = await time('bring a file', () => host.ask({ create }));
  const seats = [host, ...await Promise.all(places.slice(1).map(() => seat(open)))];
  const join = { matchId, ...(ruleset === 'battle' && { document: upload(ruleset, scale, `Second ${title}`) }) };
  for (const player of seats.slice(1, -1)) await player.ask({ join });
  const step = await time('take the last seat', async () => {
    await seats.at(-1).ask({ join });
    return pending(seats, (await host.until(() => true)).step);
  });
  return { matchId, seats, step };
}

async function playOn({ time, note }, { matchId, seats, step }, ruleset, scale) {
  const below = generator();
  const asked = {};
  const waits = [];
  for (let count = 0; count < DECISIONS * scale && !step.result; count++) {
    const { id, options, seat: deciding = 0 } = step.decision;
    const player = seats[deciding];
    const sample = (row, query) => (asked[row] = (asked[row] ?? 0) + 1) <= SAMPLES && time(row, () => player.ask({ inquire: { matchId, query } }));
    for (const [weighed, [kind, of]] of Object.entries(WEIGHED[ruleset])) {
      const option = options.find((each) => verb(each) === weighed);
      if (!option) continue;
      await sample(`\`${kind}\` of ${of}`, { kind, answer: answerTo(id, option, below) });
      if (weighed === 'move') for (const other of asides(ruleset)) await sample(`\`${other}\``, { kind: other, subjects: option.subjects.slice(0, 1) });
    }
    // Declarations and the game master's scene keep their defaults, so that everyone takes the field and fights.
    const choices = options.filter((option) => !/^(reserve|join|embark|end|leave)/.test(option.id));
    const answer = answerTo(id, choices[below(choices.length || 1)] ?? options[0], below);
    const started = performance.now();
    step = await time('a decision', async () => pending(seats, (await player.ask({ play: { matchId, command: { answer } } })).update.step));
    waits.push(performance.now() - started);
  }
  note('the slowest decision', Math.max(...waits));
  return step;
}

async function comeBack({ open, time }, { matchId, seats }) {
  const { sequence } = seats[0].update;
  for (const [row, afterSequence] of [['resume from a snapshot', 0], ['resume 50 updates behind', Math.max(1, sequence - 50)]]) {
    for (let round = 0; round < SAMPLES; round++) {
      seats[0].close();
      seats[0] = { ...await seat(open, { token: seats[0].token }), token: seats[0].token };
      await time(row, () => Promise.all([seats[0].ask({ watch: { matchId, afterSequence } }), seats[0].until((update) => update.sequence >= sequence)]));
    }
  }
}

async function record(player, matchId) {
  let pageToken = 0;
  do ({ log: { nextPageToken: pageToken } } = await player.ask({ export: { matchId, pageToken, narrate: true } }));
  while (pageToken);
}

export async function play({ scale, through, kept }) {
  for (const ruleset of RULESETS) {
    await through(async (way) => {
      const named = (row) => `\`${ruleset}\`: ${row}`;
      const own = { ...way, time: (row, work) => way.time(named(row), work), note: (row, millis) => way.note(named(row), millis) };
      const match = await begin(own, ruleset, scale);
      const { matchId, seats } = match;
      if (!(await playOn(own, match, ruleset, scale)).result) {
        await comeBack(own, match);
        await seats[0].ask({ play: { matchId, command: { concede: {} } } });
      }
      await own.time('fetch the replay', () => record(seats[0], matchId));
      kept.played = { ...kept.played, [ruleset]: matchId };
    });
  }
}
