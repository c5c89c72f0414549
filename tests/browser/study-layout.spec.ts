// What a study shows on screens of each size and direction, and the engine's figures.

import type { Page } from '@playwright/test';
import { button, expect, openBoard, PHONE, test } from './fixtures';
import { currentMove, move } from './study-parts';

const LONG_OPENING = '/#/link/chess?moves=e4+c5+Nf3+Nc6+Bb5+g6+d4+Bg7+dxc5&analyse';

/** The tools whose top edge is under something else, or whose bottom edge is off the screen. */
const coveredTools = (page: Page) =>
  page.locator('.toolbar button:visible').evaluateAll((tools) =>
    tools.flatMap((tool) => {
      const { x, y, width, bottom } = tool.getBoundingClientRect();
      const found = (tool.getRootNode() as ShadowRoot).elementFromPoint(x + width / 2, y + 1);
      return tool.contains(found) && bottom <= innerHeight ? [] : [tool.textContent];
    }),
  );

test('Notes leaves the engine in view on a large screen', async ({ page }) => {
  await page.goto(LONG_OPENING);
  await button(page, 'Notes').click();
  await expect(page.locator('.note-editor')).toBeInViewport({ ratio: 1 });
  await expect(page.locator('.engine')).toBeInViewport({ ratio: 1 });
});

test('in Arabic the moves, their buttons and their keys run from left to right', async ({
  page,
}) => {
  await openBoard(page, { game: 'chess', mode: 'study', moves: 'e4 e5', lang: 'ar' });
  const left = async (selector: string) => (await page.locator(selector).boundingBox()).x;
  expect(await left('.move:has-text("e4")')).toBeLessThan(await left('.move:has-text("e5")'));
  expect(await left('[data-tool=back]')).toBeLessThan(await left('[data-tool=forward]'));
  await move(page, 'e4').click();
  await page.keyboard.press('ArrowRight');
  await expect(currentMove(page)).toHaveText('e5');
  await page.locator('[data-tool=analysis]').click();
  await expect(page.locator('.continuation').first()).toHaveCSS('direction', 'ltr');
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('nothing covers the toolbar, with an opening whose name needs two lines', async ({
    page,
  }) => {
    await page.goto(LONG_OPENING);
    await expect(page.locator('.opening')).toContainText('Rossolimo Attack, Fianchetto Variation');
    const sizes = [PHONE.viewport, { width: 640, height: 360 }];
    for (const shown of ['ply-move-tree', '.note-editor']) {
      if (shown === '.note-editor') await button(page, 'Notes').tap();
      for (const size of sizes) {
        await page.setViewportSize(size);
        await expect(page.locator(shown)).toBeInViewport({ ratio: 1 });
        expect(await coveredTools(page)).toEqual([]);
      }
    }
    await page.setViewportSize({ width: 640, height: 240 });
    expect(await coveredTools(page)).toEqual([]);
  });

  for (const [game, moves] of [
    ['four-in-a-row', '4+4+5+3'],
    ['gomoku', 'h8+h10+h9+i9+g8'],
  ]) {
    test(`${game}: the best move has one figure on the board, its button and the bar`, async ({
      page,
    }) => {
      await page.goto(`/#/link/${game}?moves=${moves}&analyse`);
      await expect(page.locator('.engine li').nth(2)).toBeInViewport({ ratio: 1 });
      // The figures are read at one moment, because the search goes on.
      const [line, bar, board] = await page
        .locator('ply-table')
        .evaluate((table) =>
          ['.lead', '.evaluation b', '[data-move-value]'].map((selector) =>
            Array.from(table.querySelectorAll(selector), (one) => one.textContent.replace('%', '')),
          ),
        );
      expect(board[0]).toBe(line[0]);
      expect(bar[moves.split('+').length % 2]).toBe(line[0]);
    });
  }

  test('a roll is not offered as a best line', async ({ page }) => {
    await page.goto('/#/link/ludo?seats=2&analyse');
    await expect(page.locator('.engine .reason')).toBeVisible();
    await expect(page.locator('.engine li')).toHaveCount(0);
  });
});
