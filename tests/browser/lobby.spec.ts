// An online table before its start, and games that end before they are under way.

import type { Page } from '@playwright/test';
import { button, detail, expect, expectAccessible, headline, moves, PHONE } from './fixtures';
import { homeUrl, playSquares, sitDown, test } from './online';

const TIMED = { game: 'tictactoe', clock: '10+0' };
const players = (page: Page) => page.getByRole('list', { name: 'Players' });
const status = (page: Page) => page.locator('.lobby').getByRole('status');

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
