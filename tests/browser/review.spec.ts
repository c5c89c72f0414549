// The review's screen, Try again, and the annotated game.

import type { Page } from '@playwright/test';
import { cutOffTexts } from './cut-off-text';
import {
  announcements,
  button,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  openBoard,
  PHONE,
  slowBots,
  square,
  tabTo,
  test,
} from './fixtures';
import { chooseFile, openSheet } from './game-files';
import {
  board,
  expectSummary,
  fileFrom,
  graph,
  openReview,
  review,
  SCHOLARS_MATE,
  tool,
  verdict,
} from './review';

const LOST_QUEEN = 'e4 e5 Nf3 Qg5 a3 Qg6 Nh4 d6 Nxg6 1@resign';

async function tapMove(page: Page, ...squares: string[]) {
  for (const name of squares) await square(page, name).tap();
}

async function expectBesideBoard(page: Page) {
  const [stage, panel] = [
    await page.locator('.stage').boundingBox(),
    await review(page).boundingBox(),
  ];
  if (!stage || !panel) throw new Error('The board and the review must both be shown.');
  expect(panel.y >= stage.y + stage.height || panel.x >= stage.x + stage.width).toBe(true);
  expect(Math.min(stage.width, stage.height)).toBeGreaterThan(300);
  for (const part of [graph(page), page.locator('ply-moves'), page.locator('.toolbar')])
    await expect(part).toBeInViewport({ ratio: 1 });
}

test.describe('by touch', () => {
  test.use(PHONE);

  test('a game is reviewed, its mistake is tried again, and the review is downloaded', async ({
    page,
  }) => {
    await openBoard(page, { game: 'chess', seats: 'human,human', moves: SCHOLARS_MATE });
    await button(page, 'Review').tap();
    await expectSummary(page);
    await expect(page.getByRole('row', { name: 'Black' }).getByRole('cell')).toHaveText([
      /^\d+%$/,
      /\d/,
      '0',
      '1',
    ]);
    await expect(review(page)).toContainText("Bishop's Opening");
    await expect(review(page)).toContainText('The game turned on Black’s move Nf6.');
    await expectAccessible(page);
    const stage = await page.locator('.stage').boundingBox();

    await tool(page, 'Next mistake').tap();
    await expect(verdict(page)).toHaveText('Blunder');
    await expect(page.locator('ply-moves [aria-current]')).toHaveText(/Nf6\s+\?\?Blunder/);
    await expect(page.locator('ply-marks .grade')).toHaveText('??');
    await expect(review(page)).toContainText('Qxf7# is checkmate.');
    await expect(review(page)).not.toContainText(/Proven|Better:/);
    await expect(page.locator('ply-marks .arrow')).toHaveClass(/red/);
    expect(await page.locator('.stage').boundingBox()).toEqual(stage);

    await button(page, 'Try again').tap();
    await expect(verdict(page)).toHaveText('Find a better move');
    await expect(moves(page)).toHaveText(['e4', 'e5', 'Bc4', 'Nc6', 'Qh5']);
    await expect(page.locator('ply-marks')).toHaveCount(0);
    await expect(review(page)).not.toContainText(/Qxf7|g6|Qe7/);
    await tapMove(page, 'g8', 'f6');
    await expect(verdict(page)).toHaveText('The same move as in the game');
    await button(page, 'Another try').tap();
    await tapMove(page, 'a7', 'a6');
    await expect(verdict(page)).toHaveText('Not that one');
    await expect(moves(page).nth(6)).toHaveText('Qxf7#');
    await expectAccessible(page);
    await button(page, 'Another try').tap();
    await tapMove(page, 'd8', 'e7');
    await expect(verdict(page)).toHaveText('Well found');

    await tool(page, 'Summary').tap();
    await expect(moves(page)).toHaveCount(7);
    const { name, text } = await fileFrom(page, () => button(page, 'Download with notes').tap());
    expect(name).toMatch(/\.pgn$/);
    expect(text).toMatch(
      /Nf6 \$4 \{ ?Blunder\. Nf6 [^}]*Qxf7#[^}]*\} \( ?3\.\.\. \w+ \{[^}]*stops the threat/,
    );
    expect(text).toMatch(/White: accuracy \d+%/);
  });

  test('the graph is tapped and dragged, and the board is never covered', async ({ page }) => {
    await openBoard(page, { game: 'tictactoe', seats: 'human,human', moves: 'a1 b1 a2 b2 a3' });
    await openReview(page);
    const { x = 0, y = 0, width = 0 } = (await graph(page).boundingBox()) ?? {};
    const at = (plies: number) => [{ x: x + (width * plies) / 5, y: y + 20 }];
    await graph(page).tap({ position: { x: width * 0.4, y: 20 } });
    await expect(page.locator('ply-moves [aria-current] bdi')).toHaveText('b1');
    const devtools = await page.context().newCDPSession(page);
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: at(1) });
    for (const plies of [2, 3, 4]) {
      await devtools.send('Input.dispatchTouchEvent', {
        type: 'touchMove',
        touchPoints: at(plies),
      });
      await expect(graph(page)).toHaveAttribute('aria-valuenow', String(plies));
    }
    await devtools.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
    await expect(page.locator('ply-moves [aria-current] bdi')).toHaveText('b2');
    for (const [across, down] of [
      [360, 640],
      [640, 360],
      [1440, 900],
    ] as const) {
      await page.setViewportSize({ width: across, height: down });
      await expectBesideBoard(page);
    }
  });

  for (const lang of ['es', 'ar', 'hi', 'zh']) {
    test(`no text of a review is cut off in ${lang} @slow`, async ({ page }) => {
      await openBoard(page, {
        game: 'tictactoe',
        seats: 'human,human',
        moves: 'a1 b1 a2 b2 a3',
        lang,
      });
      for (const next of ['[data-tool=analysis]', '[data-tool=last]', '.choices .primary']) {
        await page.locator(next).tap();
        await expect(page.locator('.choices .button').first()).toBeVisible();
        expect(await cutOffTexts(page)).toEqual([]);
      }
    });
  }
});

