import { VIEWPORT_TAG } from '../../../tests/browser/double-taps';
import { expect, moves, PHONE, square, test } from '../../../tests/browser/fixtures';
import { Hand } from '../../../tests/browser/taps';

test.use(PHONE);

test('two quick taps drop two discs into one column', async ({ page, embed }) => {
  await embed(`${VIEWPORT_TAG}<ply-board game="four-in-a-row" seats="human,human"></ply-board>`);
  const hand = await Hand.on(page);
  await hand.doubleTap(square(page, 'd4'), () => expect(moves(page)).toHaveCount(1));
  await expect(moves(page)).toHaveText(['4', '4']);
});
