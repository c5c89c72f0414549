// Where the seats, the board and the controls are.

import type { Locator, Page } from '@playwright/test';
import { GAMES } from '../support/games';
import {
  announcements,
  button,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  openBoard,
  PHONE,
  resign,
  square,
  test,
} from './fixtures';

const boxOf = async (element: Locator) => {
  const { x, y, width, height } = await element.boundingBox();
  return { left: x, top: y, right: x + width, bottom: y + height, width, height };
};
const seat = (page: Page, index: number) => page.locator(`.player[data-seat="${index}"]`);
const stage = (page: Page) => boxOf(page.locator('.stage'));

/** "far" for a seat just above the board, and "near" for one just below it. */
async function sideOf(page: Page, index: number): Promise<string> {
  const [board, card] = [await stage(page), await boxOf(seat(page, index))];
  const gaps = { far: board.top - card.bottom, near: card.top - board.bottom };
  return Object.entries(gaps).find(([, gap]) => gap >= 0 && gap < 16)?.[0] ?? 'elsewhere';
}

const sidesOf = (page: Page, count = 2) =>
  expect.poll(() => Promise.all(Array.from({ length: count }, (_, index) => sideOf(page, index))));

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const game of GAMES) {
    test(`${game}: the board has the width, or on its side the height, beside five tools`, async ({
      page,
    }) => {
      await page.goto(`/#/play/${game}`);
      await expect(headline(page)).toHaveText('Your turn');
      const controls = page.locator('ply-table :is(a, button):not(.stage *, .status *):visible');
      const labels = ['Games', 'Undo', 'Hint', 'Moves', 'Menu'];
      await expect(controls).toHaveText(labels);
      const upright = await stage(page);
      expect(Math.min(upright.width, upright.height)).toBeGreaterThan(348);
      expect([await sideOf(page, 0), await sideOf(page, 1)]).toEqual(['near', 'far']);

      await page.setViewportSize({ width: 640, height: 360 });
      await expect(controls).toHaveText(labels);
      await expect.poll(async () => (await stage(page)).height).toBe(352);
    });
  }

  test('the seats turn with the board, with their clocks and captures', async ({ page }) => {
    const opening = 'e4 d5 exd5 Qxd5 Nc3 Nf6 Nxd5';
    await openBoard(page, { game: 'chess', seats: 'bot:1,human', clock: '5+0', moves: opening });
    await sidesOf(page).toEqual(['far', 'near']);
    await expect(seat(page, 0).getByRole('img', { name: /more: white queen/ })).toHaveText('+9');
    await expect(seat(page, 1).getByRole('timer')).toBeVisible();
    await fromMenu(page, 'Flip the board');
    await sidesOf(page).toEqual(['near', 'far']);
  });

  test('in ludo each sits at their yard, and six seats share the two sides', async ({ page }) => {
    await openBoard(page, { game: 'ludo', seats: Array(4).fill('human').join() });
    await sidesOf(page, 4).toEqual(['near', 'far', 'far', 'near']);
    const lefts = await Promise.all([0, 1, 2, 3].map((index) => boxOf(seat(page, index))));
    expect(lefts.map(({ right }) => right < 181)).toEqual([true, true, false, false]);
    await openBoard(page, { game: 'estates', seats: Array(6).fill('human').join() });
    await sidesOf(page, 6).toEqual(['near', 'far', 'far', 'far', 'near', 'near']);
  });

  test('the move list opens on request, and the menu has the other tools', async ({ page }) => {
    await openBoard(page, { game: 'tictactoe', seats: 'human,human' });
    for (const name of ['a1', 'b2']) await square(page, name).tap();
    await expect(moves(page).first()).toBeHidden();
    const board = await stage(page);
    await button(page, 'Moves').tap();
    await moves(page).first().tap();
    await expect(square(page, 'b2')).toHaveAccessibleName('b2, empty');
    await button(page, 'Moves').tap();
    await expect(square(page, 'b2')).toHaveAccessibleName('b2, O');
    await expect(moves(page).first()).toBeHidden();

    await button(page, 'Undo').tap();
    await expect(moves(page)).toHaveCount(1);
    await fromMenu(page, 'Redo');
    await expect(moves(page)).toHaveCount(2);
    expect(await stage(page)).toEqual(board);
    await fromMenu(page, 'Restart');
    await expect(moves(page)).toHaveCount(0);
  });

  test('a win is celebrated beside the board, which stays where it is', async ({ page }) => {
    await openBoard(page, { game: 'tictactoe', seats: 'human,human', moves: 'a1 b1 a2 b2' });
    await expect(headline(page)).toHaveText('X’s turn');
    const board = await stage(page);
    await square(page, 'a3').tap();
    const card = page.locator('.status.ended');
    await expect(card.locator('.avatar')).toBeVisible();
    await expect(card.locator('.primary')).toHaveText('Next round');
    await expect(page.locator('.confetti')).toHaveCount(1);
    await expectAccessible(page);
    expect(await stage(page)).toEqual(board);
    expect((await boxOf(card)).top).toBeGreaterThan(board.bottom);
  });

  test('a loss is not celebrated', async ({ page }) => {
    await openBoard(page, { game: 'tictactoe', seats: 'human,bot:max', moves: 'a1 b2 c1 b1' });
    await square(page, 'a2').tap();
    await expect(announcements(page)).toContainText('wins');
    await expect(page.locator('.status.ended')).toBeVisible();
    await expect(page.locator('.confetti')).toHaveCount(0);
  });
});

