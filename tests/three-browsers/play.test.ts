// Plays every game with the mouse in each browser engine. Screenshots go to build/screenshots.

import { mkdirSync, writeFileSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Server } from '../server/support/server';
import { IS_FULL_RUN, packaged } from '../shipping/outside';
import { GAMES } from '../support/games';
import { playerConfigOf, play, press, textOf } from '../support/player';
import { BROWSERS, countGameCards, type Browser } from './drivers';

const WATCH_FOR_ERRORS = `(() => {
  window.errors = [];
  addEventListener('error', ({ message }) => errors.push(message));
  addEventListener('unhandledrejection', ({ reason }) => errors.push(String(reason)));
  console.error = (...args) => errors.push(args.join(' '));
})()`;

describe.runIf(IS_FULL_RUN).each(Object.entries(BROWSERS))('%s', (name, open) => {
  let server: Server;
  let browser: Browser;

  beforeAll(async () => {
    mkdirSync('build/screenshots', { recursive: true });
    server = await Server.start({ flags: ['--bot-pause-ms', '0'] });
    browser = await open();
    await browser.goto(server.url);
    await browser.evaluate(`localStorage['plyboard:settings'] = '{"speed": "instant"}'`);
  });
  afterAll(async () => {
    await browser?.close();
    await server.stop();
  });

  const saveScreenshot = async (subject: string) =>
    writeFileSync(`build/screenshots/${name}-${subject}.png`, await browser.screenshot());

  test('shows the gallery', async () => {
    await browser.goto(`${server.url}?again`);
    await expect.poll(() => countGameCards(browser)).toBe(GAMES.length);
    await saveScreenshot('gallery');
  });

  test.each(GAMES)(
    'plays %s to its end, with a hint and a reload',
    { timeout: 600_000 },
    async (game) => {
      const url = `${server.url}frame.html?${new URLSearchParams({ game, ...playerConfigOf(game).short })}`;
      await browser.goto(url);
      const { plies } = await play(browser, game, 2);
      await browser.goto(url);
      await browser.evaluate(WATCH_FOR_ERRORS);
      expect((await play(browser, game, 0)).plies).toBe(plies);
      await press(browser, '[data-tool=hint]');
      await expect.poll(() => textOf(browser, '.hint .reason')).toMatch(/\w+ \w+.*\./);
      await saveScreenshot(game);
      expect((await play(browser, game)).isOver).toBe(true);
      expect(await browser.evaluate('errors')).toEqual([]);
    },
  );

  test('plays a one-file page', async () => {
    await browser.goto(pathToFileURL(packaged(`${GAMES[0]}.html`)).href);
    expect((await play(browser, GAMES[0])).isOver).toBe(true);
  });

  test('plays online', async () => {
    const { body } = await server.ask('api/matches', { game: GAMES[0], seats: 'human,bot:2' });
    await browser.goto(`${server.url}#/table/${body.id}`);
    await expect.poll(() => press(browser, '.lobby .primary')).toBe(true);
    expect((await play(browser, GAMES[0])).isOver).toBe(true);
  });
});
