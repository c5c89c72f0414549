// What was played, typed or read at an online table survives a refusal and a reload, and a review
// does not leave the table.

import type { Page } from '@playwright/test';
import { Relay } from '../server/support/relay';
import {
  button,
  detail,
  expect,
  expectAccessible,
  headline,
  moves,
  resign,
  slowBots,
} from './fixtures';
import { storedRows } from './storage';
import { playSquares, sitDown, tableIdOf, test } from './online';

const TICTACTOE = { game: 'tictactoe' };
const field = (page: Page) => page.getByRole('dialog').getByLabel('Write a line');
const lines = (page: Page) => page.getByRole('dialog').locator('.lines p:not(.soft)');

async function say(page: Page, text: string) {
  await field(page).fill(text);
  await page.keyboard.press('Enter');
}

/** Lets a test lose what one page's socket sends, or what it receives. */
async function faultySocket(page: Page) {
  const faults = { losesSent: false, losesReceived: false };
  await page.routeWebSocket(/socket/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => faults.losesSent || server.send(message));
    server.onMessage((message) => faults.losesReceived || socket.send(message));
  });
  await page.reload();
  return faults;
}

test('a move made offline is sent after a reload', async ({ host, person, table }) => {
  const relay = await Relay.to(host.port);
  const [ada] = await table(TICTACTOE, 'Ada');
  const address = ada.url().replace(`:${host.port}`, `:${relay.port}`);
  const bo = await sitDown(await person(address), 'Bo');
  await playSquares([ada], 'b2');
  await expect(headline(bo)).toHaveText('Your turn');
  relay.cut();
  await playSquares([bo], 'a1');
  await expect(moves(bo)).toHaveText(['b2', 'a1']);
  await bo.goto('about:blank');
  relay.reopen();
  await bo.route('**/api/matches/*', (route) => route.abort());
  await bo.goto(address);
  await expect(bo.getByRole('alert')).toContainText('Your move is kept');
  await expect(moves(ada)).toHaveText(['b2']);

  await bo.unrouteAll();
  for (const page of [ada, bo]) await expect(moves(page)).toHaveText(['b2', 'a1']);
  await playSquares([ada, bo], 'c3 a2');
  relay.close();
});

test('a move whose answer was lost is not played again after a reload', async ({ host, table }) => {
  const [ada, bo] = await table({ game: 'four-in-a-row' }, 'Ada', 'Bo');
  const faults = await faultySocket(ada);
  const drop = async (page: Page) => {
    await expect(headline(page)).toHaveText('Your turn');
    await page.keyboard.press('4');
  };
  await expect(headline(ada)).toHaveText('Your turn');
  faults.losesReceived = true;
  await drop(ada);
  await drop(bo);
  await expect(moves(bo)).toHaveCount(2);
  await ada.goto('about:blank');
  faults.losesReceived = false;
  await ada.goto(bo.url());
  await expect(headline(ada)).toHaveText('Your turn');
  await expect
    .poll(() => ada.evaluate(() => JSON.stringify(localStorage)))
    .not.toContain('pending');
  await expect(ada.locator('.notice')).toHaveCount(0);
  expect((await host.ask(`api/matches/${tableIdOf(bo)}`)).body.entries).toHaveLength(2);
});

test('Your tables asks to send only a move that the server has not played', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  const faults = await faultySocket(ada);
  const card = ada.locator('ply-own-tables li');
  await expect(headline(ada)).toHaveText('Your turn');
  faults.losesReceived = true;
  await playSquares([ada, bo], 'b2 a1');
  await ada.getByRole('link', { name: 'Games' }).click();
  await expect(card).toContainText('Your turn');

  faults.losesReceived = false;
  await card.getByRole('link').click();
  await expect(headline(ada)).toHaveText('Your turn');
  faults.losesSent = true;
  await playSquares([ada], 'c3');
  await ada.getByRole('link', { name: 'Games' }).click();
  await expect(card).toContainText('Open to send your move');
});

test('a kept move that the game has passed is refused with the reason', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 b1');
  await expect(headline(ada)).toHaveText('Your turn');
  const faults = await faultySocket(ada);
  await expect(headline(ada)).toHaveText('Your turn');
  faults.losesSent = true;
  await playSquares([ada], 'b2');
  await ada.goto('about:blank');
  await resign(bo);
  await expect(headline(bo)).toHaveText('Ada wins');
  faults.losesSent = false;
  await ada.goto(bo.url());
  await expect(ada.locator('.notice')).toContainText('over');
  await expect(moves(ada)).not.toContainText(['b2']);
});

