import { testSituation, VIEWPORT_TAG } from '../../../tests/browser/double-taps';
import { button, expect, moves, PHONE, square, test } from '../../../tests/browser/fixtures';
import { centreOf, Hand, QUICK_MS } from '../../../tests/browser/taps';

testSituation('chess with a draw to claim', {
  attributes: { game: 'chess', options: 'draws=claimed', moves: 'Nf3 Nf6 Ng1 Ng8 Nf3 Nf6 Ng1 Ng8' },
  buttons: ['Claim a draw', 'Yes', 'No'],
});

test.describe('on a phone', () => {
  test.use(PHONE);
  const board = (more = '') =>
    `${VIEWPORT_TAG}<ply-board game="chess" seats="human,human" ${more}></ply-board>`;

  test('a double tap picks a piece up, and a quick tap beside it moves it', async ({
    page,
    embed,
  }) => {
    await embed(board());
    const hand = await Hand.on(page);
    await hand.doubleTap(square(page, 'e2'));
    const { x, y } = await centreOf(square(page, 'e2'));
    await hand.tap({ x, y: y - 28 }, QUICK_MS);
    await expect(moves(page)).toHaveText(['e3']);
  });

  test('a double tap on the last rank does not choose the promotion', async ({ page, embed }) => {
    await embed(board('position="7k/P7/8/8/8/8/8/K7 w - - 0 1"'));
    const hand = await Hand.on(page);
    await hand.tap(await centreOf(square(page, 'a7')));
    await hand.doubleTap(square(page, 'a8'), () => button(page, 'Queen').waitFor());
    await hand.tap(await centreOf(button(page, 'Rook')));
    await expect(moves(page)).toHaveText(['a8=R+']);
  });
});
