// Plays the top level of a game's wasm module against a random player and each lower level in turn,
// and reports its results and its slowest reply.
//
//   npx vite-node bench/reply-times.ts GAME GAMES [SEAT]

import { readFileSync } from 'node:fs';
import { Engine } from '../web/src/engine/engine';
import { seatsToAct, winnerOf } from '../web/src/engine/protocol';

/** The opponent plays some moves at random, so that no two games are alike. */
const SHARE_OF_RANDOM_MOVES = 0.1;

const [game = '', games = '0', ownSeat = '0'] = process.argv.slice(2);
const engine = await Engine.start(
  await WebAssembly.compile(readFileSync(`build/wasm/${game}.wasm`)),
);
const top = engine.ask('games', {})[0]?.levels ?? 0;

let state = 1;
function random(): number {
  state = (state * 48_271) % 2_147_483_647;
  return state / 2_147_483_647;
}

const tally = { won: 0, drawn: 0, lost: 0, estimates: 0 };
const milliseconds: number[] = [];
for (let index = 0; index < Number(games); index += 1) {
  const opened = engine.ask('create', { game });
  const { match } = opened;
  let { snapshot } = opened;
  const opponentLevel = index % top;
  while (!snapshot.result) {
    const [seat = 0] = seatsToAct(snapshot);
    const best = (level: number) =>
      engine.ask('best', { match, seat, level, seed: Math.floor(random() * 1e9) });
    let move = snapshot.moves[Math.floor(random() * snapshot.moves.length)] ?? '';
    if (seat === Number(ownSeat)) {
      const began = performance.now();
      const choice = best(top);
      milliseconds.push(performance.now() - began);
      tally.estimates += Number(choice.guess);
      move = choice.move;
    } else if (opponentLevel > 0 && random() > SHARE_OF_RANDOM_MOVES) {
      move = best(opponentLevel).move;
    }
    ({ snapshot } = engine.ask('play', { match, actor: seat, move }));
  }
  const winner = winnerOf(snapshot.result);
  if (winner === null) tally.drawn += 1;
  else tally[winner === Number(ownSeat) ? 'won' : 'lost'] += 1;
  engine.ask('close', { match });
}

milliseconds.sort((one, other) => one - other);
const quantile = (share: number) =>
  Math.round(milliseconds[Math.floor(share * (milliseconds.length - 1))] ?? 0);
console.log({
  ...tally,
  replies: milliseconds.length,
  milliseconds: { median: quantile(0.5), p99: quantile(0.99), slowest: quantile(1) },
});
