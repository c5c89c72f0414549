// A page that is frozen in the back/forward cache must not hold up the saves of the next one.

import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { Server } from '../server/support/server';
import { IS_FULL_RUN } from '../shipping/outside';
import { GAMES } from '../support/games';
import { play, textOf } from '../support/player';
import { BROWSERS, countGameCards, type Browser } from './drivers';

const GAME = 'tictactoe';

/** Keeps every transaction that writes unfinished, until the page has been left and shown again. */
const PROLONG_WRITES = `(() => {
  let isBack = false;
  addEventListener('pageshow', () => (isBack = true));
  const { put } = IDBObjectStore.prototype;
  IDBObjectStore.prototype.put = function (row) {
    const prolong = () => isBack || (this.count().onsuccess = prolong);
    prolong();
    return put.call(this, row);
  };
})()`;

describe.runIf(IS_FULL_RUN).each(Object.entries(BROWSERS))('%s', (name, open) => {
  let server: Server;
  let browser: Browser;

  beforeAll(async () => {
    server = await Server.start({});
    browser = await open();
  });
  afterAll(async () => {
    await browser?.close();
    await server.stop();
  });

  test('a page that is left during a write loses no move, and goes on after Back', async () => {
    const url = `${server.url}frame.html?game=${GAME}&seats=human,human`;
    await browser.goto(url);
    await play(browser, GAME, 1);
    await browser.evaluate(PROLONG_WRITES);
    await play(browser, GAME, 1);

    await browser.goto(`${server.url}?next`);
    await expect.poll(() => countGameCards(browser)).toBe(GAMES.length);
    await browser.evaluate('history.back()');
    await expect.poll(() => browser.evaluate('location.href')).toBe(url);
    expect((await play(browser, GAME, 1)).plies).toBe(3);
    expect(await textOf(browser, '.footnote[role=status]')).toBe('');

    await browser.goto(`${server.url}?last`);
    await expect.poll(() => countGameCards(browser)).toBe(GAMES.length);
    await browser.goto(url);
    expect((await play(browser, GAME, 0)).plies).toBe(3);
  });

  test('a page that saves its clock as it is left holds up no other', async () => {
    const url = `${server.url}frame.html?game=${GAME}&seats=human,human&clock=5+3`;
    await browser.goto(url);
    await play(browser, GAME, 2);
    await sleep(1000);
    await browser.evaluate(PROLONG_WRITES);
    await browser.goto(`${server.url}?clock`);
    await expect.poll(() => countGameCards(browser)).toBe(GAMES.length);
    await browser.goto(url);
    expect((await play(browser, GAME, 0)).plies).toBe(2);
  });

  // The database is created within a few milliseconds, so it takes many visits to leave just then.
  test.runIf(name === 'WebKit')('a first visit that is left holds up no other', async () => {
    for (let visit = 0; visit < 40; visit += 1) {
      // Another port is another origin, which has no database yet.
      const fresh = await Server.start({});
      await browser.goto(fresh.url);
      await sleep(visit * 3);
      await browser.goto(`${fresh.url}?again`);
      await expect.poll(() => countGameCards(browser)).toBe(GAMES.length);
      await fresh.stop();
    }
  });
});
