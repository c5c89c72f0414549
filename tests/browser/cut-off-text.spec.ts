// No text is cut off on a phone that is 360 px wide, in any language.

import type { Page } from '@playwright/test';
import { LANGUAGES } from '../../web/src/texts/languages';
import { GAMES } from '../support/games';
import { cutOffTexts } from './cut-off-text';
import { expect, openBoard, PHONE } from './fixtures';
import { test } from './online';

/** As long as the name fields allow. */
const LONG_NAME = 'Wolfgang Mohammedson';

test.use(PHONE);

const tool = (page: Page, name: string) => page.locator(`[data-tool=${name}]`);

/** Waits for `selector`, and checks the whole screen. The test goes on after a failure. */
async function check(page: Page, selector: string) {
  await page.locator(selector).first().waitFor();
  // A player's card has no room for the longest name, and gives it as its title.
  const found = (await cutOffTexts(page)).filter((text) => text !== `bdi.name: ${LONG_NAME}`);
  expect.soft(found, `${page.url()} ${selector}`).toEqual([]);
}

test('the check finds each way in which a text is cut off, and no other text', async ({ page }) => {
  const [narrow, long] = ['width: 40px; white-space: nowrap', 'is much too long'];
  await page.setContent(`<meta name="viewport" content="width=device-width">
    <p style="${narrow}; overflow: hidden; text-overflow: ellipsis">Ellipsis ${long}</p>
    <p style="width: 40px; height: 20px; overflow: clip">Height ${long}</p>
    <p class="button" style="${narrow}">Button ${long}</p>
    <p style="position: fixed; left: -20px">Screen</p>
    <select style="width: 70px"><option>A<option>Option ${long}</select>
    <input style="width: 70px" placeholder="Placeholder ${long}">
    <p style="${narrow}; overflow: auto">Scrolling ${long}</p>
    <p style="${narrow}; overflow: hidden; clip-path: inset(50%)">Spoken ${long}</p>`);
  const kinds = (await cutOffTexts(page)).map((found) => found.split(' ')[1]);
  expect(kinds).toEqual(['Ellipsis', 'Height', 'Button', 'Screen', 'Option', 'Placeholder']);
});

