// A guest on WebSocket JSON, for setting a scene.
import { once } from 'node:events';
import WebSocket from 'ws';

export async function connect(url, credentials = {}) {
  const socket = new WebSocket(url, { skipUTF8Validation: true });
  const waiting = new Map();
  let lastId = 0;
  // Updates are not even parsed, so that a crowd costs the load's core little.
  socket.on('message', (bytes) => {
    if (waiting.size === 0 || !bytes.subarray(0, 16).includes('requestId')) return;
    const reply = JSON.parse(bytes);
    waiting.get(reply.requestId)(reply);
    waiting.delete(reply.requestId);
  });
  await once(socket, 'open');

  async function ask(body) {
    const requestId = String(++lastId);
    socket.send(JSON.stringify({ requestId, ...body }));
    const reply = await new Promise((resolve) => waiting.set(requestId, resolve));
    if (reply.refusal) throw new Error(reply.refusal.message);
    return reply;
  }
  const { welcome } = await ask({ hello: { protocolVersion: 1, ...credentials } });
  return { ask, token: welcome.token, close: () => socket.terminate() };
}

/** Runs `job(index)` that many times, a few at once. */
export async function repeat(count, job, atOnce = 64) {
  let next = 0;
  await Promise.all(Array.from({ length: atOnce }, async () => {
    while (next < count) await job(next++);
  }));
}
