// From starting the process to being ready, on an empty store and on a full one that was not closed cleanly.
import { connect, repeat } from '../lib/player.js';
import { median, withFolder, withWarptable } from '../lib/servers.js';

const FINISHED_FOR_EACH_LIVE = 10;
const TIMED = { time: { bankSeconds: 86_400, absenceSeconds: 86_400 } };

async function fill({ ws }, live) {
  const [red, blue] = [await connect(ws), await connect(ws)];
  await repeat(live * (FINISHED_FOR_EACH_LIVE + 1), async (index) => {
    const { matchId } = (await red.ask({ create: { setup: { ruleset: 'battle', scenario: 'duel' }, terms: TIMED } })).match;
    await blue.ask({ join: { matchId } });
    if (index < live * FINISHED_FOR_EACH_LIVE) await blue.ask({ play: { matchId, command: { concede: {} } } });
  });
  return [red, blue];
}

async function startSeconds(data) {
  const times = [];
  for (let round = 0; round < 3; round++) {
    const started = performance.now();
    await withWarptable([`--data=${data}`], async ({ pid, http }) => {
      if (!(await fetch(`${http}readyz`)).ok) throw new Error('The server is not ready.');
      times.push((performance.now() - started) / 1000);
      process.kill(pid, 'SIGKILL');
    });
  }
  return Number(median(times).toFixed(2));
}

export const measure = ({ stored }) => withFolder(async (data) => {
  const empty = await startSeconds(data);
  await withWarptable([`--data=${data}`], async (server) => {
    const players = await fill(server, Number(stored));
    process.kill(server.pid, 'SIGKILL');
    players.forEach((player) => player.close());
  });
  const full = await startSeconds(data);
  return { figures: { seconds: { empty, full } }, ratios: [{ what: 'Start on a full store, s', ours: full, against: 'an empty one', theirs: empty, atMost: 2 }] };
});
