// Two players' latency, with and without a crowd watching their match.
import { withProgram } from '../lib/processes.js';
import { bench, withFolder, withWarptable } from '../lib/servers.js';

const COMMANDS_A_SECOND = 20;

export const measure = ({ spectators, warmup, seconds, windows }) => withFolder((data) => withWarptable([`--data=${data}`], async ({ ws }) => {
  await bench(`--connect=${ws}`, '--warmup=0', `--seconds=${warmup}`);
  async function play() {
    const { p50Millis, p99Millis } = await bench(`--connect=${ws}`, '--matches=1', `--rate=${COMMANDS_A_SECOND}`, `--warmup=${warmup}`, `--seconds=${seconds * windows}`);
    return { p50Millis, p99Millis };
  }
  const unwatched = await play();
  // The crowd stands for other machines, so it gives way to the players on the core that they share.
  const watched = await withProgram('1', ['chrt', '--idle', '0', process.execPath, 'lib/crowd.js', ws, spectators], {}, /READY/, play);
  return {
    figures: { unwatched, watched },
    ratios: [{ what: "Players' p99 before a crowd, ms", ours: watched.p99Millis, against: 'unwatched', theirs: unwatched.p99Millis, atMost: 5 }],
  };
}));
