// Studies in the app: chapters, storage, backups and files.

import type { Page } from '@playwright/test';
import { DOUBLE_TAP_MS } from '../../web/src/board/double-tap-guard';
import {
  blockStorage,
  button,
  detail,
  expect,
  expectAccessible,
  fromMenu,
  moves,
  PHONE,
  square,
  tabTo,
  test,
} from './fixtures';
import { chooseFile, openFile } from './game-files';
import { fileFrom } from './review';
import { downloadBy, exportBackup, importFile, quotaSwitch, storedRows } from './storage';
import {
  chapterChoice,
  chapters,
  clickSquares,
  comments,
  link,
  newStudy,
  openText,
  storedChapters,
  treeMoves,
} from './studies';

const pgn = (white: string, movetext: string) =>
  `[White "${white}"]\n[Black "Ben"]\n\n${movetext} *\n\n`;
const TWO_GAMES = pgn('Ada', '1. e4 {Best} e5 (1... c5)') + pgn('Cy', '1. d4');
const field = (page: Page, name: string) => page.getByRole('textbox', { name });
const cards = (page: Page) => page.locator('ply-studies .saved');
const expectStored = (page: Page, lines: string[]) =>
  expect.poll(() => storedChapters(page)).toEqual(lines);

test.describe('by touch', () => {
  test.use(PHONE);

  test('chapters are added, named, moved, deleted and brought back, and all is kept', async ({
    page,
  }) => {
    await page.goto('/');
    await link(page, /^Studies/).tap();
    await expectAccessible(page);
    await button(page, 'Tic-tac-toe').tap();
    await square(page, 'b2').tap();
    await button(page, 'Chapters').tap();
    await button(page, 'This position').tap();
    await expect(chapterChoice(page)).toHaveValue('Chapter 2');
    await square(page, 'a1').tap();
    await button(page, 'Chapters').tap();
    await field(page, 'Name of the study').fill('<i>Centre</i>');
    await field(page, 'Name of chapter 1').pressSequentially('First move');
    await field(page, 'Name of chapter 2').fill('Corner');
    await button(page, 'Move chapter 2 up').tap();
    await button(page, 'Delete chapter 1').tap();
    await expect(chapters(page)).toHaveText(['1. First move']);
    await expectAccessible(page);
    await button(page.getByRole('dialog'), 'Undo').tap();
    await expect(chapters(page)).toHaveText(['1. Corner', '2. First move']);

    await page.reload();
    await expect(treeMoves(page)).toHaveText(['b2']);
    await button(page, 'Previous chapter').tap();
    await expect(treeMoves(page)).toHaveText(['a1']);
    await expectAccessible(page);
    await link(page, 'Studies').tap();
    await expect(cards(page)).toHaveText([/<i>Centre<\/i>\s*Tic-tac-toe · 2 chapters/]);
    await button(page, 'Remove <i>Centre</i>').tap();
    await button(page, 'Bring back <i>Centre</i>').tap();
    await button(page, 'Remove <i>Centre</i>').tap();
    await button(page, 'Delete them for good').tap();
    await button(page, 'Yes').tap();
    await expect(cards(page)).toHaveCount(0);
    await expectStored(page, []);
  });
});

test('by keyboard, a file’s games become chapters, and both exports read back', async ({
  page,
}) => {
  const press = async (name: string) => {
    await tabTo(page, button(page, name).last());
    await page.keyboard.press('Enter');
  };
  await page.goto('/#/open');
  await tabTo(page, page.locator('ply-open textarea'));
  await page.keyboard.insertText(TWO_GAMES);
  await press('Open what is pasted');
  await press('Open all as chapters of a study');
  await expect(chapters(page)).toHaveText(['1. Ada – Ben', '2. Cy – Ben']);
  await press('Chapters');
  await tabTo(page, field(page, 'Name of the study'));
  await page.keyboard.type('Openings');
  await press('Move chapter 1 down');
  await expect(button(page, 'Move chapter 2 down')).toBeFocused();
  await page.keyboard.press('Escape');
  await press('Menu');
  await press('Export');
  await tabTo(page, page.getByRole('radio', { name: 'PGN' }));
  await expect(page.getByText('This format holds everything.')).toBeVisible();
  const asPgn = await downloadBy(page, 'Download');
  expect(asPgn).toMatch(/StudyName "Openings"[^]*1\. d4[^]*\{ ?Best ?\}[^]*c5/);
  await page.getByRole('radio', { name: 'PGN' }).press('ArrowLeft');
  await expect(page.getByRole('radio', { name: 'Plyboard study' })).toBeChecked();
  await expect(button(page, 'Download')).toBeEnabled();
  const asStudy = await downloadBy(page, 'Download');
  await expectAccessible(page);

  for (const file of [asPgn, asStudy]) {
    await openFile(page, 'gomoku', file);
    await expect(chapters(page)).toHaveText(['1. Cy – Ben', '2. Ada – Ben']);
    await button(page, 'Next chapter').click();
    await expect(comments(page)).toHaveText(['Best']);
    await expect(page).toHaveTitle(/Openings/);
  }
  expect(await importFile(page, asStudy)).toContain('It held 1 study');
  await link(page, /^Studies/).click();
  await expect(cards(page)).toHaveCount(4);
});

