// An online table before its start, and games that end before they are under way.

import type { Locator, Page } from '@playwright/test';
import { button, detail, expect, expectAccessible, headline, moves, PHONE } from './fixtures';
import { homeUrl, playSquares, sitDown, test } from './online';

const TIMED = { game: 'tictactoe', clock: '10+0' };
const players = (page: Page) => page.getByRole('list', { name: 'Players' });
const status = (page: Page) => page.locator('.lobby').getByRole('status');

const boxOf = (locator: Locator) =>
  locator.evaluate((element) => {
    const { left, top, right, bottom } = element.getBoundingClientRect();
    return { left, top, right, bottom };
  });

async function createTable(page: Page): Promise<string> {
  await page.getByLabel('Your name').fill('Ada');
  await button(page, 'Create table').click();
  await button(page, 'Copy link').waitFor();
  return page.url();
}

test('the host frees a seat, which only a tap takes again, and starts when ready', async ({
  host,
  person,
}) => {
  const ada = await person(`${homeUrl(host.port)}#/invite/tictactoe`, PHONE);
  const link = await createTable(ada);
  const bo = await sitDown(await person(link), 'Bo');
  await expect(status(bo)).toHaveText('Waiting for the host to start');
  await expect(ada).toHaveTitle(/Ready to start/);
  await expect(button(bo, /Start|Close table|Free the seat/)).toHaveCount(0);
  await expectAccessible(ada);

  await button(ada, 'Free the seat of Bo').click();
  await expect(bo.getByRole('alert')).toHaveText('The host has freed your seat.');
  await expectAccessible(bo);
  await bo.reload();
  await sitDown(bo, 'Bo');

  await bo.goto('about:blank');
  await expect(players(ada)).toContainText('Away');
  await button(ada, 'Free the seat of Bo').click();
  await expect(players(ada)).toContainText('Free seat');
  await bo.goto(homeUrl(host.port));
  await bo.getByRole('link', { name: /The host has freed your seat/ }).click();
  await expect(bo.getByRole('alert')).toHaveText('The host has freed your seat.');
  await expect(players(ada)).toContainText('Free seat');

  await sitDown(bo, 'Bo');
  await button(ada, 'Start the game').click();
  await playSquares([ada, bo], 'b2 a1');
  await expect(moves(ada)).toHaveCount(2);
});

test('a table does not start while its host is away, and its people are told when it is closed', async ({
  host,
  person,
}) => {
  const ada = await person(`${homeUrl(host.port)}#/invite/tictactoe`);
  const link = await createTable(ada);
  await ada.goto('about:blank');
  const bo = await sitDown(await person(link), 'Bo');
  await expect(status(bo)).toContainText('The host is away');

  await ada.goto(link);
  await expect(status(bo)).toHaveText('Waiting for the host to start');
  await button(ada, 'Close table').click();
  await expectAccessible(ada);
  await button(ada, 'Yes').click();
  await expect(ada.getByRole('link', { name: 'Play online' })).toBeVisible();
  await expect(bo.getByRole('alert')).toContainText('The host has closed this table');
  await bo.reload();
  await expect(bo.getByRole('alert')).toContainText('The host has closed this table');
  await expectAccessible(bo);
});

test('a host who only watches starts the game', async ({ host, person }) => {
  const ada = await person(`${homeUrl(host.port)}#/invite/tictactoe`);
  await ada.getByRole('combobox').first().selectOption({ label: 'A guest' });
  const link = await createTable(ada);
  const bo = await sitDown(await person(link), 'Bo');
  const cy = await sitDown(await person(link), 'Cy');
  await button(ada, 'Start the game').click();
  await playSquares([bo, cy], 'b2');
  await expect(detail(ada)).toHaveText('You are watching');
});

test('a private game over days may start without its host', async ({ host, person }) => {
  const ada = await person(`${homeUrl(host.port)}#/invite/tictactoe`);
  const choice = ada.getByRole('switch', { name: /Start when everyone has come/ });
  await ada.getByRole('radio', { name: '30 sec' }).check();
  await expect(choice).toBeHidden();
  await ada.getByRole('radio', { name: '1 day' }).check();
  await choice.check();
  const link = await createTable(ada);
  await ada.close();
  const bo = await sitDown(await person(link), 'Bo');
  await expect(headline(bo)).toHaveText('Ada’s turn');
});

