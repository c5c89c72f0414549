// The helper, which asks "are you sure?" before a blunder.

import type { Page } from '@playwright/test';
import {
  announcements,
  button,
  detail,
  expect,
  expectAccessible,
  headline,
  moves,
  PHONE,
  slowBots,
  square,
  test,
} from './fixtures';
import { secondTab } from './online';
import { mark, storedGame, storedRows } from './storage';

const QUESTION = 'Bo, are you sure?';

async function fromMenu(page: Page, item: string | RegExp) {
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), item).click();
}

/** Ada and Bo play tic-tac-toe, and only Bo has the helper. */
async function startWithHelper(page: Page, squares: string) {
  await page.goto('/#/setup/tictactoe/together');
  for (const [seat, name] of ['Ada', 'Bo'].entries()) {
    await page.locator('.seat-name').nth(seat).fill(name);
    await page.locator('.seat-name').nth(seat).blur();
  }
  await page.getByRole('switch', { name: 'Helper for Bo' }).check();
  await button(page, 'Start').click();
  await mark(page, squares);
}

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a blunder is asked about once, and marks the game for that person alone', async ({
    page,
  }) => {
    await startWithHelper(page, 'a1 b2 a2 c3');
    await expect(headline(page)).toHaveText(QUESTION);
    await expect(detail(page)).toHaveText('You could lose on the next move.');
    await expect(announcements(page)).toContainText(QUESTION);
    await expectAccessible(page);
    await button(page, 'Take it back').dblclick();
    await expect(moves(page)).toHaveText(['a1', 'b2', 'a2']);

    await mark(page, 'c3 a3');
    await expect(headline(page)).toHaveText('Ada wins');
    const { record } = await storedGame(page, 5);
    expect(record.help).toEqual([
      { hints: 0, analyses: 0, undos: 0 },
      { hints: 0, analyses: 0, undos: 0, helper: true },
    ]);
    const results = await storedRows(page, 'results');
    expect(results.map(({ outcome, helped }) => `${outcome} ${helped}`).sort()).toEqual([
      'lost true',
      'won false',
    ]);

    await button(page, 'Next round').click();
    await page.reload();
    await button(page, 'Menu').click();
    await expect(button(page, 'Turn the helper on for Ada')).toBeVisible();
    await button(page, 'Turn the helper off for Bo').click();
    await page.goto('/#/setup/tictactoe/together');
    await expect(page.getByRole('switch', { name: 'Helper for Bo' })).not.toBeChecked();
  });
});

test('undo, a reload and a second tab during the question only take the move back', async ({
  page,
}) => {
  await startWithHelper(page, 'a1 b2 a2');
  const interruptions = {
    c3: () => button(page, 'Undo').click(),
    c2: () => page.reload(),
    c1: async () => expect(moves(await secondTab(page))).toHaveCount(3),
  };
  for (const [name, interrupt] of Object.entries(interruptions)) {
    await mark(page, name);
    await expect(headline(page)).toHaveText(QUESTION);
    await interrupt();
    await expect(headline(page)).toHaveText('Bo’s turn');
    await expect(moves(page)).toHaveText(['a1', 'b2', 'a2']);
  }
  await page.bringToFront();
  await mark(page, 'b1');
  await button(page, 'Play it').dblclick();
  await expect(headline(page)).toHaveText('Ada’s turn');
  expect((await storedGame(page, 4)).record.entries.at(-1)).toBe('1 b1');
});

test('the move shows before it is checked, and neither the bot nor the page hears of it', async ({
  page,
  embed,
}) => {
  await embed('<ply-board game="chess" seats="human,bot:1" moves="e4 d6"></ply-board>');
  await page.evaluate(`window.heard = [];
    document.addEventListener('ply-move', ({ detail }) => heard.push(detail.move))`);
  await fromMenu(page, 'Turn the helper on');
  for (const name of ['d1', 'g4']) await square(page, name).click();
  await expect(square(page, 'g4')).toHaveAccessibleName(/queen/);
  await expect(detail(page)).toHaveText('Your queen could be taken.');
  await page.waitForTimeout(500);
  await expect(moves(page)).toHaveCount(3);
  expect(await page.evaluate('heard')).toEqual([]);
  await button(page, 'Play it').click();
  await expect(moves(page)).toHaveCount(4);
  expect(await page.evaluate('heard.length')).toBe(2);
});

test('no clock runs during the check, and the person’s own runs during the question', async ({
  page,
  embed,
}) => {
  const search = await slowBots(page);
  await embed('<ply-board game="tictactoe" seats="human,human" clock="1+0"></ply-board>');
  await mark(page, 'a1 b2 a2');
  await fromMenu(page, 'Turn the helper on for O');
  await page.clock.install();
  await mark(page, 'c3');
  await page.clock.fastForward(120_000);
  await expect(moves(page)).toHaveCount(4);
  await expect(async () => {
    await search.release();
    await expect(headline(page)).toHaveText('O, are you sure?', { timeout: 100 });
  }).toPass();
  await page.clock.runFor(61_000);
  await expect(headline(page)).toHaveText('X wins');
  await expect(square(page, 'c3')).toHaveAccessibleName(/empty/);
});

test('there is no helper where the coach is off', async ({ page, embed }) => {
  await embed('<ply-board game="tictactoe" coach="off"></ply-board>');
  await expect(button(page, 'Start')).toBeVisible();
  await expect(page.getByRole('switch', { name: /Helper/ })).toHaveCount(0);
  await button(page, 'Start').click();
  await button(page, 'Menu').click();
  await expect(button(page, 'Settings')).toBeVisible();
  await expect(button(page, /helper/)).toHaveCount(0);
});
