// Memory for each match whose players are connected and doing nothing.
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { bench, colyseus, jdk, metric, withFolder, withWarptable } from '../lib/servers.js';

const IDLE_SECONDS = 25;
// Long enough for the journal to have folded the matches' first entries.
const SETTLING_MILLIS = 12_000;

async function collected(server) {
  execFileSync(jdk('jcmd'), [server.pid, 'GC.run']);
  await setTimeout(1000);
  const residentKiB = Number(readFileSync(`/proc/${server.pid}/status`, 'utf8').match(/VmRSS:\s+(\d+)/)[1]);
  const liveKiB = ((await metric(server, 'jvm_memory_used_bytes{area="heap"')) + (await metric(server, 'jvm_buffer_memory_used_bytes'))) / 1024;
  return { residentKiB, liveKiB };
}

const onWarptable = (matches) => withFolder((data) => withWarptable([`--data=${data}`], async (server) => {
  const before = await collected(server);
  const seated = async () => {
    while ((await metric(server, 'warptable_matches_begun_total')) < matches) await setTimeout(500);
    await setTimeout(SETTLING_MILLIS);
    return collected(server);
  };
  const [after] = await Promise.all([seated(), bench(`--connect=${server.ws}`, `--matches=${matches}`, '--rate=1', '--warmup=0', `--seconds=${IDLE_SECONDS}`)]);
  const each = (key) => Number(((after[key] - before[key]) / matches).toFixed(1));
  return { residentKiB: each('residentKiB'), liveKiB: each('liveKiB'), emptyMiB: Math.round(before.residentKiB / 1024) };
}));

export async function measure({ idle: matches }) {
  const { idle, emptyRssMiB } = await colyseus({ PHASE: 'idle', IDLE_ROOMS: matches });
  const figures = { colyseus: { residentKiB: idle.at(-1).kiBPerRoom, emptyMiB: emptyRssMiB }, warptable: await onWarptable(Number(matches)) };
  const row = { what: 'Resident KiB for an idle match', ours: figures.warptable.residentKiB, against: 'Colyseus', theirs: figures.colyseus.residentKiB, atMost: 1 };
  return { figures, ratios: [row] };
}
