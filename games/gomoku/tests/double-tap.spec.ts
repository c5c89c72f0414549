import { testSituation, VIEWPORT_TAG } from '../../../tests/browser/double-taps';
import { expect, moves, PHONE, square, test } from '../../../tests/browser/fixtures';
import { Hand } from '../../../tests/browser/taps';

testSituation('gomoku’s swap2', {
  attributes: { game: 'gomoku', options: 'opening=swap2', moves: 'h8 h9 i8' },
  buttons: ['White', 'Black'],
});
testSituation('gomoku’s second choice in swap2', {
  attributes: {
    game: 'gomoku',
    options: 'preset=renju,opening=swap2',
    moves: 'h8 h9 i8 add j9 j10',
  },
  buttons: ['White', 'Black'],
});
testSituation('gomoku’s pass', {
  attributes: { game: 'gomoku', options: 'preset=renju', moves: 'h8 h9 i8 a1' },
  buttons: ['Pass'],
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('two quick taps preview a stone and play it', async ({ page, embed }) => {
    await embed(`${VIEWPORT_TAG}<ply-board game="gomoku" seats="human,human"></ply-board>`);
    await (await Hand.on(page)).doubleTap(square(page, 'h8'));
    await expect(moves(page)).toHaveText(['h8']);
  });
});