test('a game is reviewed, tried again and downloaded by keyboard', async ({ page }) => {
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  const use = async (name: string) => {
    await tabTo(page, button(page, name).first());
    await press('Enter');
  };
  await openBoard(page, { game: 'tictactoe', seats: 'human,human', moves: 'a1 b1 a2 b2 a3' });
  await use('Review');
  await expect(announcements(page)).toContainText(/The review is ready\. X: accuracy \d+%/);
  await expect(graph(page)).toBeFocused();
  await press('Home', 'ArrowRight');
  await expect(graph(page)).toHaveAttribute(
    'aria-valuetext',
    /^Move 1, X\. Winning chance of X: \d+%$/,
  );
  await expect(verdict(page)).toHaveText('Best move');
  await press('PageDown');
  await expect(announcements(page)).toContainText('Blunder. b1');
  await use('Show the better move');
  await expect(button(page, 'Play the line of b2')).toBeFocused();
  await press('Enter');
  await expect(moves(page).nth(1)).toHaveText('b2');
  await use('Back to the review');
  await expect(moves(page)).toHaveText(['a1', 'b1', 'a2', 'b2', 'a3']);

  await use('Try again');
  await expect(page.locator('.game-board:focus-within')).toBeVisible();
  await press('1');
  await expect(announcements(page)).toContainText('Not that one. ');
  await expect(button(page, 'Another try')).toBeFocused();
  await press('Enter');
  await expect(moves(page)).toHaveText(['a1']);
  await press('5');
  await expect(announcements(page)).toContainText('Well found. b2');

  await press('Escape');
  const { name, text } = await fileFrom(page, () => use('Download with notes'));
  expect(name).toMatch(/\.json$/);
  const { tree } = JSON.parse(text) as { tree: object[] };
  expect(tree).toContainEqual(expect.objectContaining({ ply: 2, move: 'b1', glyphs: [4] }));
  expect(tree).toContainEqual(expect.objectContaining({ ply: 2, move: 'b2' }));
  await use('Back');
  await use('Done');
  await expect(headline(page)).toHaveText('X wins');
});

test('the answer is shown on request, and the game goes on against the computer', async ({
  page,
  embed,
}) => {
  await embed(board('tictactoe', 'a1 b1 a2 b2 a3'));
  await openReview(page);
  await button(page, /^Try .* again$/).click();
  await button(page, 'Show the answer').click();
  await expect(verdict(page)).toHaveText('The answer');
  await expect(moves(page).nth(1)).toHaveText('b2');
  await button(page, 'Play a bot').click();
  await expect(headline(page)).toHaveText('Your turn');
  await square(page, 'b2').click();
  await expect(moves(page)).toHaveCount(3);
});

