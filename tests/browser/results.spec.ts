// Results are true, are written once, and never change.

import type { Page } from '@playwright/test';
import {
  button,
  detail,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  resign,
  slowBots,
  square,
  test,
} from './fixtures';
import { downloaded, openFile } from './game-files';
import { go, saveId, startForTwo, storedGame, storedRows } from './storage';

const LINES = 'a1a2a3 b1b2b3 c1c2c3 a1b1c1 a2b2c2 a3b3c3 a1b2c3 a3b2c1'.split(' ');
const SQUARES = ['b2', 'a1', 'c3', 'a3', 'c1', 'a2', 'b1', 'b3', 'c2'];

/** The best square for the side to move, and its value from -1 to 1. */
function minimax(played: string[]): [string, number] {
  const last = played.filter((_, at) => (played.length - at) % 2 === 1);
  if (LINES.some((line) => last.filter((name) => line.includes(name)).length === 3))
    return ['', -1];
  const values = SQUARES.filter((name) => !played.includes(name)).map((name): [string, number] => [
    name,
    -minimax([...played, name])[1],
  ]);
  return values.sort((one, other) => other[1] - one[1])[0] ?? ['', 0];
}

/** Plays tic-tac-toe against the bot to the end, without ever losing. */
async function finish(page: Page) {
  const ended = page.locator('.status.ended');
  for (;;) {
    await expect(ended.or(page.locator('.target').first())).toBeVisible();
    if (await ended.isVisible()) return;
    const played = await moves(page).allTextContents();
    await square(page, played.length === 0 ? 'a1' : minimax(played)[0]).click();
    await expect(ended.or(moves(page).nth(played.length + 1)).first()).toBeVisible();
  }
}

async function exchange(page: Page) {
  await square(page, 'b2').click();
  await expect(moves(page)).toHaveCount(2);
}

/** The results page's counts for the bot: unaided wins and draws, losses, and games with help. */
async function counts(page: Page): Promise<number[]> {
  await go(page, '#/results');
  const cells = await page.locator('.record tbody td').allTextContents();
  const [won = 0, drawn = 0, lost = 0, helped = 0] = cells.map(Number);
  return [won + drawn, lost, helped];
}

const recordOf = async (page: Page) => JSON.parse(await downloaded(page, 'Download the record'));

test('a game without help counts as unaided, under its own id', async ({ page }) => {
  await page.goto('/#/play/tictactoe');
  await finish(page);
  const { id, origin, help } = await recordOf(page);
  expect([id, origin, help]).toEqual([saveId(page), 'here', undefined]);
  expect(await counts(page)).toEqual([1, 0, 0]);
  expect(await storedRows(page, 'results')).toMatchObject([{ id, helped: false }]);
});

const HELP: Record<string, (page: Page) => Promise<unknown>> = {
  'a hint': (page) => button(page, 'Hint').click(),
  'an undo': (page) => button(page, 'Undo').click(),
  'an analysis': async (page) => {
    await fromMenu(page, 'Analysis');
    await expect(headline(page)).toHaveText('Analysis');
  },
  'a review': async (page) => {
    await fromMenu(page, 'Review');
    await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  },
  'the explorer': (page) => fromMenu(page, 'How the computer thinks'),
};

for (const [name, use] of Object.entries(HELP)) {
  test(`a game with ${name} is listed as helped, also after a reload`, async ({ page }) => {
    await page.goto('/#/play/tictactoe');
    await exchange(page);
    const address = page.url();
    await use(page);
    await page.goto('about:blank');
    await page.goto(address);
    await finish(page);
    expect(await counts(page)).toEqual([0, 0, 1]);
    await expect(page.locator('.saved')).toContainText('With help');
    await expectAccessible(page);
  });
}

test('an undo that is redone is no help', async ({ page }) => {
  await page.goto('/#/play/tictactoe');
  await exchange(page);
  await button(page, 'Undo').click();
  await storedGame(page, 3);
  await button(page, 'Redo').click();
  await finish(page);
  expect(await counts(page)).toEqual([1, 0, 0]);
  await expect(page.locator('.saved')).not.toContainText('With help');
});

test('a hint in one copy of a game counts for the other', async ({ page }) => {
  await page.goto('/#/play/tictactoe');
  await exchange(page);
  const { record, id, ...row } = await storedGame(page, 2);
  const help = [1, 0].map((hints) => ({ hints, analyses: 0, undos: 0 }));
  await storedRows(page, 'saves', [
    { ...row, id: `${id}_copy012345`, record: { ...record, help } },
  ]);
  await finish(page);
  expect(await counts(page)).toEqual([0, 0, 1]);
});

test('a loss with a hint is a loss, and a review afterwards is no help', async ({ page }) => {
  await page.goto('/#/play/tictactoe');
  await button(page, 'Hint').click();
  await resign(page);
  await page.goto('/#/play/tictactoe');
  await finish(page);
  await button(page, 'Review').click();
  await expect(page.getByRole('region', { name: 'Review' })).toBeVisible();
  await page.reload();
  expect((await recordOf(page)).help).toBeUndefined();
  expect(await counts(page)).toEqual([1, 1, 0]);
});

test.describe('with real dice', () => {
  test.use({ settings: { speed: 'instant', realDice: true } });

  test('correcting a mistyped die is no help', async ({ page }) => {
    await page.goto('/#/play/ludo');
    await button(page, 'I rolled 3').click();
    await expect.poll(() => moves(page).count()).toBeGreaterThan(3);
    await button(page, 'Undo').click();
    await button(page, 'I rolled 6').click();
    await resign(page);
    await expect.poll(() => storedRows(page, 'results')).toMatchObject([{ helped: false }]);
  });
});

