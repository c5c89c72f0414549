import type { Page } from '@playwright/test';
import { button, expect, headline, moves, square, test } from './fixtures';

const sheet = (page: Page) => page.getByRole('dialog');
const playLink = (page: Page) => page.getByRole('link', { name: 'Play Tic-tac-toe' });
const goBack = (page: Page) => page.evaluate(() => history.back());
const goForward = (page: Page) => page.evaluate(() => history.forward());

/** Opens a game from the gallery, and plays a move. */
async function startGame(page: Page) {
  await page.goto('/');
  await playLink(page).click();
  await square(page, 'b2').click();
  await expect(moves(page)).toHaveCount(2);
}

async function openMenu(page: Page) {
  await button(page, 'Menu').click();
  await expect(sheet(page)).toBeVisible();
}

test('Back closes the sheet, and then leaves the game', async ({ page }) => {
  await startGame(page);
  const address = page.url();
  await page.locator('ply-table').evaluate((table) => table.setAttribute('data-same', ''));
  for (const item of ['Rules', 'Settings']) {
    await openMenu(page);
    await button(sheet(page), item).click();
    await goBack(page);
    await expect(sheet(page)).toHaveCount(0);
    await expect(button(page, 'Menu')).toBeFocused();
  }
  await expect(page.locator('ply-table[data-same]')).toBeVisible();
  expect(page.url()).toBe(address);
  await goBack(page);
  await expect(playLink(page)).toBeVisible();
});

test('Back closes a sheet of the gallery', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Settings').click();
  await expect(sheet(page)).toBeVisible();
  await goBack(page);
  await expect(sheet(page)).toHaveCount(0);
  await expect(playLink(page)).toBeVisible();
});

test('sheets that were closed, also by a reload, cost no press of Back', async ({ page }) => {
  await startGame(page);
  await openMenu(page);
  await button(page, 'Close').click();
  await openMenu(page);
  await page.keyboard.press('Escape');
  await goBack(page);
  await expect(playLink(page)).toBeVisible();

  await goForward(page);
  await openMenu(page);
  await page.reload();
  await expect(moves(page)).toHaveCount(2);
  await goBack(page);
  await expect(playLink(page)).toBeVisible();
});

test('after a link out of a sheet, Back and Forward take one press for each page', async ({
  page,
}) => {
  await startGame(page);
  await openMenu(page);
  await button(page, 'Play online').click();
  await expect(button(page, 'Create table')).toBeVisible();
  await goBack(page);
  await expect(moves(page)).toHaveCount(2);
  await expect(sheet(page)).toHaveCount(0);
  await goBack(page);
  await expect(playLink(page)).toBeVisible();
  await goForward(page);
  await expect(moves(page)).toHaveCount(2);
  await goForward(page);
  await expect(page).toHaveURL(/invite/);
});

test('a game that was started from a sheet keeps its address through Back', async ({ page }) => {
  await startGame(page);
  const oldAddress = page.url();
  await openMenu(page);
  await button(page, 'New game').click();
  await button(page, 'Start').click();
  await expect(moves(page)).toHaveCount(0);
  await square(page, 'a1').click();
  await expect(moves(page)).toHaveCount(2);
  await expect(page).not.toHaveURL(oldAddress);
  const address = page.url();
  await openMenu(page);
  await goBack(page);
  await expect(sheet(page)).toHaveCount(0);
  expect(page.url()).toBe(address);
  await expect(moves(page).first()).toHaveText('a1');
  await page.reload();
  await expect(moves(page).first()).toHaveText('a1');
});

test('Back leaves the setup page, which has nothing behind it', async ({ page }) => {
  await page.goto('/#/results');
  await page.goto('/#/setup/tictactoe');
  await button(page, 'Start').waitFor();
  await goBack(page);
  await expect(page).toHaveURL(/results/);
});

test('an embedded board leaves its page’s history alone, and obeys a close request', async ({
  page,
  embed,
}) => {
  await embed(
    '<button>Outside</button><ply-board game="tictactoe" seats="human,human"></ply-board>',
  );
  await expect(headline(page)).toHaveText('X’s turn');
  const readHistory = () => page.evaluate(() => [history.length, history.state, location.href]);
  await page.evaluate(() => history.replaceState({ own: 1 }, ''));
  const before = await readHistory();
  await square(page, 'a1').click();
  await page.keyboard.press('Escape');
  await expect(sheet(page)).toBeVisible();
  expect(await readHistory()).toEqual(before);
  // An Escape that no element handles is the same close request as Android's Back.
  await button(page, 'Outside').focus();
  await page.keyboard.press('Escape');
  await expect(sheet(page)).toHaveCount(0);
  expect(await readHistory()).toEqual(before);
});
