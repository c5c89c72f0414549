// The computer's characters: the ladder, its stars, and what the characters say.

import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, headline, resign, square, test } from './fixtures';
import { addPerson, go, storedGame, storedRows } from './storage';

const names = (page: Page) => page.locator('.player .name');
const remark = (page: Page) => page.locator('.reaction');
const note = (page: Page) => page.locator('.status .note');
const opponent = (page: Page, name: string) =>
  page.getByRole('radio', { name: new RegExp(`^${name},`) });

async function start(page: Page, game: string, name: string) {
  await page.goto(`/#/setup/${game}/computer`);
  await opponent(page, name).check();
  await button(page, 'Start').click();
  await expect(names(page).nth(1)).toHaveText(name);
}

/** Ends the game on the page with the bot's resignation, which no bot ever makes by itself. */
const makeBotResign = (page: Page) =>
  page.locator('ply-table').evaluate((view) => {
    const { table } = (view as unknown as { session: { table: PlayableTable } }).session;
    table.playTimed({ actor: 1, move: 'resign' });
  });

interface PlayableTable {
  playTimed(entry: { actor: number; move: string }): void;
}

test('an unaided win earns a star, and leads to the next opponent', async ({ page }) => {
  await start(page, 'chess', 'Mo');
  await expect(page.locator('.player .role').nth(1)).toHaveText('Novice · 800');
  await expect(remark(page)).toHaveText('Mm? Oh, hello there.');
  await makeBotResign(page);
  await expect(note(page)).toHaveText('You earn a star!');
  await expect(page.locator('.status .primary')).toHaveText('Play Bram');
  await expect(button(page, 'Next round')).toBeVisible();
  await expect(page.locator('.player [data-character=mo]')).toHaveAttribute('data-mood', 'worried');
  await expectAccessible(page);

  await page.reload();
  await expect(page.getByRole('img', { name: 'Stars earned: 1' })).toBeVisible();
  await button(page, 'Play Bram').click();
  await expect(names(page).nth(1)).toHaveText('Bram');
  expect((await storedGame(page, 0)).record.seats[1]).toEqual({
    player: 'bot:2',
    character: 'bram',
  });

  await go(page, '#/');
  await page.getByRole('link', { name: 'Play Chess' }).click();
  await expect(names(page).nth(1)).toHaveText('Bram');

  await go(page, '#/results');
  await expect(
    page.getByRole('listitem').filter({ hasText: 'Mo' }).getByRole('img').first(),
  ).toHaveAccessibleName('Stars: 1 of 3');
  await expectAccessible(page);
  await page.goto('/#/setup/chess/computer');
  await expect(opponent(page, 'Bram')).toBeChecked();
  await expect(opponent(page, 'Bram')).toHaveAccessibleName(
    'Bram, Novice · 800, Attacks, Stars: 0 of 3, Next',
  );
  await expectAccessible(page);
});

test('stars and the last setup belong to whoever is seated', async ({ page }) => {
  await page.goto('/');
  await addPerson(page, 'Dad', 'Mia');
  const seatMia = () => page.getByRole('combobox').first().selectOption({ label: 'Mia' });
  await page.goto('/#/setup/tictactoe/computer');
  await seatMia();
  await opponent(page, 'Pip').check();
  await button(page, 'Start').click();
  await expect(names(page)).toHaveText(['Mia', 'Pip']);
  await makeBotResign(page);
  await expect(note(page)).toHaveText('You earn a star!');

  await go(page, '#/');
  await page.getByRole('link', { name: 'Play Tic-tac-toe' }).click();
  await expect(names(page).first()).toHaveText('Dad');
  await page.goto('/#/setup/tictactoe/computer');
  await expect(opponent(page, 'Pip')).toHaveAccessibleName(/Stars: 0 of 3/);
  await seatMia();
  await expect(opponent(page, 'Pip')).toHaveAccessibleName(/Stars: 1 of 3/);
});

test('a helped win says why it has no star', async ({ page }) => {
  await start(page, 'tictactoe', 'Pip');
  await button(page, 'Hint').click();
  await expect(page.locator('ply-marks')).toBeAttached();
  await makeBotResign(page);
  await expect(note(page)).toContainText('Win without help for a star.');
  await expect(page.locator('.status .primary')).toHaveText('Next round');
  await expect(page.locator('.earned')).toHaveCount(0);
});

test('old results count, and three losses in a row offer an easier opponent', async ({ page }) => {
  await start(page, 'tictactoe', 'Tuli');
  const { profile } = await storedGame(page, 0);
  const old = { profile, game: 'tictactoe', level: 2, levelName: 'medium' };
  await storedRows(
    page,
    'results',
    ['won', 'lost'].map((outcome, index) => ({ ...old, id: `old${index}`, outcome })),
  );
  await page.reload();
  await resign(page);
  await expect(note(page)).toContainText('Good try.');
  await expect(button(page, 'Play Pip')).toHaveCount(0);
  await button(page, 'Next round').click();
  await resign(page);
  await expect(note(page)).toContainText('Tuli is tough.');
  await expect(page.locator('.status .primary')).toHaveText('Next round');
  await button(page, 'Play Pip').click();
  await expect(names(page).filter({ hasText: 'Pip' })).toBeVisible();
  await page.goto('/#/setup/tictactoe/computer');
  await expect(opponent(page, 'Tuli')).toHaveAccessibleName(/Stars: 1 of 3/);
});

test('bots of one level are different characters, and a typed name wins', async ({ page }) => {
  await page.goto('/#/setup/ludo/computer');
  await opponent(page, 'Tuli').focus();
  await page.keyboard.press('ArrowRight');
  await expect(opponent(page, 'Bram')).toBeChecked();
  await page.locator('.seat-name').nth(3).fill('Robo');
  await button(page, 'Start').click();
  await expect(names(page)).toHaveText(['Red', 'Bram', 'Tuli', 'Robo']);
});

test.describe('a capture', () => {
  const board = `<ply-board game="chess" seats="human,bot:kato" position="r3k3/8/8/8/8/8/7P/R3K3 w - - 0 9"></ply-board>`;
  async function capture(page: Page) {
    await square(page, 'a1').click();
    await square(page, 'a8').click();
    await expect(square(page, 'a8')).toHaveAccessibleName(/white rook/);
    await expect(headline(page)).toHaveText('Your turn');
  }

  test('gets a remark, which goes away', async ({ page, embed }) => {
    await embed(board);
    await capture(page);
    await expect(page.getByRole('log')).toContainText('Kato: “Ow, my tail!”');
    await expect(remark(page)).toHaveText('Ow, my tail!');
    await expect(remark(page)).toHaveCount(0, { timeout: 10_000 });
  });

  test.describe('with remarks turned off', () => {
    test.use({ settings: { speed: 'instant', reactions: false } });

    test('gets none', async ({ page, embed }) => {
      await embed(board);
      await capture(page);
      await expect(page.getByRole('log')).not.toContainText('Kato: “');
      await expect(remark(page)).toHaveCount(0);
    });
  });
});
