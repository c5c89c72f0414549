import { detail, expect } from '../../../tests/browser/fixtures';
import { expectWinner, playSquares, test } from '../../../tests/browser/online';

test('two people finish a game online', async ({ table }) => {
  const pages = await table({ game: 'gomoku' }, 'Ada', 'Bo');
  await playSquares(pages, 'h8 a1 i8 a2 j8 a3 k8 a4 l8');
  await expectWinner(pages, 'Ada');
  await expect(detail(pages[1])).toHaveText('with five in a row');
});
