// Asks a game's wasm module for a hint at every turn of games between mid-level bots, and reports how
// long they took. With a third argument it also prints that many hints.
//
//   npx vite-node bench/hint-times.ts GAME HINTS [PRINTED]

import { readFileSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { reasonOf, proofStatusOf } from '../web/src/board/coach/words';
import { Engine } from '../web/src/engine/engine';
import { seatsToAct } from '../web/src/engine/protocol';
import { draw } from '../web/src/engine/dice';
import { loadTexts } from '../web/src/texts/catalogs';
import { Narrator } from '../web/src/texts/narrator';
import type { Catalog } from '../web/src/texts/texts';

const [game = '', hints = '0', printed = '0'] = process.argv.slice(2);
const engine = await Engine.start(
  await WebAssembly.compile(readFileSync(`build/wasm/${game}.wasm`)),
);
const english = readFile(`games/${game}/texts/en.json`, 'utf8').then(
  (text) => JSON.parse(text) as Catalog,
);
const texts = await loadTexts('en', { id: game, english });
const times: number[] = [];

for (let seed = 1; times.length < Number(hints); seed += 1) {
  const opened = engine.ask('create', { game });
  const { match, setup } = opened;
  const narrator = new Narrator(texts, setup);
  const level = Math.ceil(setup.level_names.length / 2);
  for (let { snapshot } = opened; !snapshot.result && times.length < Number(hints);) {
    const [seat] = seatsToAct(snapshot);
    if (seat === undefined) {
      ({ snapshot } = engine.ask('draw', {
        match,
        draw: draw({ seed: '00', entropy: String(seed) }, snapshot.next_draw),
      }));
      continue;
    }
    if (snapshot.moves.length > 1) {
      const began = performance.now();
      const advice = engine.ask('hint', { match });
      times.push(performance.now() - began);
      if (times.length % Math.floor(Number(hints) / Number(printed)) === 0) {
        console.log(`${reasonOf(narrator, advice)} (${proofStatusOf(narrator, advice)})`);
      }
    }
    const { move } = engine.ask('best', { match, seat, level, seed: seed * 1000 + snapshot.plies });
    ({ snapshot } = engine.ask('play', { match, actor: seat, move }));
  }
  engine.ask('close', { match });
}
times.sort((one, other) => one - other);
console.log(
  `${game}: median ${times[times.length >> 1]?.toFixed(0)} ms, slowest ${times.at(-1)?.toFixed(0)} ms`,
);
