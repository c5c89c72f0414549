// A review is stored beside its game.

import type { Page } from '@playwright/test';
import { button, expect, fromMenu, moves, slowBots, square, test } from './fixtures';
import { openFile } from './game-files';
import { expectSummary, graph, openReview, tool } from './review';
import { exportBackup, go, importFile, storedRows } from './storage';

const keptReview = async (page: Page) => {
  await expect.poll(() => storedRows(page, 'reviews')).toHaveLength(1);
  return (await storedRows(page, 'reviews'))[0] ?? {};
};

async function reviewOpenedGame(page: Page) {
  await openFile(page, 'tictactoe', 'a1 b1 a2 b2 a3');
  await openReview(page);
  return keptReview(page);
}

test('a review is not run again after a reload, and leaves with its game', async ({ page }) => {
  const { id } = await reviewOpenedGame(page);
  const save = (await storedRows(page, 'saves')).find((row) => row.id === id);
  expect(JSON.stringify(save)).not.toContain('standings');
  await slowBots(page);
  await page.reload();
  await openReview(page);
  expect(await page.evaluate('held.length')).toBe(0);

  await go(page, '#/results');
  await button(page, /^Remove /)
    .first()
    .click();
  await page.getByText('Recently removed').click();
  await button(page, 'Delete them for good').click();
  await button(page, 'Yes').click();
  await expect.poll(() => storedRows(page, 'reviews')).toEqual([]);
});

test('a review is made again once the game has gone on', async ({ page }) => {
  await page.goto('/#/play/tictactoe');
  await square(page, 'b2').click();
  await expect(moves(page)).toHaveCount(2);
  await fromMenu(page, 'Review');
  const first = await keptReview(page);
  await tool(page, 'Done').click();
  await button(page, 'Undo').click();
  await square(page, 'a1').click();
  await expect(moves(page)).toHaveCount(2);
  await fromMenu(page, 'Review');
  await expectSummary(page);
  await graph(page).press('Home');
  await graph(page).press('ArrowRight');
  await expect(page.locator('.sentence p')).toContainText('a1');
  await expect.poll(async () => (await keptReview(page)).log).not.toBe(first.log);
});

test('a backup has no review, and importing it leaves the review in place', async ({ page }) => {
  const kept = await reviewOpenedGame(page);
  const backup = await exportBackup(page);
  expect(backup).not.toContain('standings');
  await importFile(page, backup);
  expect(await keptReview(page)).toEqual(kept);
});

test('a damaged review is replaced', async ({ page }) => {
  const kept = await reviewOpenedGame(page);
  const unknown = { ...kept.findings[0], remark: { reason: { code: 'gone' } } };
  for (const findings of [kept.findings.slice(1), [unknown, ...kept.findings.slice(1)]]) {
    await storedRows(page, 'reviews', [{ ...kept, findings }]);
    await page.reload();
    await openReview(page);
    await expect.poll(async () => (await keptReview(page)).findings).toEqual(kept.findings);
  }
});

test('without IndexedDB, only the latest review is kept', async ({ page }) => {
  await page.addInitScript(() => Object.defineProperty(window, 'indexedDB', { value: undefined }));
  for (const played of ['a1 b1 a2 b2 a3', 'c1 b1 c2 b2 c3']) {
    await openFile(page, 'tictactoe', played);
    await openReview(page);
  }
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes('db:reviews:'))).toHaveLength(1);
  await slowBots(page);
  await page.reload();
  await openReview(page);
});
