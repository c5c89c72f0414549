import type { Page } from '@playwright/test';
import { nestedVariations } from '../support/large-trees';
import { GAMES } from '../support/games';
import { play } from '../support/player';
import { cutOffTexts } from './cut-off-text';
import {
  announcements,
  button,
  detail,
  driverOf,
  expect,
  expectAccessible,
  fromMenu,
  moves,
  openBoard,
  PHONE,
  square,
  tabTo,
  test,
} from './fixtures';
import { ANNOTATED_PGN, comments, currentMove, mainLine, move, shapes } from './study-parts';

const study = (text: string) => `<ply-board mode="study">${text}</ply-board>`;

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

test.describe('by touch', () => {
  test.use(PHONE);

  test('a variation is added, annotated, made the main line and deleted', async ({
    page,
    embed,
  }) => {
    await embed(study('1. e4 e5 2. Nf3 *'));
    await move(page, 'e4').tap();
    for (const name of ['c7', 'c5', 'g1', 'f3']) await square(page, name).tap();
    await expect(moves(page)).toHaveText(['e4', 'e5', 'c5', 'Nf3', 'Nf3']);
    await button(page, 'Earlier move').tap();

    await button(page, 'Notes').tap();
    await page.getByRole('textbox', { name: 'Comment on 1… c5' }).fill('Sharp <b>play</b>.');
    await button(page, 'Dubious move').tap();
    await button(page, 'Interesting move').tap();
    await page.getByRole('textbox', { name: 'Clock' }).fill('4:30');
    await button(page, 'Main line').tap();
    await button(page, 'Arrows').tap();
    await button(page, 'Green').tap();
    await square(page, 'd4').tap();
    await button(page, 'Done').tap();
    await expect(page.locator('ply-marks circle.red')).toHaveCount(1);
    expect(await cutOffTexts(page)).toEqual([]);
    await expectAccessible(page);

    await page.reload();
    await expect(mainLine(page)).toHaveText(['e4', 'c5', 'Nf3']);
    await expect(move(page, 'c5')).toHaveText(/^\s*c5!\?4:30\s*$/);
    await expect(comments(page)).toHaveText(['Sharp <b>play</b>.']);
    await expect(page.locator('ply-marks circle.red')).toHaveCount(1);

    await fromMenu(page, 'Delete from here');
    await expect(moves(page)).toHaveText(['e4', 'e5', 'Nf3']);
    await button(page, 'Undo').tap();
    await expect(comments(page)).toHaveText(['Sharp <b>play</b>.']);
    await fromMenu(page, 'Redo');
    await expect(comments(page)).toHaveCount(0);
  });

  for (const lang of ['es', 'ar', 'hi', 'zh']) {
    test(`no text of a study is cut off in ${lang} @slow`, async ({ page }) => {
      await openBoard(page, { game: 'chess', mode: 'study', moves: 'e4 e5', lang });
      await page.locator('.move').last().tap();
      await page.locator('[data-tool=analysis]').tap();
      await expect(page.locator('.engine li')).toHaveCount(3);
      expect(await cutOffTexts(page)).toEqual([]);
      await page.locator('[data-tool=chat]').tap();
      await expect(page.locator('.note-editor')).toBeVisible();
      expect(await cutOffTexts(page)).toEqual([]);
    });
  }
});

test('the keyboard walks through moves and variations, and hears their notes', async ({
  page,
  embed,
}) => {
  await embed(study(ANNOTATED_PGN));
  await tabTo(page, move(page, 'Start'));
  await press(page, 'ArrowRight');
  await expect(announcements(page)).toContainText(
    "Good move. The king's pawn, as ever. It takes the centre.",
  );
  for (const heard of ['An arrow from g1 to f3.', 'Clock: 4:58.', 'are e5, c5, and e6.'])
    await expect(announcements(page)).toContainText(heard);
  await press(page, 'End', 'ArrowDown');
  await expect(move(page, 'c5')).toBeFocused();
  await expect(announcements(page)).toContainText('Variation 1. The Sicilian.');
  await press(page, 'ArrowDown');
  await expect(currentMove(page)).toHaveText('e6');

  await press(page, 'Shift+ArrowUp');
  await expect(moves(page)).toHaveText(['e4', 'e5', 'e6', 'c5', 'Nf3', 'c3', 'd6', 'Nf3']);
  await press(page, 'ArrowDown', 'Delete');
  await expect(moves(page)).toHaveText(['e4', 'e5', 'e6', 'Nf3']);
  await expect(announcements(page)).toContainText('1… c5 is deleted');
  await expect(move(page, 'e4')).toBeFocused();
  await press(page, 'Control+z', 'Control+z');
  await expect(moves(page)).toHaveText(['e4', 'e5', 'c5', 'Nf3', 'c3', 'd6', 'e6', 'Nf3']);
  await press(page, 'Control+Shift+z');
  await expect(moves(page).nth(2)).toHaveText('e6');
  await press(page, 'Home');
  await expect(currentMove(page)).toHaveText('Start');
});

