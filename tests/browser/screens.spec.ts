// Every game's screens, at each size and in each theme.

import type { Page } from '@playwright/test';
import { GAMES } from '../support/games';
import { button, expect, expectAccessible, fromMenu, headline, test } from './fixtures';

const SIZES = [
  { width: 360, height: 640 },
  { width: 640, height: 360 },
  { width: 1440, height: 900 },
];

/** Checks that every link and button is large enough to tap, and lies wholly on the screen. */
async function expectTappableControls(page: Page) {
  const cramped = await page
    .locator('ply-table :is(a, button):not([data-small], ply-moves li *):visible')
    .evaluateAll((elements) =>
      elements
        .filter((element) => {
          const { width, height, top, left, right, bottom } = element.getBoundingClientRect();
          const isOff = top < 0 || left < 0 || right > innerWidth || bottom > innerHeight;
          return isOff || Math.min(width, height) < 43.5;
        })
        .map((element) => element.outerHTML),
    );
  expect(cramped).toEqual([]);
}

for (const viewport of SIZES) {
  for (const colorScheme of ['light', 'dark'] as const) {
    // The quick run covers each size and each theme, and the full run every combination.
    const isInQuickRun = (colorScheme === 'dark') === viewport.width < 1000;
    if (!isInQuickRun && !process.env.PLYBOARD_FULL_TESTS) continue;

    test.describe(`${viewport.width}×${viewport.height} ${colorScheme}`, () => {
      test.use({ viewport, colorScheme });

      test('the gallery and the settings', async ({ page }) => {
        await page.goto('/');
        await expect(page.locator('.game')).toHaveCount(GAMES.length);
        await expectAccessible(page);
        await button(page, 'Settings').click();
        await expectAccessible(page);
      });

      for (const [index, game] of GAMES.entries()) {
        // The quick run covers each game at one of the sizes.
        const tag = SIZES[index % SIZES.length] === viewport ? [] : ['@slow'];
        test(`${game}: setup, table, rules and menu`, { tag }, async ({ page }) => {
          await page.goto(`/#/setup/${game}`);
          await page.getByText('House rules').click();
          await expectAccessible(page);
          await button(page, 'Start').click();
          await expect(headline(page)).toHaveText('Your turn');
          await expectAccessible(page);
          await expectTappableControls(page);
          await fromMenu(page, 'Rules');
          await page.locator('.rule').first().waitFor();
          await expectAccessible(page);
          await button(page, 'Close').click();
          await button(page, 'Menu').click();
          await expectAccessible(page);
        });
      }
    });
  }
}

test('the gallery loads no wasm module, even with a game in progress', async ({ page }) => {
  await page.goto('/#/play/tictactoe');
  await page.locator('[data-square="b2"]').click();
  await page.getByRole('link', { name: 'Games' }).click();
  const requests: string[] = [];
  page.on('request', (request) => requests.push(request.url()));
  await page.reload();
  await expect(page.locator('.saved .pen-x')).toHaveCount(1);
  expect(requests.filter((url) => url.endsWith('.js')).length).toBeGreaterThan(0);
  expect(requests.filter((url) => url.endsWith('.wasm'))).toEqual([]);
});

test.describe('at normal speed', () => {
  test.use({ settings: {} });

  for (const game of GAMES) {
    test(`${game}: an idle table runs no animation`, async ({ page }) => {
      await page.goto(`/#/play/${game}`);
      await expect(headline(page)).toHaveText('Your turn');
      const running = () =>
        page
          .locator('ply-table')
          .evaluate((table) => table.getAnimations({ subtree: true }).length);
      await expect.poll(running).toBe(0);
    });
  }

  test('sound waits for a gesture, and music for the setting', async ({ page }) => {
    await page.addInitScript(() => {
      const { start } = AudioScheduledSourceNode.prototype;
      const Context = AudioContext;
      const audio = { contexts: 0, tones: 0 };
      AudioScheduledSourceNode.prototype.start = function (when) {
        audio.tones += 1;
        start.call(this, when);
      };
      window.AudioContext = class extends Context {
        constructor() {
          super();
          audio.contexts += 1;
        }
      };
      Object.assign(window, { audio });
    });
    await page.goto('/');
    expect(await page.evaluate('audio')).toEqual({ contexts: 0, tones: 0 });
    await button(page, 'Settings').click();
    await expect.poll(() => page.evaluate('audio')).toEqual({ contexts: 1, tones: 0 });
    await page.getByRole('switch', { name: 'Music' }).check();
    expect(await page.evaluate('audio.tones')).toBeGreaterThan(2);
  });
});
