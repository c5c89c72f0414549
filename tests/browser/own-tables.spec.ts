// "Your tables", and finding the server that it needs.

import type { Page } from '@playwright/test';
import { Client } from '../server/support/client';
import { button, detail, expect, expectAccessible, headline, PHONE, resign } from './fixtures';
import { homeUrl, playSquares, sitDown, tableIdOf, test } from './online';
import { go, storedRows } from './storage';

const TICTACTOE = { game: 'tictactoe' };
const cards = (page: Page) => page.locator('ply-own-tables li');
const goHome = (page: Page) => page.getByRole('link', { name: 'Games' }).click();
const nextStatus = (page: Page) => page.waitForResponse('**/api/status');

function setHidden(page: Page, isHidden: boolean) {
  return page.evaluate((value) => {
    Object.defineProperty(document, 'hidden', { value, configurable: true });
    document.dispatchEvent(new Event('visibilitychange'));
  }, isHidden);
}

test('the list follows a game while it is open: the turn, the time left and the winner', async ({
  table,
}) => {
  const [ada, bo] = await table({ ...TICTACTOE, clock: { turn_ms: 600_000 } }, 'Ada', 'Bo');
  await playSquares([ada], 'b2');
  await expect(headline(bo)).toHaveText('Your turn');
  await goHome(ada);
  await expect(cards(ada)).toHaveText(/Bo’s turn.*Time left:\s+9:\d\d/s);
  await playSquares([bo], 'a1');
  await expect(cards(ada)).toContainText('Your turn');
  await expectAccessible(ada);
  await resign(bo);
  await expect(cards(ada)).toHaveText(/You win\s+by resignation\s+Against .?Bo/);

  await cards(ada).getByRole('link').click();
  await expect(headline(ada)).toHaveText('You win');
  await Promise.all([nextStatus(ada), goHome(ada)]);
  await expect(cards(ada)).toHaveCount(0);
});

for (const when of ['before', 'after']) {
  test(`a lost game is kept if its card is removed ${when} the end`, async ({ table }) => {
    const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
    const address = ada.url();
    await playSquares([ada, bo], 'a1 b1 a2 b2 c3');
    await expect(headline(bo)).toHaveText('Your turn');
    await goHome(ada);
    const bin = button(ada, 'Hide this table of Tic-tac-toe');
    if (when === 'before') await bin.click();
    await playSquares([bo], 'b3');
    if (when === 'after') {
      await expect(cards(ada)).toContainText('Bo wins');
      await bin.click();
    }
    const saved = async (page: Page) =>
      (await storedRows(page, 'saves')).map(({ record }) => record);
    await expect.poll(() => saved(bo)).toHaveLength(1);
    await expect.poll(() => saved(ada)).toEqual(await saved(bo));
    await ada.goto(address);
    await expect(headline(ada)).toHaveText('Bo wins');
    await go(ada, '#/results');
    await expect(ada.locator('.saved')).toHaveText([/Bo wins/]);
  });
}

test('a rematch that is offered just after a game is listed by the next quick poll', async ({
  table,
}) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  await expect(headline(bo)).toHaveText('Ada wins');
  await bo.clock.install();
  await Promise.all([nextStatus(bo), goHome(bo)]);
  await bo.clock.pauseAt((await bo.evaluate(() => Date.now())) + 2000);
  await button(ada, 'Rematch').click();
  await expect(detail(ada)).toHaveText('Rematch: waiting for an answer');
  await bo.clock.runFor(4000);
  await expect(cards(bo)).toContainText('Ada wants a rematch');
});

test('a slow game shows its hours', async ({ table }) => {
  const [ada] = await table({ ...TICTACTOE, clock: { turn_ms: 86_400_000 } }, 'Ada', 'Bo');
  await expect(headline(ada)).toHaveText('Your turn');
  await goHome(ada);
  await expect(cards(ada)).toContainText('Time left: 23 hr');
});

test('a rematch that is offered or accepted later is listed', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  await expect(headline(bo)).toHaveText('Ada wins');
  await Promise.all([nextStatus(bo), goHome(bo)]);
  await expect(cards(bo)).toHaveCount(0);
  await button(ada, 'Rematch').click();
  await expect(detail(ada)).toHaveText('Rematch: waiting for an answer');
  await goHome(ada);
  await expect(cards(ada)).toContainText('Rematch: waiting for an answer');

  await bo.reload();
  await bo.getByRole('link', { name: /Ada wants a rematch/ }).click();
  await button(bo, 'Accept').click();
  await expect(cards(ada)).toHaveText([/Your rematch is waiting/]);
  await cards(ada).getByRole('link').click();
  await playSquares([bo, ada], 'b2 a1');
});

test('the list follows a lobby: it fills, a seat is freed, and the table is closed', async ({
  host,
  person,
}) => {
  const ada = await person(`${homeUrl(host.port)}#/invite/tictactoe`);
  await button(ada, 'Create table').click();
  const address = await ada.getByLabel('Link to this table').inputValue();
  await goHome(ada);
  await expect(cards(ada)).toContainText('Waiting for players');
  const bo = await sitDown(await person(address), 'Bo');
  await goHome(bo);
  await expect(cards(bo)).toContainText('Everyone has a seat');
  await ada.getByRole('link', { name: /Everyone has a seat.*Bo/ }).click();
  await button(ada, 'Free the seat of Bo').click();
  await expect(cards(bo)).toContainText('The host has freed your seat.');

  const cy = await sitDown(await person(address), 'Cy');
  await goHome(cy);
  await expect(cards(cy)).toContainText('Everyone has a seat');
  await button(ada, 'Close table').click();
  await button(ada, 'Yes').click();
  await expect(cards(cy)).toContainText('Table closed');
  await expect(cards(bo)).toHaveCount(0);
  await expect(cards(ada)).toHaveCount(0);
});