test('a game whose opponent never came can be aborted, and not claimed', async ({ table }) => {
  const [ada, bo] = await table(TIMED, 'Ada', 'Bo');
  await ada.close();
  await expect(detail(bo)).toHaveText('Ada has gone');
  await expect(button(bo, 'Claim win')).toHaveCount(0);
  await button(bo, 'Abort').click();
  await button(bo, 'Yes').click();
  await expect(headline(bo)).toHaveText('No result');
  await expect(detail(bo)).toHaveText('called off by you');
});

test('the menu has Abort until both have moved, and Resign once someone has', async ({ table }) => {
  const [ada, bo] = await table(TIMED, 'Ada', 'Bo');
  await button(ada, 'Menu').click();
  const endings = button(ada, /^(Abort|Resign)$/);
  await expect(endings).toHaveText(['Abort']);
  await button(ada, 'Close').click();
  await playSquares([ada], 'b2');
  await button(ada, 'Menu').click();
  await expect(endings).toHaveText(['Abort', 'Resign']);
  await playSquares([bo], 'a1');
  await expect(endings).toHaveText(['Resign']);
});

test('a person whose seat was freed is told after the game has started', async ({
  host,
  person,
}) => {
  const ada = await person(`${homeUrl(host.port)}#/invite/tictactoe`);
  const bo = await sitDown(await person(await createTable(ada), PHONE), 'Bo');
  await bo.goto('about:blank');
  await button(ada, 'Free the seat of Bo').click();
  await button(ada, 'Start with a bot').click();
  await headline(ada).waitFor();
  await bo.goto(homeUrl(host.port));
  await bo.getByRole('link', { name: /freed your seat.*started without you/ }).click();
  await expect(detail(bo)).toHaveText(
    'The host has freed your seat. The game started without you.',
  );
});

test('a tap on Start the game starts no bot when the guest has just left', async ({
  host,
  person,
}) => {
  const ada = await person(`${homeUrl(host.port)}#/invite/tictactoe`, PHONE);
  const bo = await sitDown(await person(await createTable(ada)), 'Bo');
  const start = button(ada, 'Start the game');
  await expect(start).toBeEnabled();
  const { left, top, right, bottom } = await boxOf(start);
  await bo.locator('.lobby-seats').getByRole('button').click();
  await expect(start).toBeDisabled();
  await expectAccessible(ada);
  await ada.touchscreen.tap((left + right) / 2, (top + bottom) / 2);
  await sitDown(bo, 'Bo');
  await expect(start).toBeEnabled();
});

test('a phone shows Copy link in a lobby of four', async ({ host, person }) => {
  const ada = await person(`${homeUrl(host.port)}#/invite/ludo`, PHONE);
  await createTable(ada);
  await expect(button(ada, 'Copy link')).toBeInViewport({ ratio: 1 });
});

test('on a phone the count of spectators is clear of Rematch, and an abort names its player', async ({
  person,
  table,
}) => {
  const [ada, bo] = await table(TIMED, 'Ada', 'Bo');
  await ada.setViewportSize(PHONE.viewport);
  await person(ada.url());
  await button(bo, 'Menu').click();
  await button(bo, 'Abort').click();
  await button(bo, 'Yes').click();
  await expect(detail(ada)).toHaveText('called off by Bo');
  await button(ada, 'Rematch').click({ trial: true });
  const { bottom } = await boxOf(ada.locator('.over-status .watchers'));
  expect(bottom).toBeLessThanOrEqual((await boxOf(button(ada, 'Rematch'))).top);
});

for (const bots of [2, 3, 5]) {
  test(`a day’s clocks stay inside ${bots + 1} cards on a phone`, async ({ table }) => {
    const seats = `human${',bot:1'.repeat(bots)}`;
    const [ada] = await table({ game: 'estates', seats, clock: '1440+0' }, 'Ada');
    await ada.setViewportSize(PHONE.viewport);
    await expect(ada.getByRole('timer')).toHaveCount(bots + 1);
    for (const card of await ada.locator('.player').all()) {
      const [outer, inner] = [await boxOf(card), await boxOf(card.locator('ply-clock > span'))];
      expect(inner.left).toBeGreaterThanOrEqual(outer.left);
      expect(inner.right).toBeLessThanOrEqual(outer.right);
      expect(inner.bottom).toBeLessThanOrEqual(outer.bottom);
    }
  });
}
