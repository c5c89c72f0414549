import { detail, expect } from '../../../tests/browser/fixtures';
import { expectWinner, playSquares, test } from '../../../tests/browser/online';

test('two people finish a game online', async ({ table }) => {
  const pages = await table({ game: 'four-in-a-row' }, 'Ada', 'Bo');
  await playSquares(pages, 'd6 e6 d6 e6 d6 e6 d6');
  await expectWinner(pages, 'Ada');
  await expect(detail(pages[1])).toHaveText('with four in a row');
});
