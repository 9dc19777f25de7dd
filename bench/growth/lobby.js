// What a player asks outside play: lists, the queue, saved armies and chat.
import { repeat } from '../lib/player.js';
import { DUEL, upload } from './inputs.js';

const MATCHES_EACH = 100;

export async function lobby({ scale, guest, through, kept }) {
  const [host, other] = [await guest(), await guest()];
  const more = 1000 * scale - (kept.matches ?? 0);
  kept.matches = 1000 * scale;
  // No owner has more than the default limit.
  await repeat(more / MATCHES_EACH, async () => {
    const owner = await guest();
    kept.host = owner.token;
    await repeat(MATCHES_EACH, () => owner.ask({ create: { setup: DUEL } }), 8);
  }, 8);
  await repeat(more / 2, async () => {
    const { matchId } = (await host.ask({ create: { setup: DUEL } })).match;
    await other.ask({ join: { matchId } });
    await other.ask({ play: { matchId, command: { concede: {} } } });
  });
  await through(async ({ open, times }) => {
    await times('Connect as a new guest', () => open());
    const [visitor, owner] = [await open(), await open({ token: kept.host })];
    await times('List a page of 1,000 open matches', () => visitor.ask({ list: {} }));
    await times('List one\'s own 100 of them', () => owner.ask({ list: { mine: true } }));
    await times('List a page of 500 finished matches', () => visitor.ask({ list: { status: 'MATCH_STATUS_FINISHED' } }));
    await times('Create one more', () => visitor.ask({ create: { setup: DUEL } }));
  });
}

export async function queue({ scale, guest, through }) {
  // Each wants other clocks, so that all go on waiting.
  const enter = (player, index) => player.ask({ matchmaking: { queue: { setup: DUEL, time: { bankSeconds: 600 + index } } } });
  const waiting = [];
  await repeat(50 * scale, async (index) => enter((waiting[index] = await guest()), index));
  await through(async ({ open, times }) => {
    const player = await open();
    await times('Enter a queue of 50', () => enter(player, waiting.length));
    await player.ask({ matchmaking: { leaveQueue: {} } });
  });
  await Promise.all(waiting.map((player) => player.ask({ matchmaking: { leaveQueue: {} } })));
}

export async function saved({ scale, guest, through }) {
  const owner = await guest();
  const save = (player, name) => player.ask({ documents: { save: { name, ruleset: 'battle', document: upload('battle', 1, name) } } });
  await repeat(10 * scale, (index) => save(owner, `Army ${index}`), 4);
  await through(async ({ open, times }) => {
    const player = await open({ token: owner.token });
    await times('Save one of 10 armies', () => save(player, 'Army 0'));
    await times('List them', () => player.ask({ documents: {} }));
  });
}

export async function chat({ scale, guest, through }) {
  const host = await guest();
  const { matchId } = (await host.ask({ create: { setup: DUEL } })).match;
  const say = (player) => player.ask({ chat: { matchId, say: 'That was a bold charge, and the dice did not care for it.' } });
  await repeat(50 * scale, () => say(host));
  await repeat(20 * scale, async () => (await guest()).ask({ chat: { matchId, listen: true } }));
  await through(async ({ open, times }) => {
    const player = await open({ token: host.token });
    await times('Open a chat of 50 lines', () => player.ask({ chat: { matchId, listen: true } }));
    await times('Say a line to 20 listeners', () => say(player));
  });
}
