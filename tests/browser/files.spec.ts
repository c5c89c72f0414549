// Files that people bring: their encodings, their warnings and their bad games.

import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expect, expectAccessible, headline, moves, PHONE, square, test } from './fixtures';
import { chooseFile, downloaded, openFile, openSheet } from './game-files';

const names = (page: Page) => page.locator('.player .name');
const rows = (page: Page) => page.locator('.found li');
const alert = (page: Page) => page.getByRole('dialog').locator('[role=alert]:not(:empty)');
const encodings = (page: Page) => page.getByRole('combobox', { name: 'encoding' });
const bytesOf = (text: string) => Buffer.from(text, 'latin1');
const pgn = (white: string, movetext: string, result = '*') =>
  `[Event "Spring open"]\n[White "${white}"]\n[Black "Ben"]\n[Result "${result}"]\n\n${movetext} ${result}\n\n`;

/** "Оля" in Windows-1251. */
const CYRILLIC = bytesOf(pgn('\xce\xeb\xff', '1. d4 d5'));
const BAD = pgn('Cy', '1. d4 d5 2. Ke3');
const WRONG_RESULT = pgn('Di', '1. f3 e5 2. g4 Qh4#', '1-0');

async function importFile(page: Page, content: Buffer | string) {
  await page.goto('/');
  await button(page, 'Settings').click();
  await chooseFile(page, content);
}

test('the encoding detector is fetched for the first file, and not before', async ({ page }) => {
  const scripts: Promise<string>[] = [];
  page.on('response', (reply) => reply.url().endsWith('.js') && scripts.push(reply.text()));
  const hasDetector = async () =>
    (await Promise.all(scripts)).some((script) => script.includes('ISO-2022-CN'));
  await page.goto('/');
  await page.getByRole('link', { name: 'Play Chess' }).click();
  await openSheet(page);
  expect(await hasDetector()).toBe(false);
  await chooseFile(page, pgn('Zoë', '1. e4'));
  await expect(names(page)).toHaveText(['Zoë', 'Ben']);
  expect(await hasDetector()).toBe(true);
});

test('a guessed encoding is reported, and choosing another reads the file again', async ({
  page,
}) => {
  await openFile(page, 'chess', CYRILLIC);
  await expect(alert(page)).toHaveText(/The encoding windows-1252 is a guess/);
  await encodings(page).focus();
  await encodings(page).selectOption('UTF-8');
  await expect(alert(page)).toHaveText(/not valid utf-8, so letters are lost/);
  await expectAccessible(page);
  await encodings(page).selectOption('windows-1251');
  await expect(alert(page)).toHaveCount(0);
  await expect(encodings(page)).toBeFocused();
  await expect(rows(page)).toHaveText([/Оля – Ben/]);
  await button(page, 'Go to the game').click();
  await expect(names(page)).toHaveText(['Оля', 'Ben']);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.locator('.saved')).toHaveText([/Оля’s turn/]);
});

test('the gallery imports a file again in another encoding, and keeps one copy', async ({
  page,
}) => {
  await importFile(page, CYRILLIC);
  await expect(alert(page)).toHaveText(/1 game is new\. The encoding windows-1252 is a guess/);
  await encodings(page).selectOption('windows-1251');
  await expect(alert(page)).toHaveText('Imported. 1 game is new.');
  await button(page, 'Close').click();
  await expect(page.locator('.saved')).toHaveText([/Оля’s turn/]);
});

test('a town is loaded again in another encoding', async ({ page }) => {
  const town = readFileSync('games/estates/data/puddlewick.json', 'utf8');
  const renamed = { ...JSON.parse(town.replace(/\P{ASCII}/gu, 'x')), name: '\xd2\xe2\xe5\xf0\xfc' };
  await page.goto('/#/setup/estates');
  await page.getByText('House rules').click();
  await chooseFile(page, bytesOf(JSON.stringify(renamed)));
  await expect(alert(page)).toHaveText(/is a guess/);
  await encodings(page).selectOption('windows-1251');
  await expect(alert(page)).toHaveCount(0);
  await button(page, 'Start').click();
  await expect(page.locator('ply-table')).toContainText('Тверь');
});

