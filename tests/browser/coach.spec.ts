import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import {
  announcements,
  button,
  detail,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  PHONE,
  slowBots,
  square,
  tabTo,
  test,
} from './fixtures';

const GAMES = readFileSync(new URL('../../games/list.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const hint = (page: Page) => page.getByRole('region', { name: 'Hint' });
const moveValue = (page: Page, name: string) => page.locator(`[data-move-value="${name}"]`);
const board = (game: string, played: string, more = '') =>
  `<ply-board game="${game}" seats="human,human" moves="${played}" ${more}></ply-board>`;

test('a hint marks its move and says why, and an undo takes it away', async ({ page, embed }) => {
  await embed(board('tictactoe', 'a1 b2 a2'));
  await button(page, 'Hint').click();
  await expect(hint(page)).toContainText('a3 blocks the line that X was about to complete.');
  await expect(hint(page)).toContainText('Proven draw');
  await expect(announcements(page)).toContainText('a3 blocks the line');
  const [ring, target] = [
    await page.locator('ply-marks circle').boundingBox(),
    await square(page, 'a3').boundingBox(),
  ];
  const middle = (box: typeof ring) =>
    box && [box.x + box.width / 2, box.y + box.height / 2].map((at) => Math.round(at / 4));
  expect(middle(ring)).toEqual(middle(target));
  await expectAccessible(page);

  await button(page, 'Undo').click();
  await expect(hint(page)).toHaveCount(0);
  await expect(page.locator('ply-marks')).toHaveCount(0);
});

test('a hint that comes after an undo is dropped', async ({ page, embed }) => {
  const coach = await slowBots(page);
  await embed(board('tictactoe', 'a1 b2 a2'));
  await button(page, 'Hint').click();
  await coach.areThinking();
  await button(page, 'Undo').click();
  await coach.release();
  await expect(hint(page)).toHaveCount(0);
  await expect(announcements(page)).not.toContainText('blocks');
});

test('“Show me” plays the line, and the game is as it was afterwards', async ({ page, embed }) => {
  await embed(board('chess', '', 'position="r5k1/5ppp/8/8/8/8/3R4/3R2K1 w - - 0 1"'));
  await page.evaluate(() =>
    addEventListener('ply-move', () => console.error('A move of the analysis raised ply-move.')),
  );
  await button(page, 'Hint').click();
  await expect(hint(page)).toContainText('Rd8+ mates in 2.');
  await button(page, 'Show me').click();
  await expect(moves(page)).toHaveText(['Rd8+', 'Rxd8', 'Rxd8#']);
  await button(page, 'Back to the game').click();
  await expect(headline(page)).toHaveText('White’s turn');
  await expect(moves(page)).toHaveCount(0);
});

test('analysis shows every move’s value, and another line can be tried and left', async ({
  page,
  embed,
}) => {
  await embed(board('tictactoe', 'a1 b2 c3 a3'));
  await fromMenu(page, 'Analysis');
  await expect(moveValue(page, 'c1')).toHaveText('W2');
  await button(page, 'Earlier move').click();
  await expect(page.locator('[data-move-value]')).toHaveText(['=', '=', '=', '=', 'L2', 'L2']);
  await expectAccessible(page);
  await square(page, 'b1').click();
  await expect(moves(page)).toHaveText(['a1', 'b2', 'c3', 'a3', 'b1']);
  await expect(moveValue(page, 'b3')).toHaveText('=');

  await moves(page).nth(3).click();
  await expect(moveValue(page, 'c1')).toHaveText('W2');
  await expect(detail(page)).toHaveText('X to move · Not saved');
  await button(page, 'Back to the game').click();
  await expect(headline(page)).toHaveText('X’s turn');
  await page.reload();
  await expect(moves(page)).toHaveText(['a1', 'b2', 'c3', 'a3']);
});

test('a bot moves during a long analysis, and leaving that keeps the worker', async ({
  page,
  embed,
}) => {
  // After its first result, the analysis never answers, as if its search took for ever.
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (
      this: Worker,
      slice: { requests?: { restart?: boolean }[] },
    ) {
      if (slice.requests?.[0]?.restart !== false) post.call(this, slice);
    } as never;
  });
  await embed(
    board('chess', 'e4') + '<ply-board game="tictactoe" seats="human,bot:1"></ply-board>',
  );
  const [chess, other] = [page.locator('ply-board').first(), page.locator('ply-board').last()];
  await button(chess, 'Menu').click();
  await button(chess.getByRole('dialog'), 'Analysis').click();
  const analysis = chess.getByRole('region', { name: 'Analysis' });
  await expect(analysis.getByRole('listitem')).toHaveCount(3);
  const [worker] = page.workers();

  await other.locator('[data-square="b2"]').click();
  await expect(moves(other)).toHaveCount(2);
  await expect(analysis).toHaveAttribute('aria-busy', 'true');

  await button(chess, 'Back to the game').click();
  await button(chess, 'Hint').click();
  await expect(hint(page)).toContainText('Estimate');
  expect(page.workers()).toContain(worker);
});

