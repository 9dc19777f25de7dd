// A Swiss tournament at physical tables, into its second round.
import { setTimeout } from 'node:timers/promises';
import { repeat } from '../lib/player.js';
import { generator } from './inputs.js';

export const event = ({ scale, guest, through, kept }) => through(async ({ open, time, times }) => {
  const [organiser, helper] = [await open({ token: kept.admin }), await guest({ token: kept.admin })];
  const { tournamentId } = (await organiser.ask({ tournament: { create: { name: 'Open', inPerson: true, rounds: 5 } } })).tournament;
  kept.tournament = tournamentId;
  const ask = (request, who = organiser) => who.ask({ tournament: { tournamentId, ...request } });
  // By asking again and again, since a reply that waits for a change gathers changes for 200 ms.
  async function paired(round, request) {
    let { tournament } = await ask(request);
    while ((tournament.rounds?.length ?? 0) < round) ({ tournament } = await setTimeout(2).then(() => ask({ show: {} })));
  }
  const below = generator();
  const result = (table) => ({ setResult: { round: 1, table, result: { outcome: 'GAME_OUTCOME_A_WINS', scoreA: 10 + below(10), scoreB: below(10) } } });

  const players = Array.from({ length: 100 * scale }, (_, index) => `Player ${index},Club ${below(17)}`);
  await time('Add 100 entrants from CSV', () => ask({ addEntrants: { csv: btoa(['Name,Club', ...players].join('\n')) } }));
  await time('Pair their first round', () => paired(1, { start: {} }));
  await times('Read the pairings', () => ask({ pairings: { round: 1 } }));
  let table = 1;
  await times('Enter a result', () => ask(result(++table)));
  await repeat(players.length / 2 - table, () => ask(result(++table), helper), 8);
  await time('Enter the last, and pair round two', () => paired(2, result(1)));
  await times('Read the standings', () => ask({ standings: {} }));
  await times('Export them', () => ask({ export: { sheet: 'standings' } }));
});