test('an aborted game is listed with no winner', async ({ host, table }) => {
  const [ada] = await table(TICTACTOE, 'Ada');
  const bo = await Client.join(host, tableIdOf(ada));
  await expect(headline(ada)).toHaveText('Your turn');
  await goHome(ada);
  await expect(cards(ada)).toContainText('Your turn');
  expect(await bo.ask({ type: 'abort' })).toBe('accepted');
  await expect(cards(ada)).toHaveText(/No result.*called off/s);
  await bo.leave();
});

test('a quick match that was given up is not listed, also once strangers play it', async ({
  host,
  person,
}) => {
  const page = await person(`${homeUrl(host.port)}#/online`);
  await button(page, 'Quick match of Tic-tac-toe').click();
  await expect(page.getByRole('status')).toHaveText('Looking for an opponent…');
  const id = tableIdOf(page);
  await page.goto('about:blank');
  const seats = async () => (await host.ask(`api/matches/${id}`)).body.table.seats;
  await expect.poll(async () => (await seats())[0].present).not.toBe(true);
  const strangers = [await Client.join(host, id), await Client.join(host, id)];
  expect(strangers[1].table.phase).toBe('playing');

  const [answer] = await Promise.all([nextStatus(page), page.goto(homeUrl(host.port))]);
  expect((await answer.json()).tables).toMatchObject([{ id, status: 'not_own' }]);
  await page.getByRole('link', { name: 'Play online' }).waitFor();
  await expect(cards(page)).toHaveCount(0);
  for (const stranger of strangers) await stranger.leave();
});

test('one request covers every table, and a hidden page makes none', async ({ host, table }) => {
  const [page] = await table(TICTACTOE, 'Ada');
  const { id } = (await host.ask('api/matches', { ...TICTACTOE, seats: 'human,human' })).body;
  await page.goto(`${homeUrl(host.port)}#/table/${id}`);
  await sitDown(page, 'Ada');
  await page.goto('about:blank');
  await page.clock.install();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(...(request.url().match(/api\/.*/) ?? [])));
  await page.goto(homeUrl(host.port));
  await expect(cards(page)).toHaveText([/Waiting for players/, /Waiting for players/]);
  await nextStatus(page);
  const { tables } = await (await nextStatus(page)).json();
  expect(tables).toMatchObject([{ status: 'unchanged' }, { status: 'unchanged' }]);
  expect(new Set(requests)).toEqual(new Set(['api/server', 'api/status']));

  await setHidden(page, true);
  requests.length = 0;
  await page.clock.runFor(60_000);
  expect(requests).toEqual([]);
  await Promise.all([nextStatus(page), setHidden(page, false)]);
});

test('the bin only hides a table, and a double tap hides one', async ({ host, person }) => {
  const page = await person('about:blank', PHONE);
  for (let count = 0; count < 3; count += 1) {
    const { id } = (await host.ask('api/matches', { ...TICTACTOE, seats: 'human,bot:1' })).body;
    await page.goto(`${homeUrl(host.port)}#/table/${id}`);
    await sitDown(page, 'Ada');
    await expect(headline(page)).toHaveText('Your turn');
  }
  await goHome(page);
  const live = page.getByRole('link', { name: /Your turn/ });
  const bins = button(page, 'Hide this table of Tic-tac-toe');
  await expect(live).toHaveCount(3);
  await bins.first().dblclick();
  await expect(live).toHaveCount(2);
  await bins.first().click();
  await expect(button(page, 'Bring it back')).toHaveCount(2);
  await expect(button(page, 'Bring it back').last()).toBeFocused();
  await expectAccessible(page);
  await button(page, 'Bring it back').first().click();
  await expect(live).toHaveCount(2);

  await page.reload();
  await expect(live).toHaveCount(2);
  await button(page, 'Show 1 hidden table').click();
  await expect(live).toHaveCount(3);
  await live.last().click();
  await playSquares([page], 'b2');
});

for (const trouble of ['slow', 'offline']) {
  test(`online play appears without a reload when a server that was ${trouble} answers`, async ({
    host,
    table,
  }) => {
    const [page] = await table(TICTACTOE, 'Ada', 'Bo');
    await expect(headline(page)).toHaveText('Your turn');
    await page.goto('about:blank');
    let release = () => {};
    let isDown = true;
    const released = new Promise<void>((resolve) => (release = resolve));
    await page.route('**/api/**', async (route) => {
      if (trouble === 'offline' && isDown) return route.abort('internetdisconnected');
      await released;
      return route.continue();
    });
    await page.goto(homeUrl(host.port));
    await page.getByRole('heading', { name: 'Chess' }).waitFor();
    const playOnline = page.getByRole('link', { name: 'Play online' });
    await expect(playOnline).toBeHidden();

    isDown = false;
    release();
    await expect(playOnline).toBeVisible();
    await expect(cards(page)).toContainText('Your turn');
  });
}
