import { readFileSync } from 'node:fs';
import { GAMES } from '../support/games';
import { surveyDoubleTaps, testDoubleTaps, testSituation, VIEWPORT_TAG } from './double-taps';
import { announcements, button, expect, headline, moves, PHONE, square } from './fixtures';
import { playSquares, test } from './online';
import { centreOf, expectUnder, Hand, QUICK_MS, SLOW_MS } from './taps';

/** The position on a game's card in the gallery, less a move that may end it, between people. */
function midGame(game: string): Record<string, string> {
  const file = new URL(`../../games/${game}/view/gallery.json`, import.meta.url);
  const { quick, picture } = JSON.parse(readFileSync(file, 'utf8'));
  const attributes = { game, ...quick, ...picture };
  if (picture.moves) attributes.moves = picture.moves.replace(/ \S+$/, '');
  return { ...attributes, seats: attributes.seats.replace(/bot:\d+/g, 'human') };
}

for (const game of GAMES) {
  const attributes = midGame(game);
  const situation = { attributes, buttons: ['Menu', 'Rules', 'Close', 'Settings', 'Yes'] };
  // Most of these buttons are the same in every game, so the quick run tries two games.
  const tag = GAMES.indexOf(game) < 2 ? undefined : '@slow';
  testDoubleTaps(`${game} in mid-game`, situation, { depth: 2, perKind: 1 }, tag);
  testSituation(`${game} at its end`, {
    attributes: { game, moves: '0@resign' },
    buttons: ['Next round'],
  });

  const slow = (title: string, settings: object, survey: object) =>
    testDoubleTaps(
      `${game} ${title}`,
      { ...situation, settings },
      { depth: 2, perKind: 1, ...survey },
      '@slow',
    );
  slow('in every sheet', {}, { depth: 3, perKind: 8 });
  slow('by mouse', { speed: 'normal' }, { pointer: 'mouse', isImmediate: true });
  for (const speed of ['relaxed', 'normal', 'fast']) slow(`at ${speed} speed`, { speed }, {});
}

const twoPeople = (more = '') =>
  `${VIEWPORT_TAG}<ply-board game="tictactoe" seats="human,human" ${more}></ply-board>`;

test.describe('on a phone', () => {
  test.use(PHONE);

  test('the survey finds second taps that the guard lets through', async ({ page, embed }) => {
    await embed(VIEWPORT_TAG);
    const survey = { depth: 1, perKind: 1, gap: SLOW_MS };
    const { faults } = await surveyDoubleTaps(page, midGame(GAMES[0]), survey);
    expect(faults).toContain('Table › Menu');
  });

  test('squares, Undo, Redo and the move list’s arrows take every quick tap', async ({
    page,
    embed,
  }) => {
    await embed(twoPeople());
    const hand = await Hand.on(page);
    for (const name of ['a1', 'b2', 'c3']) await hand.doubleTap(square(page, name));
    await expect(moves(page)).toHaveText(['a1', 'b2', 'c3']);
    await expect(announcements(page)).not.toContainText('taken');
    await hand.doubleTap(button(page, 'Undo'));
    await expect(moves(page)).toHaveText(['a1']);
    // Only a larger screen has Redo in its toolbar.
    await page.setViewportSize({ width: 1180, height: 820 });
    await hand.doubleTap(button(page, 'Redo'));
    await expect(moves(page)).toHaveCount(3);
    await page.setViewportSize(PHONE.viewport);
    await button(page, 'Moves').click();
    await hand.doubleTap(button(page, 'Earlier move'));
    await expect(page.locator('[aria-current=step]')).toContainText('a1');
    await hand.doubleTap(button(page, 'Later move'));
    await expect(page.locator('[aria-current=step]')).toContainText('c3');
  });

  test('a quick tap somewhere else counts', async ({ page, embed }) => {
    await embed(twoPeople());
    const hand = await Hand.on(page);
    await hand.tap(await centreOf(button(page, 'Menu')));
    await hand.tap(await centreOf(button(page, 'Close')), QUICK_MS);
    await hand.tap(await centreOf(square(page, 'a1')), QUICK_MS);
    await expect(moves(page)).toHaveText(['a1']);
  });

  test('a double tap in the gallery makes no move in the game that it opens', async ({ page }) => {
    await page.goto('/');
    const hand = await Hand.on(page);
    const play = page.getByRole('link', { name: 'Play Tic-tac-toe' });
    // The whole card is the link, and its picture lies where the board will be.
    await play.waitFor();
    const place = await centreOf(page.locator('.game', { has: play }).locator('ply-picture'));
    await hand.tap(place);
    await expect(headline(page)).toHaveText('Your turn');
    await hand.tap(place, QUICK_MS);
    await expect(moves(page)).toHaveCount(0);
    await hand.tap(place);
    await expect(moves(page)).toHaveCount(2);
  });

  test('a double tap on a bin removes one game', async ({ page }) => {
    for (const count of [1, 2, 3]) {
      await page.goto('/#/play/tictactoe');
      await playSquares([page], 'b2');
      await expect(moves(page)).toHaveCount(2);
      await page.getByRole('link', { name: 'Games' }).click();
      await expect(page.locator('.saved')).toHaveCount(count);
    }
    const bins = page.locator('.saved button');
    const hand = await Hand.on(page);
    // The first removal adds a banner, after which each card takes the place of the one before.
    await bins.first().click();
    await expect(bins).toHaveCount(2);
    const place = await centreOf(bins.first());
    await hand.tap(place);
    await expect(bins).toHaveCount(1);
    await expectUnder(place, bins.first());
    await hand.tap(place, QUICK_MS);
    await page.locator('.saved a').click();
    await expect(moves(page)).toHaveCount(2);
  });
});

