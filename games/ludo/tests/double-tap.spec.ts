import { testSituation, VIEWPORT_TAG } from '../../../tests/browser/double-taps';
import { button, expect, moves, PHONE, test } from '../../../tests/browser/fixtures';
import { Hand } from '../../../tests/browser/taps';

testSituation('ludo’s roll', { attributes: { game: 'ludo' }, buttons: ['Roll'] });
testSituation('ludo’s real die', {
  attributes: { game: 'ludo', moves: 'roll' },
  settings: { realDice: true },
  buttons: ['I rolled 1', 'I rolled 6'],
});

test.describe('on a phone', () => {
  test.use({ ...PHONE, settings: { speed: 'instant', realDice: true } });
  const board = (position: string) => `${VIEWPORT_TAG}
    <ply-board game="ludo" seats="human,human" options="tokens=2" position="${position}"></ply-board>`;

  test('two quick taps between close pawns preview a move and make it', async ({ page, embed }) => {
    await embed(board('5.6/y.y 0 move:4'));
    await (await Hand.on(page)).doubleTap(page.locator('[data-token="0-2"]'));
    await expect(moves(page)).toHaveText(['4: 6–10']);
  });

  test('Undo asks again for a real die that was entered by mistake', async ({ page, embed }) => {
    await embed(board('5.y/y.y 0 roll'));
    await button(page, 'I rolled 3').tap();
    await expect(moves(page)).toHaveText(['3: 5–8']);
    await button(page, 'Undo').tap();
    await button(page, 'I rolled 4').tap();
    await expect(moves(page)).toHaveText(['4: 5–9']);
  });
});
