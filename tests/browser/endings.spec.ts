// Games that end without a move, and the date and the rules under which a game begins.

import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, detail, expect, headline, moves, resign, square, test } from './fixtures';
import { downloaded, openFile } from './game-files';
import { playSquares, test as online } from './online';
import { storedGame, storedRows } from './storage';

const BARE_KING = '4k3/8/8/8/8/8/8/R3K3 w - - 0 9';

const recordOf = async (page: Page) => JSON.parse(await downloaded(page, 'Download the record'));
const storedResults = async (page: Page) =>
  (await storedRows(page, 'results')).map(({ outcome }) => outcome);

function record(game: string, played: string[], more = {}): string {
  const entries = played.map((move, index) => ({ actor: index % 2, move }));
  const header = { format: 'plyboard-record', version: 1, game, revision: 1, options: {} };
  return JSON.stringify({ ...header, seats: ['human', 'human'], entries, ...more });
}

for (const [entry, outcome, reason, listed] of [
  ['abort', 'No result', 'the game was called off', 'called off'],
  ['double-forfeit', 'Nobody wins', 'both sides forfeited', 'both forfeit'],
  ['adjudicate:2-1', 'White wins', 'by adjudication', 'adjudicated'],
] as const) {
  test(`a record that ends in ${entry} is shown and saved, and adds nothing to the tally`, async ({
    page,
  }) => {
    await openFile(page, 'gomoku', record('gomoku', ['h8', 'h9', entry]));
    await expect(headline(page)).toHaveText(outcome);
    await expect(moves(page)).toHaveText(['h8', 'h9', listed]);
    await expect(page.locator('ply-moves li .mark')).toHaveCount(2);
    await expect(page.locator('.wins .unseen')).toHaveText(['0 wins', '0 wins']);
    await expect(page.locator('.draws')).toHaveCount(0);
    await page.reload();
    await expect(detail(page)).toHaveText(reason);
    await page.goto('/#/results');
    await expect(page.locator('.saved')).toContainText(outcome);
  });
}

test('an abort gives nobody a place, and an ending that was set up gives no result', async ({
  page,
  embed,
}) => {
  await embed('<ply-board game="ludo" seats="human,bot:1" moves="0@abort"></ply-board>');
  await expect(headline(page)).toHaveText('No result');
  await button(page, 'Summary').click();
  await expect(page.locator('.places .rank')).toHaveText(['–', '–']);
  expect(await storedResults(page)).toEqual([]);
  await embed('<ply-board game="ludo" seats="human,bot:1" moves="0@double-forfeit"></ply-board>');
  await expect(headline(page)).toHaveText('Nobody wins');
  expect(await storedResults(page)).toEqual([]);
});

test('the review of an aborted game does not show a loss at its end', async ({ page }) => {
  await openFile(page, 'tictactoe', record('tictactoe', ['b2', 'b1', 'abort']));
  await button(page, 'Review').click();
  await expect(page.getByRole('columnheader', { name: 'Accuracy', exact: true })).toBeVisible();
  const line = await page.locator('.plot path').last().getAttribute('d');
  const heights = line?.split('L').map((point) => point.split(' ')[1]);
  expect(heights).toHaveLength(4);
  expect(heights?.[3]).toBe(heights?.[2]);
});

test('a draw can be offered once the rules allow it', async ({ page, embed }) => {
  await embed('<ply-board game="chess" seats="human,human" moves="e4"></ply-board>');
  await button(page, 'Menu').click();
  await expect(button(page, 'Resign as Black')).toBeVisible();
  await expect(button(page, 'Offer a draw')).toHaveCount(0);
  await button(page, 'Close').click();
  for (const name of ['e7', 'e5']) await square(page, name).click();
  await button(page, 'Menu').click();
  await expect(button(page, 'Offer a draw')).toBeVisible();
});

online('a draw can be offered online once the rules allow it', async ({ table }) => {
  const [ada, bo] = await table({ game: 'chess' }, 'Ada', 'Bo');
  await playSquares([ada], 'e2-e4');
  await button(ada, 'Menu').click();
  await expect(button(ada, 'Resign')).toBeVisible();
  await expect(button(ada, 'Offer a draw')).toHaveCount(0);
  await playSquares([bo], 'e7-e5');
  await button(ada, 'Offer a draw').click();
  await button(bo, 'Accept').click();
  await expect(headline(ada)).toHaveText('It’s a draw');
});

