// Fixtures for online play. Each player has a separate browser context.

import type { BrowserContext, BrowserContextOptions, Page } from '@playwright/test';
import { Server } from '../server/support/server';
import { button, expect, headline, prepare, square, test as base } from './fixtures';

interface Online {
  /** A server that only this test uses. */
  host: Server;
  /** Opens an address in a new browser context, with empty storage. */
  person: (url: string, options?: BrowserContextOptions) => Promise<Page>;
  /** Creates a table, and seats the named people in order. Returns their pages. */
  table: (request: object, ...names: string[]) => Promise<Page[]>;
}

export const test = base.extend<Online>({
  // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
  host: async ({}, use) => {
    const host = await Server.start({ flags: ['--bot-pause-ms', '0', '--away-seconds', '1'] });
    await use(host);
    await host.stop();
  },

  person: async ({ browser, settings }, use) => {
    const opened: [BrowserContext, string[]][] = [];
    await use(async (url, options) => {
      const context = await browser.newContext({
        viewport: { width: 1000, height: 600 },
        serviceWorkers: 'block',
        ...options,
      });
      opened.push([context, await prepare(context, settings)]);
      const page = await context.newPage();
      await page.goto(url);
      return page;
    });
    for (const [context] of opened) await context.close();
    expect(opened.flatMap(([, errors]) => errors)).toEqual([]);
  },

  table: async ({ host, person }, use) => {
    await use(async (request, ...names) => {
      const { body } = await host.ask('api/matches', { seats: 'human,human', ...request });
      const pages: Page[] = [];
      for (const name of names) {
        pages.push(await sitDown(await person(`${homeUrl(host.port)}#/table/${body.id}`), name));
      }
      return pages;
    });
  },
});

/** An address with plain HTTP and a host name other than localhost, as on a home network. */
export const homeUrl = (port: number) => `http://home.test:${port}/`;

export async function sitDown(page: Page, name: string): Promise<Page> {
  await page.getByLabel('Your name').fill(name);
  await button(page, 'Take a seat').click();
  await expect(button(page, 'Take a seat')).toBeHidden();
  return page;
}

/** The pages take turns, starting with the first. A move is the squares to tap, joined by "-". */
export async function playSquares(pages: Page[], moves: string): Promise<void> {
  for (const [index, move] of moves.split(' ').entries()) {
    const page = pages[index % pages.length];
    await expect(headline(page)).toHaveText('Your turn');
    for (const name of move.split('-')) await square(page, name).click();
  }
}

/** Each page keeps clicking the last element that matches `control`, until the game is over. */
export async function clickUntilOver(pages: Page[], control: string): Promise<void> {
  const play = async (page: Page) => {
    const [next, rematch] = [page.locator(control).last(), button(page, 'Rematch')];
    while (!(await rematch.isVisible())) {
      // Another person's move may take the control away first.
      await next.click({ timeout: 1000 }).catch(() => undefined);
    }
  };
  await Promise.all(pages.map(play));
}

export async function expectWinner([winner, ...others]: Page[], name: string): Promise<void> {
  await expect(headline(winner)).toHaveText('You win');
  for (const page of others) await expect(headline(page)).toHaveText(`${name} wins`);
}

export const tableIdOf = (page: Page) => new URL(page.url()).hash.split('/')[2];

/** Opens an address in a second tab of the same browser. */
export async function secondTab(page: Page, url = page.url()): Promise<Page> {
  const tab = await page.context().newPage();
  await tab.goto(url);
  return tab;
}
