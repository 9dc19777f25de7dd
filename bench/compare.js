#!/usr/bin/env node
// Runs the duel workload on each server in turn and prints the figures side by side. See README.md.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { fileURLToPath } from 'node:url';
import { parseArgs } from 'node:util';
import { freePort, runLoad, withServer } from './lib/processes.js';

const BUSY_MACHINE = 0.1;
const text = (preset) => ({ type: 'string', default: preset });
const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: {
    matches: text('1000'),
    rate: text('2000'),
    warmup: text('30'),
    seconds: text('8'),
    windows: text('3'),
    json: { type: 'boolean' },
  },
});
const { matches, rate, warmup, seconds, windows } = values;
const prepare = (command, ...args) => execFileSync(command, args, { stdio: ['ignore', 2, 2] });

// Each gives its windows in a closed loop and at the fixed rate.
async function colyseus() {
  if (!existsSync('node_modules')) prepare('npm', 'ci', '--ignore-scripts', '--no-audit', '--no-fund');
  const env = { NODE_ENV: 'production', VARIANT: 'messages', PORT: await freePort() };
  const sizes = { ROOMS: matches, RATE: rate, RUNS: windows, WINDOW_S: seconds, WARMUP_S: warmup };
  return withServer([process.execPath, '--expose-gc', 'colyseus/server.js'], env, /READY/, async (pid) => {
    const load = [process.execPath, '--max-semi-space-size=64', 'colyseus/load.js'];
    const [{ closed, fixed }] = await runLoad(load, { ...env, ...sizes, SERVER_PID: pid });
    return { closed: closed.runs, fixed: fixed.runs };
  });
}

function warptable(data) {
  prepare('../warptable', '--version');
  const serve = ['../warptable', 'serve', '--json', '--limits=load-test', '--http-port=0', '--tcp-port=0', `--data=${data}`];
  return withServer(serve, {}, /^\{/, async (pid, addresses) => {
    const bench = ['../warptable', 'bench', '--json', `--connect=${JSON.parse(addresses).ws}`, `--server-pid=${pid}`,
      `--matches=${matches}`, `--warmup=${warmup}`, `--seconds=${seconds}`, `--windows=${windows}`];
    const [closed] = await runLoad(bench);
    const [fixed] = await runLoad([...bench, `--rate=${rate}`]);
    const renamed = ({ perServerCpuSecond, perSecond, p50Millis, p99Millis, ...rest }) =>
      ({ perCpuS: perServerCpuSecond, perWallS: perSecond, p50Ms: p50Millis, p99Ms: p99Millis, ...rest });
    return { closed: closed.windows.map(renamed), fixed: fixed.windows.map(renamed), rolling: closed.rolling / closed.commands };
  });
}

const netty = (io, journal) => async (data) => {
  prepare('netty/build.sh');
  const port = await freePort();
  const java = [process.env.JAVA_HOME ? `${process.env.JAVA_HOME}/bin/java` : 'java', '-XX:+UseSerialGC', '-Xms256m',
    '-Xmx256m', '--enable-native-access=ALL-UNNAMED', '-Dio.netty.leakDetection.level=disabled',
    '-cp', 'netty/target/classes:netty/target/lib/*'];
  return withServer([...java, 'bench.Server', io, 'ws', journal, data, port], {}, /READY/, async (pid) => {
    const runs = await runLoad(['netty/target/load', 'ws', port, pid, 'load', matches, warmup, seconds, windows, rate]);
    return { closed: runs.filter(({ phase }) => phase === 'closed'), fixed: runs.filter(({ phase }) => phase === 'fixed') };
  });
};

const SERVERS = {
  colyseus,
  warptable,
  'netty-epoll-sqlite': netty('epoll', 'sqlite-rowid'),
  'netty-uring-sqlite': netty('uring', 'sqlite-rowid'),
  'netty-uring': netty('uring', 'none'),
};

const median = (runs, key) => runs.map((run) => run[key]).sort((a, b) => a - b)[Math.floor(runs.length / 2)];
const ratio = (a, b) => Number((a / b).toFixed(2));

const summary = ({ closed, fixed }) => ({
  perCpuSecond: median(closed, 'perCpuS'),
  perSecond: Math.round(median(closed, 'perWallS')),
  serverCpu: median(closed, 'serverCpu'),
  loadCpu: median(closed, 'loadCpu'),
  p99Millis: median(fixed, 'p99Ms'),
  atRate: Math.round(median(fixed, 'perWallS')),
  otherCpu: Math.max(...[...closed, ...fixed].map(({ otherCpu }) => otherCpu)),
});

const names = positionals.length > 0 ? positionals : ['colyseus', 'warptable', 'netty-epoll-sqlite'];
if (!names.every((name) => Object.hasOwn(SERVERS, name))) {
  console.error(`The servers are ${Object.keys(SERVERS).join(', ')}.`);
  process.exit(2);
}

process.chdir(fileURLToPath(new URL('.', import.meta.url)));
// Beside the sources, because the system's temporary folder may be in memory.
mkdirSync('target', { recursive: true });
const runs = {};
for (const name of names) {
  console.error(`Running ${name}…`);
  const data = mkdtempSync('target/data-');
  try {
    runs[name] = await SERVERS[name](data);
  } catch (failure) {
    console.error(failure.message);
    process.exitCode = 1;
  } finally {
    rmSync(data, { recursive: true });
  }
}

const figures = Object.fromEntries(Object.entries(runs).map(([name, run]) => [name, summary(run)]));
const { warptable: ours, ...others } = figures;
const ratios = Object.fromEntries(Object.entries(ours ? others : {}).map(([name, theirs]) => [
  `warptable / ${name}`,
  { perCpuSecond: ratio(ours.perCpuSecond, theirs.perCpuSecond), p99Millis: ratio(ours.p99Millis, theirs.p99Millis) },
]));
if (values.json) {
  console.log(JSON.stringify({ settings: values, figures, ratios, runs }));
} else {
  console.table(figures);
  if (Object.keys(ratios).length > 0) console.table(ratios);
}
for (const [name, { otherCpu }] of Object.entries(figures)) {
  if (otherCpu > BUSY_MACHINE) console.error(`${name}: other work took ${otherCpu} of a core in a window. Discard its figures.`);
}
