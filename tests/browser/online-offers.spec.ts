// Offers and their answers at an online table.

import type { Page } from '@playwright/test';
import { button, detail, expect, moves, PHONE } from './fixtures';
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

test('a tap on Rematch that crosses the other’s offer accepts it', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await ada.setViewportSize(PHONE.viewport);
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  await button(ada, 'Rematch').click({ trial: true });
  const [x, y] = await button(ada, 'Rematch').evaluate((element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
  await button(bo, 'Rematch').click();
  await button(ada, 'Accept').waitFor();
  const ended = ada.url();
  await ada.mouse.click(x, y);
  await expect(ada).not.toHaveURL(ended);
});

test('Decline takes no tap in the moment when an offer of a rematch arrives', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  await button(bo, 'Rematch').click();
  const decline = button(ada, 'Decline');
  await decline.waitFor();
  // With its animations paused, the button is drawn again as it was when it appeared.
  await decline.evaluate((element: HTMLElement) => {
    element.style.animation = 'none';
    element.getBoundingClientRect();
    element.style.animation = '';
    element.style.animationPlayState = 'paused';
  });
  await expect(decline).toHaveCSS('pointer-events', 'none');
  await decline.evaluate((element) => element.removeAttribute('style'));
  await decline.click();
  await expect(detail(bo)).toHaveText('The rematch was declined.');
});