for (const [languageIndex, language] of Object.keys(LANGUAGES).entries()) {
  test.describe(language, () => {
    test.use({ settings: { speed: 'instant', language } });

    test('the app’s pages', async ({ page }) => {
      await page.goto('/');
      await expect(page.locator('.game')).toHaveCount(GAMES.length);
      await check(page, '.game');
      await page.locator('nav button').last().click();
      await check(page, '.sheet');
      for (const [address, selector] of Object.entries({
        results: 'main h2',
        online: 'ply-online form',
        'invite/chess': '.setup-form',
        'think/tictactoe': '.steps',
      })) {
        await page.goto(`/#/${address}`);
        await check(page, selector);
      }
    });

    test('studies, links and the position editor', { tag: '@slow' }, async ({ page }) => {
      for (const [address, selector] of Object.entries({
        open: 'ply-open form',
        'edit/chess': '.editor-foot',
        'edit/ludo': '.editor-foot',
        'edit/ultimate?study=none': '.editor-foot',
        'link/chess?moves=e4': '.chapter-head',
        studies: '.chooser-game',
      })) {
        await page.goto(`/#/${address}`);
        await check(page, selector);
      }
      await page.locator('.chooser-game button').last().click();
      await page.locator('.chapter-head > button').click();
      await check(page, '.chapter-list');
      await page.locator('.sheet .menu button').first().click();
      await check(page, 'ply-chapter-bar button');
    });

    test('the profiles’ screens', async ({ page }) => {
      await page.goto('/');
      const open = () => page.locator('nav .profile').click();
      await open();
      await page.locator('.person').last().click();
      await check(page, 'ply-profile-form form');
      await page.locator('ply-profile-form .entry').first().fill('Maximiliana');
      await page.locator('ply-profile-form .primary').click();
      await check(page, 'nav .named');
      await open();
      await check(page, '.people');
      await page.locator('ply-profile-switcher .menu button').last().click();
      await check(page, 'ply-leave-form button');
    });

    for (const [gameIndex, game] of GAMES.entries()) {
      // The quick run covers each game in one language.
      const tag = gameIndex % Object.keys(LANGUAGES).length === languageIndex ? [] : ['@slow'];
      test(`${game}: setup, table, hint and menu`, { tag }, async ({ page }) => {
        await page.goto(`/#/setup/${game}`);
        await page.locator('summary').last().click();
        await check(page, '.setup-form');
        await page.locator('.setup-form .sheet-foot .primary').click();
        await check(page, '.headline');
        await tool(page, 'hint').click();
        await check(page, '.hint .reason');
        await tool(page, 'menu').click();
        await check(page, '.menu');
      });
    }

    test('full tables with clocks, at which one player is out', async ({ page }) => {
      for (const [game, count] of [
        ['ludo', 3],
        ['ludo', 4],
        ['estates', 3],
        ['estates', 4],
        ['estates', 6],
      ] as const) {
        const seats = Array(count).fill('human').join();
        await openBoard(page, { game, seats, clock: '10+5', moves: 'time-out' });
        await check(page, '.player.out');
      }
    });

    test('the decisions of Estates', async ({ page }) => {
      const table = { game: 'estates', seats: 'human,human,human', options: 'deal=1,cash=100' };
      for (const moves of ['roll 2-4', 'roll 2-4 decline bid:9', 'roll 1-3', 'offer:1:39+c5:1']) {
        await openBoard(page, { ...table, moves: `deal:39 deal:1 deal:2 ${moves}` });
        await check(page, '.est-form');
      }
    });

    test('a lobby, with people who are online and away', async ({ page, host, person }) => {
      await page.goto(`${host.url}#/invite/ludo`);
      await page.locator('input[name=seat-count]').last().check();
      for (const seat of [1, 2, 3])
        await page.locator('.seat-row select').nth(seat).selectOption('human');
      await page.locator('.setup-form .sheet-foot .primary').click();
      await check(page, '.lobby-seats');
      for (const [index, name] of [LONG_NAME, 'Bo'].entries()) {
        const guest = await person(page.url(), PHONE);
        await check(guest, '.lobby-seats');
        await guest.locator('.lobby input:not([readonly])').fill(name);
        await guest.locator('.lobby .sheet-foot .primary').click();
        await expect(page.locator('.lobby-seats .taken')).toHaveCount(2 + index);
        if (index > 0) continue;
        const note = page.locator('.taken', { hasText: name }).locator('.soft');
        const online = await note.innerText();
        await guest.close();
        await expect(note).not.toHaveText(online);
      }
      await check(page, '.lobby-seats');
    });

    test('a long name that is to move, and that wins', async ({ page }) => {
      await page.goto('/#/setup/tictactoe');
      await page.locator('.seat-row select').last().selectOption('human');
      await page.locator('.seat-row input').first().fill(LONG_NAME);
      await page.locator('.setup-form .sheet-foot .primary').click();
      await expect(page.locator('.headline')).toContainText(LONG_NAME);
      await check(page, '.headline');
      for (const [index, name] of ['a1', 'b1', 'a2', 'b2', 'a3'].entries()) {
        await page.locator(`[data-square="${name}"]`).click();
        await expect(page.locator('ply-moves li bdi')).toHaveCount(index + 1);
      }
      await expect(page.locator('.status.ended .headline')).toContainText(LONG_NAME);
      await check(page, '.status.ended');
    });

    test('a long name that wins a game with a summary', async ({ page }) => {
      await page.goto('/#/setup/estates');
      await page.locator('.seat-row input').nth(1).fill(LONG_NAME);
      await page.locator('input[name=seat-count]').first().check();
      await page.locator('.setup-form .sheet-foot .primary').click();
      await tool(page, 'menu').click();
      await page.locator('.menu ply-confirm button').click();
      await page.locator('.confirm .primary').click();
      await expect(page.locator('.status.ended .headline')).toContainText(LONG_NAME);
      await check(page, '.status.ended');
      await page.locator('.status .with-icon').first().click();
      await check(page, '.places');
    });
  });
}
