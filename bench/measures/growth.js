// What a user waits for, at a usual size and at ten times it, through the socket, the JSON API and the command line.
import { writeFileSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { connect, repeat } from '../lib/player.js';
import { runLoad } from '../lib/processes.js';
import { median, withFolder, withWarptable } from '../lib/servers.js';

const DUEL = { ruleset: 'battle', scenario: 'duel' };

async function millis(work, rounds = 21) {
  const times = [];
  for (let round = 0; round < rounds; round++) {
    const started = performance.now();
    await work(round);
    times.push(performance.now() - started);
  }
  return Number(median(times).toPrecision(2));
}

const command = (...args) => millis(() => runLoad(['../warptable', ...args, '--json']), 1);

async function lobby({ ws, admin, data }, scale) {
  const host = await connect(ws);
  await repeat(1000 * scale, () => host.ask({ create: { setup: DUEL } }));
  const times = {
    'List 1,000 open matches': await millis(() => admin.ask({ list: {} })),
    'List them as their owner': await millis(() => host.ask({ list: { mine: true } })),
    '`backup` with them': await command('backup', `${data}/backup.db`, `--data=${data}`),
  };
  host.close();
  return times;
}

async function history({ ws, data }, scale) {
  const [red, blue] = [await connect(ws), await connect(ws)];
  const { matchId } = (await red.ask({ create: { setup: DUEL } })).match;
  await blue.ask({ join: { matchId } });
  const play = () => red.ask({ play: { matchId, command: { intervention: { option: 'standing-answers' } } } });
  await repeat(500 * scale, play, 1);
  const times = { 'A command after 500': await millis(play), 'Watch that match': await millis(() => blue.ask({ watch: { matchId } })) };
  await blue.ask({ play: { matchId, command: { concede: {} } } });
  [red, blue].forEach((player) => player.close());
  const record = `${data}/record.json`;
  return { ...times, '`export` it': await command('export', matchId, record, `--connect=${ws}`), '`verify` it': await command('verify', record) };
}

async function army({ ws, data }, scale) {
  const profile = { M: 7, WS: 4, BS: 4, S: 4, T: 4, W: 1, I: 4, A: 1, LD: 7, CL: 7, WP: 7, IN: 7, SAV: '3+' };
  const models = [{ name: 'Trooper', count: 5, profile, weapons: [{ name: 'Rifle', ranged: { R: 24, FP: 2, RS: 4, AP: 5, D: 1 } }] }];
  const text = (name) => JSON.stringify({ name, units: Array.from({ length: 8 * scale }, (_, index) => ({ name: `Squad ${index}`, points: 10, models })) });
  writeFileSync(`${data}/army.json`, text('Troopers'));
  const host = await connect(ws);
  const create = (round) => host.ask({ create: { setup: { ruleset: 'battle' }, document: { name: 'army.json', content: btoa(text(`Troopers ${round}`)) } } });
  const times = { 'Bring an army of 40 models': await millis(create), '`army` on it': await command('army', `${data}/army.json`) };
  host.close();
  return times;
}

async function event({ http, admin }, scale) {
  async function call(method, path, body, type = 'application/json') {
    const response = await fetch(`${http}api/v1/tournaments${path}`, { method, body, headers: { authorization: `Bearer ${admin.token}`, 'content-type': type } });
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.text();
  }
  const at = `/${JSON.parse(await call('POST', '', JSON.stringify({ name: 'Open', inPerson: true }))).tournamentId}`;
  const players = Array.from({ length: 100 * scale }, (_, index) => `Player ${index},Club ${index % 17}`);
  const result = JSON.stringify({ result: { outcome: 'GAME_OUTCOME_A_WINS', scoreA: 12, scoreB: 7 } });
  async function pair() {
    await call('POST', `${at}/start`);
    while (!JSON.parse(await call('GET', at)).rounds?.length) await setTimeout(5);
  }
  return {
    'Add 100 entrants from CSV': await millis(() => call('POST', `${at}/entrants`, ['Name,Club', ...players].join('\n'), 'text/csv'), 1),
    'Pair their first round': await millis(pair, 1),
    'Enter a result': await millis((round) => call('PUT', `${at}/rounds/1/tables/${round + 1}/result`, result)),
    'Read the standings': await millis(() => call('GET', `${at}/standings`)),
    'Export them': await millis(() => call('GET', `${at}/standings.csv`)),
  };
}

export async function measure() {
  const figures = {};
  for (const [column, scale] of [['usual', 1], ['tenfold', 10]]) {
    await withFolder((data) => withWarptable([`--data=${data}`], async (server) => {
      const admin = await connect(server.ws, { link: server.adminLink.split('=')[1], username: 'root', password: 'a long password' });
      for (const scene of [lobby, history, army, event]) {
        for (const [what, time] of Object.entries(await scene({ ...server, admin, data }, scale))) figures[what] = { ...figures[what], [column]: time };
      }
      admin.close();
    }));
  }
  return { figures, ratios: [] };
}
