// Starts servers on core 0 and load on core 1.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { createInterface } from 'node:readline';

const pinned = (core, command, env) =>
  spawn('taskset', ['-c', core, ...command], { env: { ...process.env, ...env }, stdio: ['ignore', 'pipe', 'pipe'] });

function collect(stream) {
  const chunks = [];
  stream.on('data', (chunk) => chunks.push(chunk));
  return () => Buffer.concat(chunks).toString();
}

export async function freePort() {
  const probe = createServer().listen(0, '127.0.0.1');
  await once(probe, 'listening');
  const { port } = probe.address();
  await once(probe.close(), 'close');
  return port;
}

export const withServer = (...rest) => withProgram('0', ...rest);

/** Runs `use(pid, line)` once the program has printed a line that matches `ready`, then stops the program. */
export async function withProgram(core, command, env, ready, use) {
  const server = pinned(core, command, env);
  const errors = collect(server.stderr);
  const closed = once(server, 'close');
  const started = new Promise((resolve) => {
    createInterface(server.stdout).on('line', (line) => ready.test(line) && resolve(line));
  });
  try {
    const line = await Promise.race([started, closed.then(() => null)]);
    if (line === null) throw new Error(`${command.join(' ')} did not start:\n${errors()}`);
    return await use(server.pid, line);
  } finally {
    server.kill();
    await closed;
  }
}

/** The JSON lines that a load generator prints. */
export async function runLoad(command, env) {
  const load = pinned('1', command, env);
  const [output, errors] = [load.stdout, load.stderr].map(collect);
  const [status] = await once(load, 'close');
  if (status !== 0) throw new Error(`${command.join(' ')} failed:\n${errors()}${output()}`);
  return output().trim().split('\n').map((line) => JSON.parse(line));
}
