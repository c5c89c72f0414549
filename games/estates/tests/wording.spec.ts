// What the table calls people, sums and bad town files.

import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { announcements, button, expect, test } from '../../../tests/browser/fixtures';

const board = (seats: string, moves: string, options = '') =>
  `<ply-board game="estates" seats="${seats}" options="${options}" moves="${moves}"></ply-board>`;
const panel = (page: Page) => page.locator('.est-panel');
const THREE = 'human,human,human';

test.use({ settings: { speed: 'instant', autoRoll: false, autoForced: false } });

const DECISIONS = [
  { moves: 'roll 2-4', named: 'Teapot owns 0 of the 3', own: 'You own 0 of the 3' },
  { moves: 'roll 2-4 decline pass pass', named: 'Teapot’s bid', own: 'Your bid' },
];

for (const { moves, named, own } of DECISIONS) {
  test(`“${own}” names the person when several share the screen`, async ({ page, embed }) => {
    await embed(board(THREE, moves));
    await expect(panel(page)).toContainText(named);
    await expect(panel(page)).not.toContainText(/\bYour?\b/);
    await embed(board('human,bot:1,bot:1', moves));
    await expect(panel(page)).toContainText(own);
  });
}

test('a debt names the debtor when several share the screen', async ({ page, embed }) => {
  const moves = 'deal:39 deal:1 deal:2 roll 1-3';
  await embed(board(THREE, moves, 'deal=1,cash=100'));
  await expect(panel(page)).toContainText(/Teapot owes the bank ƒ\d+\s*Teapot is ƒ\d+ short/);
  await expect(announcements(page)).toContainText('Teapot has ƒ100.');
  await embed(board('human,bot:1,bot:1', moves, 'deal=1,cash=100'));
  await expect(panel(page)).toContainText(/You owe the bank ƒ\d+\s*You are ƒ\d+ short/);
});

for (const [move, standing] of Object.entries({
  'time-out': 'out of time',
  resign: 'resigned',
  leave: 'left',
})) {
  test(`a player is marked “${standing}”, and not as bankrupt`, async ({ page, embed }) => {
    await embed(board(THREE, move));
    await expect(page.locator('.standing').first()).toHaveText(standing);
    await button(page, 'Log').click();
    await expect(page.getByRole('dialog')).toContainText('Teapot is out, and the bank takes');
  });
}

test('every sum in the log has the town’s sign', async ({ page, embed }) => {
  await embed(board(THREE, 'roll 2-4 decline bid:30 pass pass end roll 1-3 end roll 2-4'));
  await button(page, 'Log').click();
  const lines = await page.getByRole('dialog').getByRole('listitem').allInnerTexts();
  const withSums = lines.filter((line) => /\d/.test(line) && !line.includes('rolls'));
  expect(withSums.length).toBeGreaterThan(4);
  expect(withSums.filter((line) => /(?<![ƒ\d])\d/.test(line))).toEqual([]);
});

test('a town file that is empty or not JSON is called that, and a loose one is read', async ({
  page,
}) => {
  await page.goto('/#/setup/estates');
  await page.getByText('House rules').click();
  const load = (name: string, text: string) =>
    page
      .locator('input[type=file]')
      .setInputFiles({ name, mimeType: 'application/json', buffer: Buffer.from(text) });
  const refusals = [
    ['', 'The file is empty'],
    ['hello', 'is not JSON'],
    [' \r\n', 'The file is empty'],
    ['puddlewick', 'is not JSON'],
    ['name,price\nEel Lane,60', 'is not JSON'],
  ];
  for (const [index, [text, reason]] of refusals.entries()) {
    await load(`${index}.json`, text);
    await expect(page.getByRole('alert')).toHaveText(
      new RegExp(`${index}.json was not .*${reason}`),
    );
  }

  const town = JSON.parse(
    readFileSync(new URL('../data/puddlewick.json', import.meta.url), 'utf8'),
  );
  Object.assign(town.spaces[6], { kind: 'STREET', price: '77' });
  await load('loose.json', JSON.stringify(town));
  await expect(page.getByRole('group', { name: /loose\.json/ })).toBeVisible();
  await page.getByRole('radio', { name: 'Classic' }).check();
  await button(page, 'Start').click();
  await expect(page.locator('[data-space="6"]')).toHaveAccessibleName(/For sale at ƒ77/);
});