test('a study grows from an analysis, a file and the editor, and export names its losses', async ({
  page,
}) => {
  await openFile(page, 'gomoku', '(;GM[4]SZ[15];B[hh](;W[ih])(;W[ii]))');
  await expect(treeMoves(page)).toHaveCount(3);
  await fromMenu(page, 'Keep as a study');
  await button(page, 'Chapters').click();
  await button(page, 'File or text').click();
  await chooseFile(page, '(;GM[4]SZ[9];B[ee])');
  await expect(treeMoves(page)).toHaveText(['e5']);
  await fromMenu(page, 'Export');
  await page.getByRole('radio', { name: 'PSQ' }).check();
  // PSQ files can be joined, so one file holds both chapters.
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'variations are left out',
  );
  const joined = await fileFrom(page, () => button(page, 'Download').click());
  expect(joined.text.match(/Piskvorky \w+/g)).toEqual(['Piskvorky 15x15', 'Piskvorky 9x9']);
  await button(page, 'Close').click();
  await fromMenu(page, 'Set up a position');
  await expect(field(page, 'Position as text')).toHaveValue('9/9/9/9/9/9/9/9/9 b');
  await clickSquares(page, 'a1');
  await button(page, 'Add a chapter').click();
  await expect(chapterChoice(page)).toHaveValue('Chapter 3');
  await expect(square(page, 'a1')).toHaveAccessibleName('a1, black');
  await chapterChoice(page).selectOption({ index: 0 });
  await expect(treeMoves(page)).toHaveCount(3);
  await fromMenu(page, 'Export');
  await page.getByRole('radio', { name: 'PSQ' }).check();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('a start position');
  await expect(button(page, 'Download')).toBeDisabled();
  await page.getByRole('radio', { name: 'This chapter' }).check();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(
    'variations are left out',
  );
});

test('a double click edits once, and a deletion is undone after a visit to another chapter', async ({
  page,
}) => {
  await openText(page, '1. e4 (1. d4) (1. c4) e5 2. Nf3 *\n\n1. b3 *', '/#/open/study');
  await treeMoves(page).getByText('c4').click();
  await button(page, 'Notes').click();
  await button(page, 'Promote').dblclick();
  await expect(treeMoves(page)).toHaveText(['e4', 'c4', 'd4', 'e5', 'Nf3']);
  await treeMoves(page).getByText('Nf3').click();
  await button(page, 'Delete').click();
  await page.waitForTimeout(DOUBLE_TAP_MS);
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });
  await expect(page.locator('.notice')).toHaveText(/Nf3 is deleted.* Undo brings it back\.$/);
  await expect(treeMoves(page)).toHaveText(['e4', 'c4', 'd4', 'e5']);
  await chapterChoice(page).selectOption({ index: 1 });
  await expect(treeMoves(page)).toHaveText(['b3']);
  await chapterChoice(page).selectOption({ index: 0 });
  await expect(treeMoves(page)).toHaveCount(4);
  await button(page, 'Undo').click();
  await expect(treeMoves(page)).toHaveCount(5);
  await expect.poll(() => storedChapters(page)).toContain('e2e4 e7e5 g1f3 c2c4 d2d4');
});

