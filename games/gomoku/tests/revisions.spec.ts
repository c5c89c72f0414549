import { button, expect, test } from '../../../tests/browser/fixtures';

const WORDING = [
  [1, 'unless the opponent has a stone at both ends'],
  [2, 'Exactly five do not win'],
] as const;

for (const [revision, words] of WORDING) {
  test(`the rules of a game of revision ${revision} are those it is played by`, async ({
    page,
  }) => {
    const record = {
      format: 'plyboard-record',
      version: 1,
      game: 'gomoku',
      revision,
      options: { rule: 'caro' },
      seats: [{ player: 'human' }, { player: 'human' }],
      entries: [{ actor: 0, move: 'h8' }],
    };
    await page.goto('/#/play/gomoku');
    await button(page, 'Menu').click();
    await button(page, 'Open a game').click();
    const buffer = Buffer.from(JSON.stringify(record));
    await page
      .locator('ply-open [type=file]')
      .setInputFiles({ name: 'game.json', mimeType: 'application/json', buffer });
    await button(page, 'Rules').click();
    await expect(page.getByRole('dialog')).toContainText(words);
  });
}
