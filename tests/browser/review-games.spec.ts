// Every game's review, on a game with mistakes in it.

import { readFileSync } from 'node:fs';
import { draw } from '../../web/src/engine/dice';
import { Engine } from '../../web/src/engine/engine';
import { seatsToAct } from '../../web/src/engine/protocol';
import { button, expect, expectAccessible, fromMenu, PHONE, test } from './fixtures';
import { openFile } from './game-files';
import { expectSummary, fileFrom, review, tool, verdict } from './review';

const GAMES = readFileSync(new URL('../../games/list.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');

/** Seat 0 plays the move that a short analysis puts last, and a bot plays the others. */
async function carelessGame(game: string) {
  const wasm = readFileSync(new URL(`../../build/wasm/${game}.wasm`, import.meta.url));
  const engine = await Engine.start(await WebAssembly.compile(wasm));
  const [{ chance = false } = {}] = engine.ask('games', {});
  const opened = engine.ask('create', { game });
  const { match } = opened;
  let { snapshot } = opened;
  while (!snapshot.result && snapshot.plies < (chance ? 300 : 30)) {
    const [seat] = seatsToAct(snapshot);
    if (seat === undefined) {
      const bits = draw({ seed: '00', entropy: '1' }, snapshot.next_draw);
      ({ snapshot } = engine.ask('draw', { match, draw: bits }));
      continue;
    }
    const worst =
      seat === 0 && engine.ask('deepen', { match, restart: true }).analysis?.moves.at(-1);
    const { move } = worst || engine.ask('best', { match, seat, level: 2, seed: snapshot.plies });
    ({ snapshot } = engine.ask('play', { match, actor: seat, move }));
  }
  return engine.ask('record', { match });
}

test.use(PHONE);

for (const game of GAMES) {
  test(`${game}: a mistake is explained, answered and exported @slow`, async ({ page }) => {
    const record = await carelessGame(game);
    await openFile(page, game, JSON.stringify(record));
    await expect(page.getByRole('dialog')).toBeHidden();
    await fromMenu(page, 'Review');
    await expectSummary(page);
    await expectAccessible(page);
    await tool(page, 'Next mistake').tap();
    await expect(verdict(page)).toHaveText(/Mistake|Blunder/);
    await button(page, 'Try again').tap();
    await button(page, 'Show the answer').tap();
    await expect(verdict(page)).toHaveText('The answer');
    const answer = await review(page).locator('.sentence p').innerText();
    await expectAccessible(page);
    const { text } = await fileFrom(page, () => fromMenu(page, 'Download with notes'));
    expect(text).toContain(answer);
  });
}