test('two tabs follow each other, and edits that clash are both kept', async ({
  page,
  context,
}) => {
  const setFull = await quotaSwitch(context);
  await newStudy(page, 'Tic-tac-toe');
  await expectStored(page, ['']);
  const other = await context.newPage();
  await other.goto(page.url());
  await clickSquares(other, 'b2');
  await expect(treeMoves(page)).toHaveText(['b2']);

  await setFull(page, true);
  await treeMoves(page).click();
  await clickSquares(page, 'a1');
  await clickSquares(other, 'c3');
  for (const tab of [page, other])
    await expect(tab.locator('.chapter-unsaved')).toContainText('Storage is full');
  await setFull(page, false);
  await clickSquares(other, 'a3');
  await expectStored(page, ['b2 a1', 'b2 c3 a3']);
  await expect(detail(page)).toContainText('Another tab changed this chapter too');
  await expect(treeMoves(page)).toHaveText(['b2', 'a1']);
  await expect(chapters(other)).toHaveText(['Chapter 1', '2. (copy)']);
  await expect(page.locator('.chapter-unsaved')).toHaveCount(0);
});

test('an edit survives an immediate reload, even while the disk is full', async ({
  page,
  context,
}) => {
  const setFull = await quotaSwitch(context);
  await newStudy(page, 'Tic-tac-toe');
  await expectStored(page, ['']);
  await setFull(page, true);
  await clickSquares(page, 'b2');
  await page.reload();
  await expect(treeMoves(page)).toHaveText(['b2']);
  await setFull(page, false);
  await page.reload();
  await expectStored(page, ['b2']);
});

test('a backup carries studies and notes; an older one undoes nothing, and a fork is kept', async ({
  page,
  browser,
  baseURL,
}) => {
  await openFile(page, 'chess', pgn('Ada', '1. e4 {Best}'));
  await expect(comments(page)).toHaveText(['Best']);
  await newStudy(page, 'Tic-tac-toe');
  await clickSquares(page, 'b2');
  const study = page.url();
  const old = await exportBackup(page);
  await page.goto(study);
  await clickSquares(page, 'a1');
  await importFile(page, old);
  await expectStored(page, ['b2 a1']);

  const other = await browser.newPage({ baseURL });
  await other.goto('/');
  expect(await importFile(other, old)).toContain('It held 1 study');
  await other.locator('.saved a').click();
  await expect(comments(other)).toHaveText(['Best']);
  await other.goto(study);
  await clickSquares(other, 'c3');
  await expectStored(other, ['b2 c3']);
  const fork = await exportBackup(other);
  await other.close();
  for (const file of [fork, fork, old]) await importFile(page, file);
  await expectStored(page, ['b2 a1', 'b2 c3']);

  const damaged = fork.replaceAll('"c3"', '"z9"');
  expect(await importFile(page, damaged)).toMatch(/Nothing was imported.*studies\./);
});

test('the same game with other notes is opened with those', async ({ page }) => {
  await openText(page, pgn('Ada', '1. e4 e5 2. Nf3'));
  await expect(moves(page)).toHaveCount(3);
  for (const note of ['One', 'Two']) {
    await openText(page, pgn('Ada', `1. e4 {${note}} e5 2. Nf3`));
    await expect(comments(page)).toHaveText([note]);
  }
});

test('a guest’s study is theirs alone, and stays out of the database', async ({ page }) => {
  await newStudy(page, 'Chess');
  const own = page.url();
  await link(page, 'Studies').click();
  await button(page, /Who is playing/).click();
  await button(page, /guest/i).click();
  await expect(button(page, 'Gomoku')).toBeVisible();
  await expect(cards(page)).toHaveCount(0);
  await newStudy(page, 'Tic-tac-toe');
  await clickSquares(page, 'b2');
  await page.reload();
  await expect(treeMoves(page)).toHaveText(['b2']);
  expect(await storedRows(page, 'chapters')).toHaveLength(1);
  await page.goto(own);
  await expect(page.locator('.error-card')).toContainText('belongs to another profile');
});

test('where storage is blocked, a study lives in memory and says so', async ({ page }) => {
  await blockStorage(page);
  await newStudy(page, 'Tic-tac-toe');
  await clickSquares(page, 'b2');
  await expect(page.locator('.chapter-unsaved')).toContainText('not saving your studies');
  await link(page, 'Studies').click();
  await cards(page).getByRole('link').click();
  await expect(treeMoves(page)).toHaveText(['b2']);
});