test('the keyboard alone adds a move with a comment, a glyph, a time and an arrow', async ({
  page,
}) => {
  await openBoard(page, { game: 'tictactoe', mode: 'study' });
  await tabTo(page, square(page, 'b2'));
  await press(page, 'Enter');
  await tabTo(page, button(page, 'Notes'));
  await press(page, 'Enter');
  await expect(page.getByRole('textbox', { name: 'Comment on b2' })).toBeFocused();
  await page.keyboard.type('The centre, first.');
  await press(page, 'Tab', 'Space');
  const clock = page.getByRole('textbox', { name: 'Clock' });
  await tabTo(page, clock);
  await page.keyboard.type('soon\n');
  await expect(page.getByRole('alert')).toContainText('Write a time such as 4:30');
  await press(page, 'Control+a');
  await page.keyboard.type('1:02:03\n');
  await expect(page.getByRole('alert')).toHaveCount(0);

  await press(page, 'Shift+Tab', 'Enter');
  await expect(detail(page)).toContainText('Drag for an arrow');
  await press(page, 'Space', 'Enter', 'ArrowUp', 'ArrowRight', 'Enter', 'Escape');
  await expect(announcements(page)).toContainText('An arrow from b2 to c3.');
  await expect(move(page, 'b2')).toContainText('b2!1:02:03');
  await expect(comments(page)).toHaveText(['The centre, first.']);
  await press(page, ',');
  await expect(shapes(page)).toHaveCount(0);
  await press(page, '.');
  await expect(shapes(page)).toHaveCount(1);
});

test('the mouse draws on a move, and the arrow keys then step through the moves', async ({
  page,
  embed,
}) => {
  await embed(study('1. e4 e5 *'));
  const drawArrow = async () => {
    await square(page, 'g1').hover();
    await page.mouse.down({ button: 'right' });
    await square(page, 'f3').hover();
    await page.mouse.up({ button: 'right' });
  };
  await drawArrow();
  await square(page, 'e2').click();
  await expect(shapes(page)).toHaveCount(1);
  await square(page, 'e4').click();
  await expect(shapes(page)).toHaveCount(0);
  await expect(moves(page)).toHaveText(['e4', 'e5']);
  await press(page, 'ArrowLeft');
  await expect(shapes(page)).toHaveCount(1);
  await drawArrow();
  await expect(shapes(page)).toHaveCount(0);

  await move(page, 'e5').click({ button: 'right' });
  await page.getByRole('textbox', { name: 'Comment on 1… e5' }).fill('Still being typed');
  await page.reload();
  await expect(comments(page)).toHaveText(['Still being typed']);
});

test('a promoted variation keeps the names of its own moves', async ({ page, embed }) => {
  // Both lines end with the move from f3 to e5.
  await embed(study('1. Nf3 e5 (1... a6 2. Ne5) 2. Nxe5 *'));
  await move(page, 'a6').click();
  await press(page, 'Shift+ArrowUp');
  await expect(moves(page)).toHaveText(['Nf3', 'a6', 'e5', 'Nxe5', 'Ne5']);
});

test('with dice, a roll is added with its outcome, and another can be tried', async ({ page }) => {
  await openBoard(page, {
    game: 'ludo',
    mode: 'study',
    seats: 'human,human',
    moves: 'roll 6 enter',
  });
  await button(page, 'Later move').click();
  await expect(announcements(page)).toContainText('Red rolls 6.');
  await fromMenu(page, 'Try another roll');
  await button(page, 'I rolled 2').click();
  await expect(moves(page)).toHaveText(['Red rolls 6.', '2: no move', '6: out']);
  await button(page, /^Roll/).click();
  await expect(detail(page)).toContainText('to move');
  await button(page, 'Undo').click();
  await expect(currentMove(page)).toHaveText('2: no move');
  await expect(button(page, /^Roll/)).toBeEnabled();
});

for (const [game, squares] of [
  ['ludo', '[data-token]'],
  ['estates', '[data-space]'],
]) {
  test(`${game}: an arrow is drawn on a board that is no grid`, async ({ page }) => {
    await openBoard(page, { game, mode: 'study', seats: 'human,human' });
    await fromMenu(page, 'Arrows and circles');
    await page.locator(squares).nth(1).dragTo(page.locator(squares).nth(5));
    await page.reload();
    await expect(page.locator('ply-marks .arrow.shape')).toHaveCount(1);
  });
}

for (const game of GAMES) {
  test(`${game}: the moves that are played in a study are there after a reload`, async ({
    page,
  }) => {
    await openBoard(page, { game, mode: 'study', seats: 'human,human' });
    await expect(currentMove(page)).toHaveText('Start');
    await play(driverOf(page), game, 4);
    await expect(moves(page).first()).toBeVisible();
    const played = await moves(page).allTextContents();
    await page.reload();
    await expect(moves(page)).toHaveText(played);
  });
}

test('a thousand variations, each inside the one before, are shown and edited', async ({
  page,
}) => {
  const json = await nestedVariations(1000);
  await page.route('**/deep.json', (route) => route.fulfill({ json }));
  await openBoard(page, { mode: 'study', src: 'deep.json' });
  await expect(moves(page)).toHaveCount(json.tree.length - 1);
  expect(json.tree.at(-1).ply).toBe(1000);
  await page.locator('.move').last().click();
  await fromMenu(page, 'Make this the main line');
  await expect(mainLine(page)).toHaveCount(1000);
  await expect(currentMove(page)).toBeInViewport();
});
