// The position editor, by touch, keyboard and mouse.

import type { Page } from '@playwright/test';
import {
  button,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  PHONE,
  square,
  tabTo,
  test,
} from './fixtures';
import { chapters, clickSquares } from './studies';

const text = (page: Page) => page.getByRole('textbox', { name: 'Position as text' });
const verdict = (page: Page) => page.locator('.editor-verdict');
const piece = (page: Page, name: string) =>
  page.locator('.editor-palette').getByRole('radio', { name, exact: true });

test.describe('by touch', () => {
  test.use(PHONE);

  test('a chess ending is set up, refused with reasons until it is legal, and analysed', async ({
    page,
  }) => {
    await page.goto('/#/play/chess');
    await fromMenu(page, 'Set up a position');
    await button(page, 'Clear').tap();
    await expect(verdict(page)).toHaveText('White has no king.');
    await button(page, 'Analyse').tap({ force: true });
    for (const [name, at] of [
      ['white king', 'e1'],
      ['black king', 'e8'],
      ['white rook', 'e4'],
    ]) {
      await piece(page, name).tap();
      await square(page, at).tap();
    }
    await expect(square(page, 'e4')).toHaveAccessibleName('e4, white rook');
    await expect(verdict(page)).toHaveText('Black is in check, but is not the side to move.');
    await expectAccessible(page);
    for (const at of ['e4', 'h1']) await square(page, at).tap();
    await page.getByRole('checkbox', { name: 'White O-O-O' }).tap();
    await expect(verdict(page)).toHaveText('The pieces do not allow that in this position.');
    await page.getByRole('checkbox', { name: 'White O-O', exact: true }).tap();
    await expect(text(page)).toHaveValue('4k3/8/8/8/8/8/8/4K2R w K - 0 1');

    await button(page, 'Analyse').tap();
    await expect(button(page, 'Keep as a study')).toBeVisible();
    await expect(square(page, 'h1')).toHaveAccessibleName('h1, white rook');
    await page.goBack();
    await expect(text(page)).toHaveValue('4k3/8/8/8/8/8/8/4K2R w K - 0 1');
  });

  test('Ludo’s tokens are put on the track, stacked and sent back', async ({ page }) => {
    await page.goto('/#/edit/ludo?seats=2');
    const step = (name: string) => page.getByRole('button', { name: new RegExp(`${name}(,|$)`) });
    for (const name of ['Red step 3', 'Red step 9', 'Red step 3']) await step(name).tap();
    await expect(text(page)).toHaveValue('3.9.3.y/y.y.y.y 0 roll');
    await piece(page, 'Yellow').tap();
    await step('Red step 9').tap();
    await expect(verdict(page)).toHaveClass(/refused/);
    await piece(page, 'Take pieces off').tap();
    await step('Red step 9').tap();
    await page.getByRole('combobox', { name: 'Die' }).selectOption('4');
    await expect(text(page)).toHaveValue('3.y.3.y/35.y.y.y 0 move:4');
    // The field lies under the buttons until the page is scrolled, or it gets the focus.
    await text(page).focus();
    await expectAccessible(page);
    await button(page, 'New study').tap();
    await expect(chapters(page)).toHaveCount(1);
  });
});

test('Back returns to the game that the editor was opened from, also after a reload', async ({
  page,
}) => {
  await page.goto('/#/play/tictactoe');
  await clickSquares(page, 'a1');
  await expect(moves(page)).toHaveCount(2);
  await fromMenu(page, 'Set up a position');
  await button(page, 'Clear').click();
  await page.reload();
  await page.getByRole('link', { name: 'Back' }).click();
  await expect(moves(page)).toHaveCount(2);
});

test('by keyboard, marks are put and cleared, the turn follows them, and a bot plays on', async ({
  page,
}) => {
  await page.goto('/#/edit/tictactoe');
  await tabTo(page, square(page, 'b2'));
  await page.keyboard.press('Enter');
  await expect(text(page)).toHaveValue('.../.x./... o');
  await expect(page.getByRole('log')).toContainText('b2, X');
  for (const key of ['2', 'ArrowLeft', 'Space', 'ArrowUp', 'Enter', 'ArrowRight', 'Enter'])
    await page.keyboard.press(key);
  await expect(verdict(page)).toHaveText(/cannot have reached these numbers/);
  await page.keyboard.press('Delete');
  await expect(text(page)).toHaveValue('o../ox./... x');
  await tabTo(page, button(page, 'Undo'));
  await page.keyboard.press('Enter');
  await expect(text(page)).toHaveValue(/^oo\.\/ox\.\/\.\.\./);
  await tabTo(page, text(page));
  await page.keyboard.type('oo./xx./... x');
  await tabTo(page, button(page, 'Play a bot'));
  await page.keyboard.press('Enter');
  await expect(headline(page)).toHaveText('Your turn');
  await square(page, 'c2').click();
  await expect(headline(page)).toHaveText(/You win/);
});

test('pieces are dragged from the palette, across the board and off it', async ({ page }) => {
  await page.goto('/#/edit/chess');
  await square(page, 'e2').dragTo(square(page, 'e4'));
  await square(page, 'h1').dragTo(verdict(page));
  await piece(page, 'black pawn').dragTo(square(page, 'd4'));
  await square(page, 'd7').click();
  await page.locator('.editor-fields').getByRole('radio', { name: 'Black' }).check();
  await page.getByRole('combobox', { name: 'En passant' }).selectOption('e3');
  const fen = 'rnbqkbnr/ppp1pppp/8/8/3pP3/8/PPPP1PPP/RNBQKBN1 b Qkq e3 0 1';
  await expect(text(page)).toHaveValue(fen);
  await expect(page).toHaveURL(/Qkq\+e3/);
  await page.reload();
  await expect(text(page)).toHaveValue(fen);
});

test('each game’s editor writes its own text, and says why one is refused', async ({ page }) => {
  await page.goto('/#/edit/four-in-a-row');
  await page.getByRole('button', { name: /^Column 4, row 2/ }).click();
  await expect(verdict(page)).toHaveText(/Column 4 has a disc above/);
  await text(page).fill('...../...../...../..r.. y');
  await expect(page.locator('[data-square]')).toHaveCount(20);

  await page.goto('/#/edit/gomoku?options=size=9,opening=swap2');
  await clickSquares(page, 'e5');
  await expect(text(page)).toHaveValue('9/9/9/9/4b4/9/9/9/9 b');

  await page.goto('/#/edit/ultimate');
  await clickSquares(page, 'a9');
  await page.getByRole('combobox', { name: 'Board to play in' }).selectOption('top right');
  await expect(text(page)).toHaveValue(/^x\.{8}\/.* o h8$/);

  await page.goto('/#/edit/estates');
  await expect(page.getByRole('alert')).toContainText('cannot start from a given position');
});
