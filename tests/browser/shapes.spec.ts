// Arrows and circles that a person draws on a board.

import type { Page } from '@playwright/test';
import {
  announcements,
  button,
  expect,
  fromMenu,
  moves,
  openBoard,
  PHONE,
  square,
  test,
} from './fixtures';
import { centreOf } from './taps';

const arrows = (page: Page) => page.locator('ply-marks .arrow.shape');
const circles = (page: Page) => page.locator('ply-marks circle.shape');

async function drawWithMouse(page: Page, from: string, to: string) {
  await square(page, from).hover();
  await page.mouse.down({ button: 'right' });
  await square(page, to).hover();
  await page.mouse.up({ button: 'right' });
}

for (const game of ['tictactoe', 'four-in-a-row', 'ultimate', 'gomoku', 'chess']) {
  test(`${game}: the other button draws and rubs out, and the main one clears`, async ({
    page,
  }) => {
    await openBoard(page, { game, seats: 'human,human' });
    await drawWithMouse(page, 'a1', 'c3');
    await drawWithMouse(page, 'b2', 'b2');
    await expect(arrows(page)).toHaveClass(/green/);
    await expect(circles(page)).toHaveCount(1);
    await drawWithMouse(page, 'b2', 'b2');
    await expect(circles(page)).toHaveCount(0);
    await page.keyboard.down('Shift');
    await drawWithMouse(page, 'a1', 'c3');
    await page.keyboard.up('Shift');
    await expect(arrows(page)).toHaveClass(/red/);
    await expect(moves(page)).toHaveCount(0);
    await square(page, 'b2').click();
    await expect(arrows(page)).toHaveCount(0);
  });
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the pen draws with a finger or the keyboard, and plays nothing', async ({ page }) => {
    await openBoard(page, { game: 'chess', seats: 'human,human' });
    await fromMenu(page, 'Arrows and circles');
    await button(page, 'Done').waitFor();
    const devtools = await page.context().newCDPSession(page);
    for (const [type, ...names] of [
      ['touchStart', 'e2'],
      ['touchMove', 'e3'],
      ['touchMove', 'e4'],
      ['touchEnd'],
    ] as const) {
      const touchPoints = await Promise.all(
        names.map((name: string) => centreOf(square(page, name))),
      );
      await devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
    }
    await square(page, 'd5').tap();
    await square(page, 'g1').press('Enter');
    await page.keyboard.press('ArrowUp');
    await page.keyboard.press('Enter');
    await expect(arrows(page)).toHaveCount(2);
    await expect(circles(page)).toHaveCount(1);
    await expect(announcements(page)).toContainText('An arrow from e2 to e4.');
    await expect(moves(page)).toHaveCount(0);

    await button(page, 'Done').tap();
    await expect(arrows(page)).toHaveCount(2);
    for (const name of ['e2', 'e4']) await square(page, name).tap();
    await expect(moves(page)).toHaveText(['e4']);
    await expect(arrows(page)).toHaveCount(0);
  });
});

test('the keyboard is told what the pen does, and a move puts the pen down', async ({ page }) => {
  await openBoard(page, { game: 'tictactoe', seats: 'human,human' });
  await fromMenu(page, 'Arrows and circles');
  for (const said of ['From b2.', 'A circle on b2.', 'From b2.', 'Rubbed out.']) {
    await square(page, 'b2').dispatchEvent('click');
    await expect(announcements(page).locator('p').last()).toContainText(said);
  }
  await square(page, 'b2').press('1');
  await expect(moves(page)).toHaveCount(1);
  await expect(button(page, 'Done')).toHaveCount(0);
});

test('the pen does not hide the result', async ({ page }) => {
  await page.clock.install();
  await openBoard(page, { game: 'tictactoe', seats: 'human,human', clock: '1', moves: 'a1 b1' });
  await fromMenu(page, 'Arrows and circles');
  await expect(button(page, 'Done')).toBeVisible();
  await page.clock.fastForward(120_000);
  await expect(button(page, 'Next round')).toBeVisible();
});