test('in a column of 700 px the board gets more than 450', async ({ page, embed }) => {
  await embed('<div style="width: 700px"><ply-board game="chess" seats="human,human"></ply-board>');
  expect((await boxOf(page.locator('.chess-board'))).width).toBeGreaterThan(450);
});

test.describe('on a tablet', () => {
  test.use({ ...PHONE, viewport: { width: 820, height: 1180 } });

  test('two people sit face to face, and stay in their places for the next round', async ({
    page,
  }) => {
    await openBoard(page, { game: 'chess', seats: 'human,human' });
    await fromMenu(page, 'Sit face to face');
    await expect(seat(page, 1)).toHaveCSS('rotate', '180deg');
    await expect(seat(page, 0)).toHaveCSS('rotate', 'none');
    await expect(page.locator('.far-status')).toContainText('White’s turn');
    await expect(page.locator('[data-piece=e8] .chess-turned')).toHaveCount(1);
    await expect(page.locator('.chess-turned')).toHaveCount(16);
    await expectAccessible(page);

    for (const name of 'f2 f3 e7 e5 g2 g4 d8 h4'.split(' ')) {
      await square(page, name).and(page.locator('.target')).tap();
    }
    // Restart adds the win to the tally, and nobody changes sides.
    await button(page, 'Restart').tap();
    await expect(seat(page, 1).locator('.wins .unseen')).toHaveText('1 win');
    await sidesOf(page).toEqual(['near', 'far']);
    await resign(page);
    await button(page, 'Next round').tap();
    // The winner sat on the far side, and now has White.
    await expect(page.locator('.player.far .wins .unseen')).toHaveText('2 wins');
    await sidesOf(page).toEqual(['far', 'near']);
    await page.reload();
    await sidesOf(page).toEqual(['far', 'near']);
    await fromMenu(page, 'Sit side by side');
    await expect(page.locator('.chess-turned, .far-status')).toHaveCount(0);
  });

  test('one person against the computer is not turned round', async ({ page }) => {
    await openBoard(page, { game: 'chess', seats: 'human,human' });
    await fromMenu(page, 'Sit face to face');
    await expect(page.locator('.far-status')).toBeVisible();
    await openBoard(page, { game: 'chess', seats: 'human,bot:1' });
    await expect(headline(page)).toHaveText('Your turn');
    await expect(page.locator('.chess-turned, .far-status')).toHaveCount(0);
  });
});

test('low time is seen, heard and announced once', async ({ page }) => {
  await page.clock.install();
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    Object.assign(window, { tones: 0 });
    OscillatorNode.prototype.start = function (when) {
      Object.assign(window, { tones: Reflect.get(window, 'tones') + 1 });
      start.call(this, when);
    };
  });
  await openBoard(page, { game: 'tictactoe', seats: 'human,human', clock: '8+0' });
  for (const name of ['a1', 'b1']) await square(page, name).click();
  await expect(seat(page, 0).locator('.running')).toBeVisible();
  await page.clock.fastForward('06:00');
  await expect(seat(page, 0).getByRole('timer')).toHaveText(/^1:\d\d/);
  await expect(page.locator('.low')).toHaveCount(0);
  const tones = await page.evaluate<number>('tones');

  await page.clock.fastForward('01:01');
  await expect(seat(page, 0).locator('.low')).toBeVisible();
  await expect.poll(() => page.evaluate('tones')).toBe(tones + 3);
  await page.clock.runFor(3000);
  await expect(announcements(page).getByText('X is low on time.')).toHaveCount(1);
  expect(await page.evaluate('tones')).toBe(tones + 3);
  await expectAccessible(page);
});
