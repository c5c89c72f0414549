import {
  button,
  detail,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  openBoard,
  square,
  test,
} from '../../../tests/browser/fixtures';

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('the menu in Analysis copies the position on the board, and cannot touch the game', async ({
  page,
}) => {
  const play = async (...squares: string[]) => {
    for (const name of squares) await square(page, name).click();
  };
  await page.goto('/frame.html?game=chess&seats=human,human&moves=e4 e5');
  await button(page, 'Menu').click();
  await button(page, 'Analysis').click();
  await play('g1', 'f3');
  await expect(moves(page)).toHaveText(['e4', 'e5', 'Nf3']);

  await page.keyboard.press('Escape');
  const items = page.getByRole('dialog').locator('.menu button');
  await expect(items).toHaveText([
    'Back to the game',
    'Delete from here',
    'Review',
    'Flip the board',
    'Type a move',
    'Arrows and circles',
    'Sit face to face',
    'Copy FEN',
    'Rules',
    'Settings',
  ]);
  await expectAccessible(page);
  await button(page, 'Copy FEN').click();
  await expect(detail(page)).toContainText('FEN');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    'rnbqkbnr/pppp1ppp/8/4p3/4P3/5N2/PPPP1PPP/RNBQKB1R b KQkq - 1 2',
  );

  await button(page, 'Menu').click();
  await items.first().click();
  await expect(headline(page)).toHaveText('White’s turn');
  await expect(moves(page)).toHaveText(['e4', 'e5']);
});

test('a lead is White’s whoever is to move, and no number covers a piece', async ({ page }) => {
  await openBoard(page, { game: 'chess', seats: 'human,human', moves: 'e4 e5 Qh5 Nc6 Qxf7' });
  await fromMenu(page, 'Analysis');
  const bar = page.getByRole('meter', { name: 'Evaluation' });
  await expect(bar.locator('b')).toHaveText(/^[-−]\d+\.\d$/);
  expect(Number(await bar.getAttribute('aria-valuenow'))).toBeLessThan(20);
  await expect(page.locator('.engine .lead')).toHaveText([/^[-−]\d/]);
  await square(page, 'e8').click();
  await expect(page.locator('ply-marks .arrow')).toHaveCount(1);
  await expect(page.locator('[data-move-value]')).toHaveCount(0);

  await page.locator('.engine li button').click();
  await expect(moves(page).last()).toHaveText('Kxf7');
  await expect(page.locator('.engine .lead')).toHaveText([/^[-−]\d/, /^[-−]\d/, /^[-−]\d/]);
});

test('analysis names the opening, and an illegal move cuts nothing off', async ({ page }) => {
  await openBoard(page, { game: 'chess', seats: 'human,human', moves: 'e4 c5 Nf3 d6' });
  await fromMenu(page, 'Analysis');
  await moves(page).nth(1).click();
  await expect(page.locator('.opening')).toHaveText('B20 Sicilian Defense');
  await square(page, 'c1').click();
  await square(page, 'g5').click();
  await expect(page.locator('.detail.notice')).toBeVisible();
  await expect(moves(page)).toHaveText(['e4', 'c5', 'Nf3', 'd6']);
  await expect(button(page, 'Undo')).toHaveAttribute('aria-disabled', 'true');
});

test('text that is pasted into a comment is not opened as a game', async ({ page }) => {
  await openBoard(page, { game: 'chess', seats: 'human,human', moves: 'e4' });
  await fromMenu(page, 'Analysis');
  await button(page, 'Notes').click();
  const comment = page.getByRole('textbox', { name: 'Comment on 1. e4' });
  await expect(comment).toBeFocused();
  await page.evaluate(() => navigator.clipboard.writeText('1. d4 is as good.'));
  await page.keyboard.press('Control+v');
  await expect(page.locator('.move-tree .comment')).toHaveText('1. d4 is as good.');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
