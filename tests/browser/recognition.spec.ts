// Opening a file loads the module of its own game, and no other game's.

import type { Page } from '@playwright/test';
import { button, expect, test } from './fixtures';
import { chooseFile, openFile } from './game-files';

/** Returns a list that gains the name of each module that the page fetches. */
function fetchedModules(page: Page): string[] {
  const names: string[] = [];
  page.on('request', (request) => {
    const name = /([^/]+)-[\w-]{8}\.wasm$/.exec(request.url())?.[1];
    if (name) names.push(name);
  });
  return names;
}

const FILES = [
  { format: 'PGN', game: 'chess', bytes: Buffer.from('[White "Ada"]\n\n1. e4 e5 *\n') },
  {
    // The file is not UTF-8, so the page also has to ask which encoding it names.
    format: 'SGF',
    game: 'gomoku',
    bytes: Buffer.from('(;GM[4]CA[latin1]SZ[15]PB[Adèle];B[hh];W[ii])', 'latin1'),
  },
];

for (const { format, game, bytes } of FILES) {
  test(`${format} imported in the gallery fetches two modules`, async ({ page }) => {
    const modules = fetchedModules(page);
    await page.goto('/');
    await button(page, 'Settings').click();
    await chooseFile(page, bytes);
    await expect(page.locator('ply-data').getByRole('alert')).toContainText('1 game is new');
    expect(modules).toEqual(['recogniser', game]);
  });

  test(`${format} opened at another game’s table fetches two more modules`, async ({ page }) => {
    const modules = fetchedModules(page);
    await openFile(page, 'tictactoe', bytes);
    await expect(page.locator('.found li')).toHaveText([/Ad.+ – /]);
    expect(modules).toEqual(['tictactoe', 'recogniser', game]);
  });
}