test.describe('on a small table', () => {
  // At this size the two buttons are in the same place.
  test.use({ hasTouch: true, viewport: PHONE.viewport });

  for (const pointer of ['touch', 'mouse', 'pen'] as const) {
    test(`leaving a review does not undo the last move, by ${pointer}`, async ({ page, embed }) => {
      await embed(twoPeople());
      for (const name of ['a1', 'b1', 'a2', 'b2', 'a3']) await square(page, name).click();
      await button(page, 'Review').click();
      const hand = await Hand.on(page, pointer);
      const place = await centreOf(button(page, 'Done'));
      await hand.tap(place);
      await expect(button(page, 'Next round')).toBeVisible();
      await expectUnder(place, button(page, 'Undo'));
      await hand.tap(place, QUICK_MS);
      await expect(headline(page)).toHaveText('X wins');
      // The guard counts from the last tap that it let through, so steady tapping gets through.
      await hand.tap(place, QUICK_MS);
      await hand.tap(place, QUICK_MS);
      await expect(moves(page)).toHaveCount(4);
    });
  }
});

test('a double click on Rematch does not withdraw it', async ({ table }) => {
  const [ada, bo] = await table({ game: 'tictactoe' }, 'Ada', 'Bo');
  await playSquares([ada, bo], 'a1 b1 a2 b2 a3');
  const hand = await Hand.on(ada, 'mouse');
  const { x, y } = await button(ada, 'Rematch').boundingBox();
  const place = { x: x + 20, y: y + 20 };
  await hand.tap(place);
  await expectUnder(place, button(ada, 'Withdraw'));
  await hand.tap(place, QUICK_MS);
  await button(bo, 'Accept').click();
  await expect(moves(ada)).toHaveCount(0);
});

for (const key of ['Enter', ' '] as const) {
  test(`a double “${key}” presses one button`, async ({ page, embed }) => {
    await embed(twoPeople());
    await button(page, 'Menu').click();
    await button(page, 'Resign as X').focus();
    const hand = await Hand.on(page);
    await hand.press(key);
    await expect(button(page, 'No')).toBeFocused();
    await hand.press(key, QUICK_MS);
    await expect(button(page, 'No')).toBeFocused();
    await hand.press(key);
    await expect(button(page, 'Resign as X')).toBeFocused();
  });
}

test('a text field takes two quick spaces, and a double click selects a word', async ({
  page,
  embed,
}) => {
  await embed(twoPeople());
  await button(page, 'Menu').click();
  await button(page, 'Open a game').click();
  const field = page.getByRole('textbox');
  await field.pressSequentially('b2  a1');
  await expect(field).toHaveValue('b2  a1');
  await field.dblclick({ position: { x: 18, y: 18 } });
  await page.keyboard.type('c3');
  await expect(field).toHaveValue('c3  a1');
});
