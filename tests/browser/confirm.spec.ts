import { button, expect, expectAccessible, headline, moves, PHONE, tabTo } from './fixtures';
import { playSquares, test } from './online';

const BOARD = `<meta name="viewport" content="width=device-width">
  <ply-board game="tictactoe" seats="human,human" moves="b2"></ply-board>`;
const QUESTION = { name: 'Resign this game?' };

test.describe('on a phone', () => {
  test.use(PHONE);

  test('Resign asks in its own place, and only Yes resigns', async ({ page, embed }) => {
    await embed(BOARD);
    await button(page, 'Menu').tap();
    await button(page, 'Resign as O').tap();
    await expect(page.getByRole('dialog').getByRole('group', QUESTION)).toBeInViewport({
      ratio: 1,
    });
    await expectAccessible(page);
    await button(page, 'No').tap();
    await button(page, 'Resign as O').tap();
    await button(page, 'Close').tap();
    await expect(moves(page)).toHaveText(['b2']);

    await button(page, 'Menu').tap();
    await button(page, 'Resign as O').tap();
    await button(page, 'Yes').tap();
    await expect(headline(page)).toHaveText('X wins');
  });
});

test('the question starts on No, and Escape withdraws it', async ({ page, embed }) => {
  await embed(BOARD);
  await button(page, 'Menu').click();
  await tabTo(page, button(page, 'Resign as O'));
  await page.keyboard.press('Enter');
  await expect(button(page, 'No')).toBeFocused();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Resign as O')).toBeFocused();
  await expect(moves(page)).toHaveText(['b2']);
});

test('online, the question stays while the other person moves', async ({ table }) => {
  const [ada, bo] = await table({ game: 'tictactoe' }, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 c3');
  await expect(headline(bo)).toHaveText('Ada’s turn');
  await button(bo, 'Menu').click();
  await button(bo, 'Resign').click();
  await playSquares([ada], 'b2');
  await expect(moves(bo)).toHaveText(['a1', 'c3', 'b2']);
  await button(bo.getByRole('group', QUESTION), 'Yes').click();
  await expect(headline(ada)).toHaveText('You win');
});