online('a bare king whose opponent has gone is offered a draw, not a win', async ({ table }) => {
  const request = { game: 'chess', position: BARE_KING, clock: '10+0' };
  const [ada, bo] = await table(request, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1-a2 e8-e7');
  await ada.close();
  await button(bo, 'Claim draw').click();
  await button(bo, 'Yes').click();
  await expect(headline(bo)).toHaveText('It’s a draw');
});

test('resigning against a bare king is called a draw, before and after', async ({
  page,
  embed,
}) => {
  await embed(`<ply-board game="chess" seats="human,bot:1" position="${BARE_KING}"></ply-board>`);
  await resign(page, 'Resign (a draw)');
  await expect(headline(page)).toHaveText('It’s a draw');
  await expect(detail(page)).toContainText('the other could never mate');
  await expect(page.locator('.draws')).toHaveText('1 draw');
});

test('a game keeps its revision of the rules, and its next round uses the newest', async ({
  page,
}) => {
  await openFile(page, 'chess', record('chess', ['a1a2', 'e8e7'], { position: BARE_KING }));
  await expect(moves(page)).toHaveCount(2);
  await page.reload();
  await resign(page, 'Resign as White');
  await expect(headline(page)).toHaveText('Black wins');
  expect((await recordOf(page)).revision).toBe(1);
  await button(page, 'Next round').click();
  await button(page, 'Menu').click();
  await expect(button(page, 'Resign as White (a draw)')).toBeVisible();
});

for (const [seats, first] of [
  ['human,human', 'Bo'],
  ['human,bot:1', 'Ada'],
]) {
  test(`from a set position, ${seats} play the next round with ${first} as White`, async ({
    page,
    embed,
  }) => {
    await embed('<ply-board game="chess" position="4k2r/8/8/8/8/8/8/R3K3 w - - 0 9"></ply-board>');
    for (const [seat, player] of seats.split(',').entries()) {
      await page.locator('.seat-row select').nth(seat).selectOption(player);
      await page.locator('.seat-row input').nth(seat).fill(['Ada', 'Bo'][seat]);
      await page.keyboard.press('Tab');
    }
    await button(page, 'Start').click();
    await resign(page);
    await expect(page.locator('.wins .unseen')).toHaveText(['0 wins', '1 win']);
    await button(page, 'Next round').click();
    await expect(page.locator('.player .name').first()).toHaveText(first);
    await expect(page.locator('.player', { hasText: 'Bo' }).locator('.wins .unseen')).toHaveText(
      '1 win',
    );
  });
}

test('a save of release 0.1.0 keeps its revision and gains no date', async ({ page }) => {
  const stored = JSON.parse(readFileSync('tests/compatibility/0.1.0/storage.json', 'utf8'));
  const key = Object.keys(stored).find(
    (name) => name.includes(':save:') && JSON.parse(stored[name]).record.game === 'chess',
  );
  await page.goto('/licences.txt');
  await page.evaluate((items) => void Object.assign(localStorage, items), stored);
  await page.goto(`/#/play/chess/${key?.split(':').at(-1)}`);
  const old = await recordOf(page);
  expect([old.revision, old.date]).toEqual([1, undefined]);
  await button(page, 'Restart').click();
  expect((await recordOf(page)).revision).toBeGreaterThan(1);
});

test('a restart keeps the old rules where the newest forbid the table’s opening', async ({
  page,
}) => {
  await openFile(page, 'gomoku', record('gomoku', ['pass', 'h8'], { options: { rule: 'renju' } }));
  await expect(moves(page)).toHaveCount(2);
  await storedRows(page, 'saves', [{ ...(await storedGame(page, 2)), opening: 'pass' }]);
  await page.reload();
  await button(page, 'Restart').click();
  await expect(moves(page)).toHaveCount(1);
});

test.describe('in a time zone far ahead of UTC', () => {
  test.use({ timezoneId: 'Pacific/Auckland' });

  test('each game is dated with the local day on which it began', async ({ page }) => {
    await page.clock.setFixedTime('2031-03-04T20:00:00Z');
    await page.goto('/#/play/chess');
    for (const name of ['e2', 'e4']) await square(page, name).click();
    await expect(moves(page)).toHaveCount(2);
    await page.clock.setFixedTime('2031-03-05T20:00:00Z');
    await page.reload();
    expect(await downloaded(page, 'Download as PGN')).toContain('[Date "2031.03.05"]');
    await button(page, 'Restart').click();
    expect((await recordOf(page)).date).toBe('2031-03-06');
    await resign(page);
    await page.clock.setFixedTime('2031-12-31T20:00:00Z');
    await button(page, 'Next round').click();
    expect((await recordOf(page)).date).toBe('2032-01-01');
  });
});