test('a hint that fails shows its error, and the next runs in the worker', async ({
  page,
  embed,
}) => {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const sent: unknown[] = [];
    Worker.prototype.postMessage = function (this: Worker, slice: { record: object }) {
      const illegal = { ...slice.record, entries: [{ actor: 0, move: 'z9' }] };
      post.call(this, sent.push(slice) === 1 ? { ...slice, record: illegal } : slice);
    } as never;
    Object.assign(window, { sent });
  });
  await embed(board('tictactoe', 'a1 b2 a2'));
  await button(page, 'Hint').click();
  await expect(page.locator('.notice')).toContainText('z9');
  await button(page, 'Hint').click();
  await expect(hint(page)).toContainText('a3 blocks the line');
  expect(await page.evaluate('sent.length')).toBe(2);
  expect(page.workers()).toHaveLength(1);
});

test('a page can turn the coach off', async ({ page, embed }) => {
  await embed(board('tictactoe', 'a1', 'coach="off"'));
  await button(page, 'Menu').click();
  await expect(page.getByRole('button', { name: /Hint|Analysis|Review/ })).toHaveCount(0);
});

test('the explorer is stepped through by keyboard', async ({ page }) => {
  const commentary = page.getByRole('status');
  const press = async (...keys: string[]) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto('/');
  await tabTo(page, page.getByRole('link', { name: /How the computer thinks/ }));
  await press('Enter');
  await expect(button(page, 'Next')).toBeFocused();
  await expect(page.locator('.call')).toHaveCount(11);
  await press('Enter', 'ArrowRight', 'ArrowRight');
  await expect(commentary).toHaveText(
    'X tries a2. It’s a draw: that scores 0. X keeps the highest so far: 0.',
  );
  await press('ArrowLeft', 'ArrowLeft', 'ArrowUp');
  await expect(commentary).toContainText('After b1, the best that O has is 0');
  await expectAccessible(page);
  await press('End');
  await expect(commentary).toContainText('X plays c1, which scores +1: a win');

  await tabTo(page, page.getByRole('switch'));
  await press('Space');
  await expect(page.getByText('Position 9 of 9, down from 11')).toBeVisible();
  await press('ArrowLeft', 'ArrowLeft');
  await expect(commentary).toContainText('One move is cut.');
  await expect(page.getByRole('button', { name: /, cut$/ })).toHaveCount(1);

  await press('ArrowRight');
  await expect(commentary).toContainText('the best that O has is −1, so');

  await tabTo(page, button(page, 'Empty board'));
  await press('Enter', 'End');
  await expect(page.getByText('Position 18,297 of 18,297, down from 549,946')).toBeVisible();
  await press('ArrowLeft');
  await expect(commentary).toContainText('the best that O has is 0 or lower');
  await expectAccessible(page);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  for (const game of GAMES) {
    test(`${game}: a hint leaves the board where it is, and analysis follows`, async ({ page }) => {
      await page.goto(`/#/play/${game}`);
      await expect(headline(page)).toHaveText('Your turn');
      const stage = await page.locator('.stage').boundingBox();
      await button(page, 'Hint').tap();
      await expect(hint(page)).toContainText(/\.\s+(Estimate|Proven)/);
      expect(await page.locator('.stage').boundingBox()).toEqual(stage);
      await fromMenu(page, 'Analysis');
      // A roll has a reason, but no line.
      await expect(page.locator('.engine li, .engine.no-lines .reason').first()).toBeVisible();
    });
  }
});

test('a hint on a phone leaves the clocks in view', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 640 });
  await page.goto('/frame.html?game=chess&seats=human,bot:2&clock=3+2');
  await button(page, 'Hint').click();
  await expect(page.locator('.hint .reason')).toBeVisible();
  await expect(page.getByRole('timer').first()).toBeInViewport();
});