test('a clock runs on during an analysis, and a reload gives no time back', async ({
  page,
  embed,
}) => {
  await page.clock.install();
  await embed('<ply-board game="chess" seats="human,human" clock="1" moves="e4 e5"></ply-board>');
  const white = page.getByRole('timer').first();
  await expect(white.locator('.running')).toBeVisible();
  await page.clock.fastForward(20_000);
  await page.reload();
  await expect(white.locator('.running')).toHaveText(/0:[1-3]\d|0:40/);
  await fromMenu(page, 'Analysis');
  await expect(headline(page)).toHaveText('Analysis');
  await page.clock.runFor(45_000);
  await expect(headline(page)).toHaveText('Black wins');
  await expect(detail(page)).toHaveText('on time');
});

test('Undo after a loss makes a new game, and the loss and its game stay', async ({ page }) => {
  await page.goto('/#/play/tictactoe');
  await exchange(page);
  await resign(page);
  const lost = await storedGame(page, 3);
  await page.reload();
  await button(page, 'Undo').click();
  await finish(page);
  expect(await recordOf(page)).toMatchObject({
    origin: 'retry',
    id: expect.not.stringMatching(lost.id),
  });
  await expect(page.locator('.wins .unseen')).toHaveText(['0 wins', '1 win']);
  expect(await counts(page)).toEqual([0, 1, 0]);
  await expect(page.locator('.saved')).toHaveText([/Second try/, /Tuli wins/]);
  expect(await storedRows(page, 'saves')).toContainEqual(lost);
});

test('Undo and Redo in a finished game leave no copy', async ({ page }) => {
  await startForTwo(page, 'a1 b1 a2 b2 a3');
  await button(page, 'Undo').click();
  await button(page, 'Redo').click();
  await expect(page.locator('.wins .unseen')).toHaveText(['1 win', '0 wins']);
  await go(page, '#/results');
  await expect(page.locator('.saved')).toHaveCount(1);
});

test('a game that goes on from another, or from a file, gives no result', async ({ page }) => {
  await startForTwo(page, 'a1 b1 a2 b2 c3');
  await moves(page).nth(3).click();
  await button(page, 'Play a bot').click();
  await finish(page);
  await expect(headline(page)).toHaveText('You win');
  await expect(page.locator('.wins .unseen')).toHaveText(['0 wins', '0 wins']);

  const won = await recordOf(page);
  const edited = {
    ...won,
    id: 'edited',
    origin: 'here',
    entries: won.entries.slice(0, 4),
    date: '2020-01-01',
  };
  await openFile(page, 'tictactoe', JSON.stringify(edited));
  await expect(moves(page)).toHaveCount(4);
  await finish(page);
  await expect(headline(page)).toHaveText('You win');
  expect(await counts(page)).toEqual([0, 0, 0]);
});

const PGN = `[Event "Final"]\n[Site "https://example.org/abc"]\n[Date "1999.01.02"]\n[WhiteElo "2700"]
[TimeControl "600+5"]\n\n1. f3 e5 2. g4 Qh4# 0-1`;

test('Next round on a pasted mate adds nothing to the tally', async ({ page }) => {
  await openFile(page, 'chess', PGN);
  await button(page, 'Next round').click();
  await expect(moves(page)).toHaveCount(0);
  await expect(page.locator('.wins .unseen')).toHaveText(['0 wins', '0 wins']);
});

test('a board whose moves end the game shows no win on a card', async ({ page, embed }) => {
  await embed('<ply-board game="chess" seats="human,human" moves="f3 e5 g4 Qh4"></ply-board>');
  await expect(headline(page)).toHaveText('Black wins');
  await expect(page.locator('.wins .unseen')).toHaveText(['0 wins', '0 wins']);
});

for (const way of ['Play on', 'Play a bot']) {
  test(`${way} leaves an opened game as it is, and takes none of its details`, async ({ page }) => {
    await openFile(page, 'chess', PGN);
    await expect(moves(page)).toHaveCount(4);
    const opened = await storedGame(page, 4);
    await moves(page).nth(1).click();
    await button(page, way).click();
    for (const name of ['d2', 'd4']) await square(page, name).click();
    await expect(moves(page).nth(2)).toHaveText('d4');
    const pgn = await downloaded(page, 'Download as PGN');
    for (const old of ['Final', 'example.org', '1999', '2700', '600+5'])
      expect(pgn).not.toContain(old);
    expect(saveId(page)).not.toBe(opened.id);
    expect(await storedRows(page, 'saves')).toContainEqual(opened);
  });
}

test('a resignation counts at once, while the bots play on', async ({ page }) => {
  await slowBots(page);
  await page.goto('/#/play/ludo');
  await resign(page);
  await expect(button(page, 'Skip to the end')).toBeVisible();
  expect(await counts(page)).toEqual([0, 1, 0]);
});

test('a game that ends in two tabs counts once', async ({ page, context }) => {
  await page.addInitScript(() => (BroadcastChannel.prototype.addEventListener = () => undefined));
  await page.goto('/#/play/tictactoe');
  await exchange(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await finish(other);
  await resign(page);
  await expect(moves(page)).toHaveText(await moves(other).allTextContents());
  expect(await counts(page)).toEqual([1, 0, 0]);
  await expect(page.locator('.saved')).toHaveCount(1);
});
