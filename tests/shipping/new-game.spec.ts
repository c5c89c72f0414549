// Follows docs/adding-a-game.md in a copy of the sources.

import { cpSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { button, expect, expectAccessible, headline, moves, test } from '../browser/fixtures';
import { Server } from '../server/support/server';
import { GAMES } from '../support/games';
import { CHECKOUT, copyOfCheckout, runIn } from './outside';

test('one folder and one line make a whole game', { tag: '@slow' }, async ({ page }) => {
  test.setTimeout(1_800_000);
  const copy = copyOfCheckout();
  symlinkSync(join(CHECKOUT, 'node_modules'), join(copy, 'node_modules'));
  cpSync(join(copy, 'docs/examples/nim'), join(copy, 'games/nim'), { recursive: true });
  // One other game is enough, and takes far less time to build than all of them.
  writeFileSync(join(copy, 'games/list.txt'), `${GAMES[0]}\nnim\n`);
  runIn(copy, './run', 'build');
  runIn(copy, 'cmake', '--preset', 'native', '-DPLYBOARD_TESTS=ON');
  runIn(copy, 'ninja', '-C', 'build/native', '-j2', 'nim_tests');
  const conformance = runIn(copy, 'build/native/tests/nim_tests');
  expect(conformance).toMatch(/PASSED {2}\] \d\d tests/);
  const vitest = ['run', '--config', 'tests/vitest.config.ts', 'tests/wasm', '-t', 'nim'];
  expect(runIn(copy, 'node_modules/.bin/vitest', ...vitest)).toMatch(/\d passed/);

  // Rows of 3, 4 and 5 are won by taking two from the first, and no other way.
  const program = join(copy, 'build/plyboard');
  expect(runIn(copy, program, 'best', 'nim')).toBe('1-2\n');
  runIn(copy, program, 'page', 'nim', '-o', 'nim.html');
  expect(readFileSync(join(copy, 'nim.html'), 'utf8')).toContain('<ply-board game="nim"');

  const server = await Server.start({ program });
  expect((await server.ask('api/matches', { game: 'nim', seats: 'human,bot:2' })).status).toBe(200);
  await page.goto(server.url);
  await page.getByRole('link', { name: 'Play Nim' }).click();
  await button(page, 'Take 2 stones from row 1').click();
  await expect(moves(page)).toHaveCount(2);
  await expectAccessible(page);
  while (await headline(page).getByText('Your turn').isVisible()) {
    await page.locator('.nim-stone').first().click();
    await expect(headline(page)).toHaveText(/Your turn|win/);
  }
  await expect(page.locator('.status.ended')).toContainText('with the last stone');
  await server.stop();
});
