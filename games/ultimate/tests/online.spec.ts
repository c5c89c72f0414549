import { readFileSync } from 'node:fs';
import { detail, expect } from '../../../tests/browser/fixtures';
import { expectWinner, playSquares, test } from '../../../tests/browser/online';

test('two people finish a game online', async ({ table }) => {
  const { entries } = JSON.parse(
    readFileSync(new URL('../fixtures/line.json', import.meta.url), 'utf8'),
  );
  const [ada, bo] = await table({ game: 'ultimate' }, 'Ada', 'Bo');
  await playSquares([ada, bo], entries.map(({ move }: { move: string }) => move).join(' '));
  await expectWinner([bo, ada], 'Bo');
  await expect(detail(ada)).toHaveText('with three boards in a line');
});