test('an SGF is read in the encoding that it names, at any table', async ({ page }) => {
  // In Shift-JIS the second byte of "表" is a backslash, which would escape the bracket.
  const file = bytesOf('(;GM[4]CA[Shift_JIS]SZ[15]PB[\x95\x5c];B[hh];W[ih])');
  await openFile(page, 'gomoku', file);
  await expect(names(page)).toHaveText(['表', 'White']);
  await expect(moves(page)).toHaveCount(2);
  await openFile(page, 'chess', file);
  await expect(rows(page)).toHaveText([/表 – White/]);
  await importFile(page, file);
  await expect(alert(page)).toHaveText('Imported. No game was new.');
});

test('an SGF with the wrong game number opens where gomoku is on the table', async ({ page }) => {
  await openFile(page, 'gomoku', '(;GM[1]SZ[15];B[hh];W[ih];B[gg])');
  await expect(alert(page)).toHaveText(/game type 1, not 4, but is read as gomoku/);
  await expect(moves(page)).toHaveText(['h8', 'i8', 'g9']);
});

test('a file or a record of another game opens at that game’s table', async ({ page }) => {
  await openFile(page, 'gomoku', pgn('Ada', '1. e4 e5 2. Nf3'));
  await expect(alert(page)).toContainText('This is another game: Chess');
  await button(page, /Ada – Ben/).click();
  await expect(moves(page)).toHaveText(['e4', 'e5', 'Nf3']);
  const record = await downloaded(page, 'Download the record');
  await openFile(page, 'tictactoe', record);
  await button(page, /Ada – Ben/).click();
  await expect(page.locator('ply-chess')).toBeVisible();

  // An illegal move in a list must not make it open as another game, in which that move is legal.
  await openFile(page, 'chess', 'e5 d5');
  await expect(alert(page)).toHaveText(/Move 1 \(“e5”\)/);
});

test('a record of a game that does not exist says so', async ({ page }) => {
  await openFile(page, 'chess', '{"format": "plyboard-record", "game": "Chess"}');
  await expect(alert(page)).toContainText('Unknown game “Chess”');
});

test('a backup is not mistaken for the first game in it', async ({ page }) => {
  await openFile(page, 'chess', readFileSync('tests/compatibility/0.1.0/backup.json'));
  await expect(alert(page)).toContainText('This is a backup');
});

test('a warning keeps the sheet open, but comments and variations need none', async ({ page }) => {
  await openFile(page, 'chess', WRONG_RESULT);
  await expect(alert(page)).toHaveText(/gives the result 1-0, but the moves end the game 0-1/);
  await button(page, 'Close').click();
  await expect(headline(page)).toHaveText('Ben wins');
  await openFile(page, 'chess', pgn('Ada', '1. e4 {Best by test} e5 (1... c5)'));
  await expect(page.locator('.move-tree')).toContainText(/e4[^]*Best by test[^]*e5[^]*c5/);
  await button(page, 'Back to the game').click();
  await expect(moves(page)).toHaveText(['e4', 'e5']);
});

test('the moves before an illegal one are offered, from a file and from a list', async ({
  page,
}) => {
  for (const text of [BAD, 'd2d4, d7d5, e1e3, e7e5']) {
    await openFile(page, 'chess', text);
    await expect(alert(page)).toHaveText(/was not loaded.*e3.* is not possible/);
    await button(page, 'Open the moves before the error').click();
    await expect(moves(page)).toHaveText(['d4', 'd5']);
  }
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a large file has a few lines of warnings, and its bad games can be found', async ({
    page,
  }) => {
    const annotated = pgn('Ada', '1. e4 {Best by test} e5').repeat(300);
    await openFile(page, 'chess', annotated + BAD + annotated + WRONG_RESULT);
    await expect(alert(page).locator('p')).toHaveText([
      'One game has an error.',
      'One game has a warning.',
    ]);
    await expect(rows(page)).toHaveCount(50);
    await page.getByRole('switch', { name: 'Only games with errors or warnings' }).check();
    await expect(rows(page)).toHaveText([/Game 301, .*Ke3/, /602\.\sDi – Ben[^]*result 1-0/]);
    await expectAccessible(page);
    await button(page, 'Open the moves before the error').click();
    await expect(names(page)).toHaveText(['Cy', 'Ben']);
  });

  test('the longest names are kept, and stay inside the page', async ({ page }) => {
    const long = 'Ж'.repeat(500);
    await openFile(page, 'chess', pgn(long, '1. e4', '1-0').repeat(2));
    expect((await rows(page).first().boundingBox())?.height).toBeLessThan(140);
    await rows(page).first().getByRole('button').click();
    await expect(headline(page)).toHaveText('White wins');
    await expect(names(page)).toHaveText([long, 'Ben']);
    await expect(names(page).first()).toBeInViewport({ ratio: 1 });
    await expect(page.locator('.player').first()).toBeInViewport({ ratio: 1 });
    expect(await downloaded(page, 'Download as PGN')).toContain(long);
    await page.goto('/#/results');
    expect((await page.locator('.saved').boundingBox())?.height).toBeLessThan(140);
  });
});

