// The toy duel through boardgame.io's reducer, in process. Argument: the seconds of a window.
import { INVALID_MOVE } from 'boardgame.io/dist/cjs/core.js';
import { CreateGameReducer, InitializeGame, ProcessGameConfig } from 'boardgame.io/dist/cjs/internal.js';
import { isValid, newUnits, randomCommand, resolve } from '../lib/duel.js';

const MOVES_A_GAME = 100;

const game = ProcessGameConfig({
  name: 'duel',
  disableUndo: true,
  setup: () => ({ units: newUnits(), last: [] }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    cast({ G, playerID, random }, power, focus, target) {
      if (!isValid(power, focus, target)) return INVALID_MOVE;
      const [d1, d2] = random.D6(2);
      const { damage } = resolve(G.units, Number(playerID), power, focus, target, d1 + d2);
      G.last = [power, focus, target, d1, d2, damage];
    },
  },
});
const reduce = CreateGameReducer({ game });

function window() {
  const start = performance.now();
  let moves = 0;
  while (performance.now() - start < process.argv[2] * 1000) {
    let state = InitializeGame({ game, numPlayers: 2 });
    for (let move = 0; move < MOVES_A_GAME; move++) {
      state = reduce(state, { type: 'MAKE_MOVE', payload: { type: 'cast', args: randomCommand(), playerID: state.ctx.currentPlayer } });
    }
    moves += state._stateID;
  }
  return Math.round((moves * 1000) / (performance.now() - start));
}

window();
console.log(JSON.stringify({ perSecond: window() }));
