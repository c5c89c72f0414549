import type { Page } from '@playwright/test';
import { detail, expect, headline, moves, openBoard, PHONE, slowBots, square } from './fixtures';
import { playSquares, test } from './online';
import { centreOf } from './taps';

const queued = (page: Page) => page.locator('ply-marks .premove');
const tap = async (page: Page, names: string) => {
  for (const name of names.split(' ')) await square(page, name).click();
};
test('chess: a queued move is played, cancelled, or dropped with a word', async ({ table }) => {
  const [ada, bo] = await table({ game: 'chess' }, 'Ada', 'Bo');
  await playSquares([ada, bo], 'e2-e4');
  await expect(headline(ada)).toHaveText('Bo’s turn');
  await tap(ada, 'e4 d5');
  await expect(queued(ada)).toHaveCount(2);
  await playSquares([bo], 'd7-d5');
  await expect(moves(bo)).toHaveText(['e4', 'd5', 'exd5']);
  await expect(queued(ada)).toHaveCount(0);

  await expect(moves(ada)).toHaveCount(3);
  for (const cancel of [
    () => tap(ada, 'a5'),
    () => ada.keyboard.press('Escape'),
    () => square(ada, 'a5').click({ button: 'right' }),
  ]) {
    await tap(ada, 'g1 f3');
    await expect(queued(ada)).toHaveCount(2);
    await cancel();
    await expect(queued(ada)).toHaveCount(0);
  }
  // No knight moves like this, whatever the other side does.
  await tap(ada, 'g1 g4');
  await expect(queued(ada)).toHaveCount(0);

  await tap(ada, 'd5 d6');
  await playSquares([bo], 'd8-d5');
  await expect(detail(ada)).toHaveText('Your queued move is not possible now.');
  await expect(headline(ada)).toHaveText('Your turn');
  await expect(moves(ada)).toHaveCount(4);
});

test('chess: a piece stays in the hand while the other side moves', async ({ table }) => {
  const [ada, bo] = await table({ game: 'chess' }, 'Ada', 'Bo');
  await playSquares([ada, bo], 'e2-e4');
  await expect(headline(ada)).toHaveText('Bo’s turn');
  await square(ada, 'g1').hover();
  await ada.mouse.down();
  const { x, y } = await centreOf(square(ada, 'f3'));
  await ada.mouse.move(x, y, { steps: 3 });
  await playSquares([bo], 'e7-e5');
  await expect(headline(ada)).toHaveText('Your turn');
  await ada.mouse.up();
  await expect(moves(bo)).toHaveText(['e4', 'e5', 'Nf3']);
});

for (const [game, first, second, expected] of [
  ['tictactoe', 'b2', 'a1', 'a1'],
  ['four-in-a-row', 'd1', 'b3', '2'],
  ['gomoku', 'h8', 'b2', 'b2'],
]) {
  test(`${game}: a move is queued against a bot only with a clock`, async ({ page }) => {
    const bots = await slowBots(page);
    for (const clock of [undefined, '5+0']) {
      await openBoard(page, { game, seats: 'human,bot:1', ...(clock && { clock }) });
      await tap(page, first);
      await bots.areThinking();
      await expect(moves(page)).toHaveCount(1);
      await tap(page, second);
      await expect(detail(page)).toHaveText(clock ? /is queued/ : /computer/i);
    }
    await bots.release();
    await expect(queued(page)).toHaveCount(0);
    // The bot may have taken that very square.
    const played = moves(page).filter({ hasText: new RegExp(`^${expected}$`) });
    await expect(played.first()).toBeAttached();
    const isTaken = game !== 'four-in-a-row' && (await moves(page).nth(1).innerText()) === expected;
    await expect(moves(page)).toHaveCount(isTaken ? 2 : 3);
  });
}

test('ultimate: a small square is queued by two touches', async ({ person, table }) => {
  const [ada] = await table({ game: 'ultimate' }, 'Ada');
  const bo = await person(ada.url(), PHONE);
  await bo.getByLabel('Your name').fill('Bo');
  await bo.getByRole('button', { name: 'Take a seat' }).tap();
  await expect(headline(bo)).toHaveText('Ada’s turn');
  await square(bo, 'd4').tap();
  await expect(square(bo, 'd4')).toHaveClass('awaited');
  await expect(queued(bo)).toHaveCount(0);
  await square(bo, 'd4').tap();
  await expect(queued(bo)).toHaveCount(1);
  await playSquares([ada], 'e5');
  await expect(moves(ada)).toHaveText(['e5', 'd4']);
});