test('a line that is refused as too fast stays in the field, also after a reload', async ({
  table,
}) => {
  const [ada] = await table(TICTACTOE, 'Ada', 'Bo');
  await button(ada, 'Chat').click();
  const refusal = ada.getByRole('dialog').locator('.message');
  let count = 0;
  while (!(await refusal.isVisible())) {
    count += 1;
    await say(ada, `Line ${count}`);
    await expect(
      lines(ada)
        .filter({ hasText: `Line ${count}` })
        .or(refusal),
    ).toBeVisible();
  }
  await expect(field(ada)).toHaveValue(`Line ${count}`);
  await ada.reload();
  await button(ada, 'Chat').click();
  await expect(lines(ada)).toHaveCount(count - 1);
  await expect(field(ada)).toHaveValue(`Line ${count}`);
});

test('a draft survives a reload, unless it has been sent', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  const faults = await faultySocket(ada);
  await button(ada, 'Chat').click();
  await field(ada).pressSequentially('Half a thou');
  await ada.reload();
  await button(ada, 'Chat').click();
  await expect(field(ada)).toHaveValue('Half a thou');

  faults.losesReceived = true;
  await say(ada, 'A whole thought');
  await expect(detail(bo)).toHaveText('Ada: A whole thought');
  await ada.goto('about:blank');
  faults.losesReceived = false;
  await ada.goto(bo.url());
  await button(ada, 'Chat').click();
  await expect(lines(ada)).toHaveCount(1);
  await expect(field(ada)).toHaveValue('');
});

test('chat that was read stays read', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await button(ada, 'Chat').click();
  await say(ada, 'One');
  await say(ada, 'Two');
  await expect(bo.locator('.badge')).toHaveText('2');
  await button(bo, /^Chat/).click();
  await expect(lines(bo)).toHaveCount(2);
  await bo.goto('about:blank');
  await say(ada, 'Three');
  await expect(lines(ada)).toHaveCount(3);
  await bo.goto(ada.url());
  await expect(bo.locator('.side-chat .lines p')).toHaveCount(3);
  await expect(bo.locator('.badge')).toHaveText('1');
});

test('review and analysis stay at the table, and show an offer of a rematch', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  const address = ada.url();
  await expect(headline(ada)).toHaveText('Your turn');
  await expect(button(bo, 'Review')).toHaveCount(0);
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  await button(bo, 'Review').click();
  await expect(bo.getByRole('region', { name: 'Review' })).toContainText('Accuracy');
  await button(ada, 'Rematch').click();
  await expect(detail(bo)).toHaveText('Ada wants a rematch');
  await expect(button(bo, 'Accept')).toBeVisible();
  await expect(ada.getByRole('img', { name: 'Online' })).toBeVisible();
  await expectAccessible(bo);

  await button(bo, 'Menu').click();
  await button(bo, 'Analysis').click();
  await expect(headline(bo)).toHaveText('Analysis');
  await expect(detail(bo)).toHaveText('Ada wants a rematch');
  await expect(bo).toHaveURL(address);
  await button(bo, 'Accept').click();
  await playSquares([bo, ada], 'b2 a1');
  await expect(button(bo, 'Review')).toHaveCount(0);
});

test('the review of an online game is kept, at its table and among the finished games', async ({
  table,
}) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  await button(bo, 'Review').click();
  await expect.poll(() => storedRows(bo, 'reviews')).toHaveLength(1);
  // From now on no search is answered.
  await slowBots(bo);
  await bo.reload();
  await button(bo, 'Review').click();
  await expect(button(bo, 'Try the mistake again')).toBeVisible();
  const [{ id } = {}] = await storedRows(bo, 'saves');
  await bo.goto(bo.url().replace(/#.*/, `#/play/tictactoe/${id}`));
  await expect(button(bo, 'Undo')).toBeVisible();
  await button(bo, 'Review').click();
  await expect(button(bo, 'The game turned on your move b1.')).toBeVisible();
});

test('a retry leaves the table only by a button that says so', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  await button(bo, 'Review').click();
  await button(bo, 'Try the mistake again').click();
  await expect(ada.getByRole('img', { name: 'Online' })).toBeVisible();
  await button(bo, 'Leave the table, and play a bot').click();
  await expect(bo).toHaveURL(/#\/play\/tictactoe\//);
  await expect(headline(bo)).toHaveText('Your turn');
  await expect(ada.getByRole('img', { name: 'Away' })).toBeVisible();
});
