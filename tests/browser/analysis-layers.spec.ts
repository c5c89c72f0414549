// A review and an analysis lie over their game: how they are left, and what that must not lose.

import type { Page } from '@playwright/test';
import { button, detail, expect, fromMenu, headline, openBoard, PHONE, test } from './fixtures';
import { openFile } from './game-files';
import { openReview, review } from './review';
import { chapters, clickSquares, comments, currentMove, treeMoves } from './studies';

const goBack = (page: Page) => page.evaluate(() => history.back());

test.use(PHONE);

test('edits are called unsaved, and notes are not dropped without a question', async ({ page }) => {
  const status = page.locator('.status');
  await openFile(page, 'chess', '1. e4 {Best} e5 2. Nf3 *');
  await expect(comments(page)).toHaveText(['Best']);
  await expect(button(status, 'Keep as a study')).toHaveCount(0);
  await clickSquares(page, 'd2 d4');
  await expect(detail(page)).toHaveText('Black to move · Not saved');
  await button(status, 'Back to the game').click();
  await expect(comments(page)).toHaveCount(0);

  await fromMenu(page, 'Notes');
  await treeMoves(page).last().click();
  await button(page, 'Notes').click();
  await page.getByRole('textbox', { name: /^Comment on/ }).fill('Mine');
  for (const leave of [
    () => goBack(page),
    () => goBack(page),
    () => button(status, 'Back to the game').click(),
    () => fromMenu(page, 'Review'),
    () => fromMenu(page, 'Set up a position'),
  ]) {
    await leave();
    await expect(detail(page)).toHaveText('Leave, and lose your notes?');
    await expect(button(status, 'No')).toBeFocused();
    await button(status, 'No').click();
  }
  await button(status, 'Keep as a study').click();
  await expect(chapters(page)).toHaveCount(1);
  await expect(comments(page)).toHaveText(['Best', 'Mine']);
  await expect(currentMove(page)).toHaveText('Nf3');

  await goBack(page);
  await treeMoves(page).last().waitFor();
  await button(page, 'Notes').click();
  await button(page, 'Unclear position').click();
  await fromMenu(page, 'Back to the game');
  await button(status, 'Yes').click();
  await expect(comments(page)).toHaveCount(0);
});

test('Back closes Try again, a review, a menu and an analysis, one at a time', async ({ page }) => {
  await page.goto('/#/studies');
  await page.goto('/#/setup/tictactoe/together');
  await button(page, 'Start').click();
  await clickSquares(page, 'a1 b1 a2 b2 a3');
  await openReview(page);
  await button(page, /^Try .* again$/).click();
  await expect(review(page)).toContainText('Find a better move');
  await goBack(page);
  await expect(button(page, 'Try again')).toBeVisible();
  await goBack(page);
  await expect(button(page, 'Next round')).toBeVisible();

  await fromMenu(page, 'Analysis');
  await expect(headline(page)).toHaveText('Analysis');
  await button(page, 'Menu').click();
  await goBack(page);
  await expect(page.getByRole('dialog')).toHaveCount(0);
  await expect(headline(page)).toHaveText('Analysis');
  await goBack(page);
  await expect(button(page, 'Next round')).toBeVisible();
  await goBack(page);
  await expect(page).toHaveURL(/#\/studies$/);
});

test('a clock stops during a review', async ({ page }) => {
  await page.clock.install();
  await openBoard(page, { game: 'tictactoe', seats: 'human,human', clock: '1', moves: 'a1 b2' });
  const running = page.getByRole('timer').locator('.running');
  await expect(running).toBeVisible();
  await fromMenu(page, 'Review');
  await expect(review(page)).toBeVisible();
  await page.clock.fastForward(90_000);
  await button(page, 'Done').click();
  await expect(running).toHaveText(/0:[3-5]\d|1:00/);
});

test('a long name takes one line of a review’s summary', async ({ page }) => {
  await openFile(
    page,
    'chess',
    '[White "Deep Blue (Computer)"]\n[Black "Bo"]\n\n1. f3 e5 2. g4 Qh4# 0-1',
  );
  await openReview(page);
  const heights = await page
    .getByRole('rowheader')
    .locator('bdi')
    .evaluateAll((names) => names.map(({ clientHeight }) => clientHeight));
  expect(heights[0]).toBe(heights[1]);
});

test('the summary of an opened game calls nobody "You"', async ({ page }) => {
  const record = {
    format: 'plyboard-record',
    version: 1,
    game: 'tictactoe',
    revision: 1,
    options: { width: 3, height: 3, line: 3, first: 0 },
    seats: [{ player: 'human' }, { player: 'bot:1' }],
    entries: ['a1', 'b1', 'a2', 'b2', 'a3'].map((move, ply) => ({ actor: ply % 2, move })),
  };
  await openFile(page, 'tictactoe', JSON.stringify(record));
  await openReview(page);
  await expect(page.getByRole('rowheader').first()).toHaveText('X');
});