test('a wrong attempt is not told what it misses', async ({ page }) => {
  const position = '6k1/5ppp/8/8/8/8/8/R3K3 w - - 0 1';
  await openBoard(page, { game: 'chess', seats: 'human,human', position, moves: 'Ke2 1@resign' });
  await openReview(page);
  await button(page, 'White missed a win with Ke2.').click();
  await expect(review(page)).toContainText('There is something stronger than Ke2 here.');
  await expect(review(page)).not.toContainText(/mate|Ra8/);
  await button(page, 'Try again').click();
  await square(page, 'e1').click();
  await square(page, 'd2').click();
  await expect(review(page)).toContainText('There is something stronger than Kd2 here.');
  await expect(review(page)).not.toContainText(/mate|Ra8/);
});

test('a sentence says "your" only of the reader’s own piece', async ({ page, embed }) => {
  const sentenceOf = async (move: string) => {
    await page.locator('ply-moves button', { hasText: move }).last().click();
    return review(page).locator('.sentence p').first();
  };
  await embed(board('chess', LOST_QUEEN, 'bot:1,human'));
  await openReview(page);
  await expect(await sentenceOf('d6')).toContainText('your queen');
  const { text } = await fileFrom(page, () => fromMenu(page, 'Download with notes'));
  expect(text).toContain('Black’s queen');
  expect(text).not.toContain('your');

  await tool(page, 'Done').click();
  await openSheet(page);
  await chooseFile(
    page,
    '[White "Ada"]\n[Black "Bo"]\n1. e4 e5 2. Nf3 Qg5 3. a3 Qg6 4. Nh4 d6 5. Nxg6 1-0',
  );
  await expect(page.locator('.player .name')).toContainText([/Ada|Bo/]);
  await openReview(page);
  await expect(await sentenceOf('d6')).toContainText('Bo’s queen');
  const missed = await sentenceOf('a3');
  await button(page, 'Show the better move').click();
  await expect(missed).toContainText('Bo’s queen');
});

test('the first verdicts and the progress show before the review ends, and leaving stops it', async ({
  page,
  embed,
}) => {
  const coach = await slowBots(page);
  await embed(board('chess', SCHOLARS_MATE));
  await button(page, 'Review').click();
  await coach.areThinking();
  await expect(page.getByRole('progressbar')).toHaveAttribute('value', '0');
  await coach.release();
  await expect(verdict(page)).toHaveText('Best move');
  await expect(page.getByRole('progressbar')).not.toHaveAttribute('value', '0');
  await tool(page, 'Done').click();
  await coach.release();
  expect(await page.evaluate('held.length')).toBe(0);
  await expect(review(page)).toHaveCount(0);
});

test('a review of a game with dice separates luck from decisions', async ({ page, embed }) => {
  await embed(board('ludo', 'roll 6 enter roll 6 enter roll 5 t1 roll 1 1@resign'));
  await openReview(page);
  const luck = page.getByRole('table').filter({ hasText: 'Luck' });
  await expect(luck.getByRole('row', { name: 'Red' }).getByRole('cell').first()).toHaveText(
    /^\+\d+$/,
  );
});

test('a loss on time is named', async ({ page }) => {
  const entries = [
    ...['a1', 'b1', 'b2', 'c3'].map((move, ply) => ({ actor: ply % 2, move, ms: 100 })),
    { actor: 0, move: 'time-out', ms: 59_800 },
  ];
  const seats = [
    { player: 'human', name: 'Ada' },
    { player: 'human', name: 'Bo' },
  ];
  const clock = { start_ms: 60_000, increment_ms: 0 };
  await page.goto('/#/play/tictactoe');
  await openSheet(page);
  await chooseFile(
    page,
    JSON.stringify({
      format: 'plyboard-record',
      version: 1,
      game: 'tictactoe',
      revision: 1,
      options: {},
      seats,
      clock,
      entries,
    }),
  );
  await openReview(page);
  await button(page, /^Ada was well ahead.*ran out of time/).click();
  await expect(review(page)).toContainText('The clock decided this game.');
});