test('a file past a limit is refused with the limit and advice', async ({ page }) => {
  await openFile(page, 'chess', pgn('Ada', '1. e4').repeat(5000));
  await expect(alert(page)).toHaveText(/2000 games at most\. Save the games .* smaller file/);
  await chooseFile(page, Buffer.alloc(2 ** 24 + 1, '(;GM[4])'));
  await expect(alert(page)).toHaveText(/limit of 16 MB\. Save the games/);
  await importFile(page, pgn('Ada', '1. e4').repeat(5000));
  await expect(alert(page)).toHaveText(/more than 100 games/);
});

test('the gallery names every bad game, sums up the warnings and offers the valid moves', async ({
  page,
}) => {
  const worse = pgn('Eve', '1. c4 Qd4');
  await importFile(page, BAD + WRONG_RESULT + worse + WRONG_RESULT.replace('Di', 'Flo'));
  await expect(alert(page).locator('p')).toHaveText([
    'Imported. 2 games are new.',
    /^Game 1, .*Ke3/,
    /^Game 3, .*Qd4/,
    /^Game 2: .*result 1-0.* one more warning like this/,
  ]);
  await button(page, 'Import the moves before each error').click();
  await expect(alert(page)).toContainText('4 games are new');
  await expect(button(page, 'Import a file')).toBeFocused();
});

test('a position that is imported is listed and kept, with no moves and after a restart', async ({
  page,
}) => {
  await importFile(page, '4k3/8/8/8/8/8/8/R3K3 w - - 0 1');
  await expect(alert(page)).toHaveText('Imported. 1 game is new.');
  await page.clock.setFixedTime(Date.now() + 3 * 24 * 60 * 60 * 1000);
  await page.reload();
  await page.locator('.saved a').click();
  for (const name of ['a1', 'a2']) await square(page, name).click();
  await button(page, 'Restart').click();
  await page.getByRole('link', { name: 'Games' }).click();
  // The position stays as it was imported, beside the game that went on from it.
  await expect(page.locator('.saved')).toHaveText([/Black’s turn/, /White’s turn/]);
});

test('a bad game in a backup does not stop the others from being imported', async ({ page }) => {
  const backup = JSON.parse(readFileSync('tests/compatibility/0.1.0/backup.json', 'utf8'));
  const ids = Object.keys(backup.saves);
  backup.saves[ids[0]].record.entries.push('0 nonsense');
  backup.saves[ids[1]].tally = null;
  await importFile(page, JSON.stringify(backup));
  await expect(alert(page).locator('p')).toHaveText([
    new RegExp(`^Nothing was imported.*saves.${ids[0]}`),
    `Field saves.${ids[1]}: a saved game is damaged.`,
  ]);
  await button(page, 'Import all the rest').click();
  await expect(alert(page)).toContainText(`${ids.length - 2} games are new`);
});

test('a backup that was edited or pasted into a chat reads as a record would', async ({ page }) => {
  const text = readFileSync('tests/compatibility/0.1.0/backup.json', 'utf8').trim();
  const count = Object.keys(JSON.parse(text).saves).length;
  await importFile(
    page,
    ['```json', '// From the old laptop', `${text.slice(0, -1)},}`, '```'].join('\r\n'),
  );
  await expect(alert(page)).toHaveText(`Imported. ${count} games are new.`);
});
