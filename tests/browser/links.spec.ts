// Copy link, and the texts and addresses that Open a game takes.

import type { Page } from '@playwright/test';
import { randomBytes } from 'node:crypto';
import { inflateSync } from 'node:zlib';
import {
  button,
  expect,
  expectAccessible,
  fromMenu,
  moves,
  PHONE,
  resign,
  square,
  tabTo,
  test,
} from './fixtures';
import { openFile, openSheet } from './game-files';
import { storedRows } from './storage';
import {
  chapters,
  clickSquares,
  comments,
  currentMove,
  linkTo,
  openText,
  treeMoves,
} from './studies';

const ANNOTATED = '1. e4 {<b>Best</b> by test} e5 (1... c5 {Sicilian} 2. Nf3) 2. Bc4 *';
const NAMED_GAME = {
  format: 'plyboard-record',
  version: 1,
  game: 'tictactoe',
  revision: 1,
  options: { width: 3, height: 3, line: 3, first: 0 },
  seats: ['Adaeze', 'Bolaji'].map((name) => ({ player: 'human', name })),
  entries: [{ actor: 0, move: 'b2' }],
};
const problem = (page: Page) => page.locator('.error-card');

test.use({ permissions: ['clipboard-read', 'clipboard-write'] });

test('by keyboard, a game’s link is copied, is readable, and stores nothing', async ({ page }) => {
  await openFile(page, 'chess', 'e4 e5 Nf3');
  await expect(moves(page)).toHaveCount(3);
  await tabTo(page, button(page, 'Menu'));
  await page.keyboard.press('Enter');
  await tabTo(page, button(page, 'Copy link'));
  await page.keyboard.press('Enter');
  await tabTo(page, button(page, 'Copy link: The whole game'));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog').getByRole('status')).toHaveText('The link is copied.');
  await expectAccessible(page);
  const position = await page.getByRole('textbox', { name: 'This position' }).inputValue();
  expect(position).toMatch(/\?position=rnbqkbnr\/pppp1ppp\/.*\+b\+KQkq\+-\+1\+2$/);
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toMatch(/#\/link\/chess\/\w{4}\?moves=e2e4\+e7e5\+g1f3$/);

  const saves = await storedRows(page, 'saves');
  await page.goto(`${link}).`);
  await expect(currentMove(page)).toHaveText('Nf3');
  await clickSquares(page, 'b8 c6');
  await expect(page).toHaveURL(/g1f3\+b8c6$/);
  await page.reload();
  await expect(treeMoves(page)).toHaveText(['e4', 'e5', 'Nf3', 'Nc6']);
  expect(await storedRows(page, 'saves')).toEqual(saves);
  expect(await storedRows(page, 'studies')).toEqual([]);

  await page.goto(link.replace('+g1f3', ''));
  await expect(problem(page)).toContainText('This link is cut short or damaged');
  await page.goto('/#/link/chess?moves=e4+e4');
  await expect(problem(page)).toContainText('Move 2');
});

test.describe('by touch', () => {
  test.use(PHONE);

  test('an annotated file opens at its notes, and a link keeps them and its place', async ({
    page,
  }) => {
    await openFile(page, 'chess', ANNOTATED);
    await expect(comments(page)).toHaveText(['<b>Best</b> by test', 'Sicilian']);
    await page.reload();
    await treeMoves(page).getByText('Nf3').tap();
    expect(await linkTo(page, 'The moves up to here')).toMatch(/moves=e2e4\+c7c5\+g1f3$/);
    const link = await linkTo(page, 'The whole game');
    expect(link).toMatch(/\?record=[\w-]+&path=3-1\.1$/);
    await page.goto(link);
    await expect(button(page, 'Keep as a study')).toBeVisible();
    await expect(currentMove(page)).toHaveText('Nf3');
    await expect(comments(page)).toHaveText(['<b>Best</b> by test', 'Sicilian']);

    for (const cut of [link.slice(0, -40), link.replace(/\/\w{4}\?/, '?').slice(0, -40)]) {
      await page.goto('about:blank');
      await page.goto(cut);
      await expect(problem(page)).toContainText('This link is cut short or damaged');
    }
    await openText(page, link);
    await expect(comments(page)).toHaveCount(2);
  });
});

test('a study of a game between people here leaves their names out of its link', async ({
  page,
}) => {
  await openFile(page, 'tictactoe', JSON.stringify(NAMED_GAME));
  await expect(page.locator('.players')).toContainText('Adaeze');
  await fromMenu(page, 'Keep as a study');
  await expect(chapters(page)).toHaveText([/Adaeze – Bolaji/]);
  await page.keyboard.press('Home');
  await clickSquares(page, 'c3');
  const link = await linkTo(page, 'This chapter, with its notes');
  const [, packed] = /record=([\w-]+)/.exec(link);
  expect(String(inflateSync(Buffer.from(packed, 'base64url')))).not.toMatch(/Adaeze|Bolaji/);
});

test('an edit leaves the engine on in the address', async ({ page }) => {
  await page.goto('/#/link/tictactoe?moves=a1&analyse');
  await clickSquares(page, 'b2');
  await expect(page).toHaveURL(/moves=a1\+b2&analyse$/);
});

test('a link past the limit says so, and the moves can still be shared', async ({ page }) => {
  const noise = randomBytes(14_000).toString('base64').replace(/.{60}/g, '$& ');
  await openFile(page, 'chess', `1. e4 {${noise}} e5 *`);
  await treeMoves(page).getByText('e5').click();
  await fromMenu(page, 'Copy link');
  await expect(page.locator('.link-row .message')).toHaveText(/a link holds 16,000 at most/);
  await expect(page.getByRole('textbox', { name: 'The moves up to here' })).toHaveValue(/e7e5$/);
});

test('a game with dice, or one that was resigned, travels in a readable link', async ({ page }) => {
  await page.goto('/#/link/ludo?options=tokens=2&seats=2&moves=roll+6+enter+roll+3+t1');
  await expect(treeMoves(page).first()).toBeVisible();
  const listed = await treeMoves(page).allTextContents();
  const link = await linkTo(page, 'The whole game');
  expect(link).toMatch(/\?options=tokens=2&seats=2&moves=roll\+6\+/);
  await page.goto(link);
  await expect(treeMoves(page)).toHaveText(listed);

  await openFile(page, 'tictactoe', 'b2');
  await expect(moves(page)).toHaveCount(1);
  await resign(page);
  await expect(page.locator('.headline')).toHaveText(/wins/);
  expect(await linkTo(page, 'The whole game')).toMatch(/\?moves=b2\+(1@)?resign$/);
});

test('the gallery opens positions and addresses of any game', async ({ page }) => {
  const cases = [
    ['https://lichess.org/analysis/pgn/e4_e5', 'e5', 'e5, black pawn'],
    ['https://example.org/a?fen=4k3/8/8/8/8/8/8/R3K3%20w%20-%20-%200%201', 'a1', 'a1, white rook'],
    ['4k3/8/8/8/8/8/8/Q3K3 w - - bm Qa8+; id "one";', 'a1', 'a1, white queen'],
    ['https://connect4.gamesolver.org/?pos=4453', 'd2', 'Column 4, row 2, Yellow'],
    ['x.../.o../..../.... x', 'b3', 'b3, O'],
  ];
  for (const [text, at, name] of cases) {
    await openText(page, text);
    await expect(square(page, at)).toHaveAccessibleName(name);
  }
  await openText(page, 'https://lichess.org/abcdEFGH');
  await expect(page.locator('ply-open [role=alert]')).toContainText('holds no moves');
  await expectAccessible(page);
});

test('a table opens a position of another size, and another game’s address', async ({ page }) => {
  await openFile(page, 'gomoku', '9/9/9/9/4b4/9/9/9/9 w');
  await expect(page.locator('[data-square]')).toHaveCount(81);
  await openSheet(page);
  await page.locator('ply-open textarea').fill('https://lichess.org/analysis/pgn/e4_e5');
  await button(page, 'Open what is pasted').click();
  await expect(page.locator('ply-open [role=alert]')).toContainText('another game: Chess');
});

test('a game’s menu says what a format leaves out', async ({ page }) => {
  await openFile(page, 'gomoku', '(;GM[4]SZ[15];B[hh](;W[ih])(;W[ii]))');
  await button(page, 'Back to the game').click();
  await button(page, 'Menu').click();
  await expect(page.locator('.menu > p')).toHaveText([
    /variations are left out, since the PSQ format/i,
  ]);
});
