// Offers and their answers at an online table.

import type { Page } from '@playwright/test';
import { button, detail, expect, moves } from './fixtures';
import { playSquares, sitDown, test } from './online';

const TICTACTOE = { game: 'tictactoe' };

async function say(page: Page, line: string) {
  await button(page, 'Chat').click();
  await page.getByRole('dialog').getByLabel('Write a line').fill(line);
  await page.keyboard.press('Enter');
  await button(page, 'Close').click();
}

/** Delays the answers that the page sends, until the function that is returned is called. */
async function holdAnswers(page: Page): Promise<() => void> {
  const held: (() => void)[] = [];
  await page.routeWebSocket(/socket$/, (socket) => {
    const server = socket.connectToServer();
    socket.onMessage((message) => {
      if (JSON.parse(String(message)).type === 'accept') held.push(() => server.send(message));
      else server.send(message);
    });
  });
  await page.reload();
  return () => {
    expect(held).not.toEqual([]);
    for (const send of held.splice(0)) send();
  };
}

test('an Accept that crosses a move, or is clicked twice, makes no request of its own', async ({
  person,
  table,
}) => {
  const [ada] = await table(TICTACTOE, 'Ada');
  const bo = await sitDown(await person(ada.url()), 'Bo');
  const release = await holdAnswers(bo);
  await playSquares([ada, bo], 'b2 a1');
  await button(ada, 'Take back').click();
  await button(bo, 'Accept').click();
  await playSquares([ada], 'c3');
  for (const page of [ada, bo])
    await expect(detail(page)).toHaveText('Play went on, so the take-back has lapsed.');
  release();
  await say(bo, 'Too late');
  await expect(detail(ada)).toHaveText('Bo: Too late');

  await button(ada, 'Take back').click();
  await button(bo, 'Accept').dblclick();
  release();
  await expect(moves(ada)).toHaveText(['b2', 'a1']);
  await say(bo, 'There');
  await expect(detail(ada)).toHaveText('Bo: There');
  await expect(button(ada, 'Accept')).toHaveCount(0);
});

test('a line of chat does not replace the question of an offer', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'b2');
  await button(ada, 'Take back').click();
  await say(ada, 'A draw?');
  await expect(bo.locator('.badge')).toHaveText('1');
  expect(await detail(bo).textContent()).toBe('Ada asks to take back');
  await expect(button(bo, 'Accept')).toBeVisible();
});

test('a draw that is offered on one’s own turn is shown, and lapses when the other moves', async ({
  table,
}) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'b2 a1');
  await button(ada, 'Menu').click();
  await button(ada, 'Offer a draw').click();
  await expect(detail(ada)).toContainText('You offer a draw');
  await playSquares([ada, bo], 'c3 a2');
  await expect(detail(ada)).toHaveText('The offer of a draw has lapsed.');
});

test('a rematch that is withdrawn is not called declined', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  await button(ada, 'Rematch').click();
  await expect(detail(bo)).toHaveText('Ada wants a rematch');
  await button(ada, 'Withdraw').click();
  await expect(detail(bo)).toHaveText('Ada has withdrawn the offer.');
  await expect(button(ada, 'Rematch')).toBeVisible();
  expect(await detail(ada).textContent()).not.toContain('declined');
});
