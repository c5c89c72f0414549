import AxeBuilder from '@axe-core/playwright';
import {
  test as base,
  expect,
  type BrowserContext,
  type Locator,
  type Page,
} from '@playwright/test';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { Server } from '../server/support/server';
import type { PageDriver } from '../support/player';
import { pressAtHumanPace } from './pace';

export { expect };
export { PROGRAM } from '../server/support/server';
export const PHONE = { viewport: { width: 360, height: 640 }, hasTouch: true, isMobile: true };

interface Fixtures {
  /** The settings to store before the first page loads. */
  settings: Record<string, unknown>;
  /** Opens a page of another origin that loads /embed.js. */
  embed: (body: string, headers?: Record<string, string>) => Promise<void>;
}

/** Runs in the page, and makes dice, ids and the seeds of bots the same in every run. */
function seedRandomness() {
  let state = 20_261 + history.length + Number(window.name);
  window.name = String(Number(window.name) + 1000);
  crypto.getRandomValues = ((bytes: Uint8Array) =>
    bytes.map(() => (state = (state * 48_271) % 2_147_483_647) >> 8)) as never;
}

/** Stores the settings, and returns a list that collects the pages' errors from then on. */
export async function prepare(context: BrowserContext, settings: object): Promise<string[]> {
  const errors: string[] = [];
  context.pages().forEach(pressAtHumanPace);
  context.on('page', pressAtHumanPace);
  context.on('weberror', (error) => errors.push(String(error.error())));
  context.on('console', (message) => {
    // The browser's own messages about a failed request or another site's policy are not collected.
    const isEmbedded = message.page()?.url().includes('school.test');
    const breaksOurPolicy = !isEmbedded && message.text().includes('Content Security Policy');
    const isOurs = message.args().length > 0 || breaksOurPolicy;
    if (message.type() === 'error' && isOurs) errors.push(message.text());
  });
  await context.addInitScript((text) => {
    // A sandboxed frame has no origin, and so no storage.
    if (!['http:', 'file:'].includes(location.protocol)) return;
    if (origin === 'null' && window !== top) return;
    const store = () => (localStorage['plyboard:settings'] ??= text);
    // If a file's storage is touched this early, Chromium now and then forgets it all at a reload.
    if (location.protocol !== 'file:') store();
    else document.addEventListener('readystatechange', store, { once: true });
  }, JSON.stringify(settings));
  return errors;
}

export const test = base.extend<Fixtures, { server: string }>({
  server: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads dependencies from the pattern.
    async ({}, use) => {
      const server = await Server.start({ flags: ['--bot-pause-ms', '0'] });
      await use(server.url);
      await server.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ server }, use) => use(server),
  settings: [{ speed: 'instant' }, { option: true }],

  page: async ({ page, context, settings }, use) => {
    const errors = await prepare(context, settings);
    await page.addInitScript(seedRandomness);
    await use(page);
    expect(errors).toEqual([]);
  },

  embed: async ({ page, server }, use) => {
    let reply = { body: '', headers: {} };
    const site = createServer((_, response) => {
      response.writeHead(200, { 'content-type': 'text/html; charset=utf-8', ...reply.headers });
      response.end(`<!doctype html><html lang="en"><title>A class page</title>
        <script type="module" src="${server}embed.js"></script>
        <body style="margin: 0"><main><h1 hidden>Games</h1>${reply.body}</main>`);
    }).listen(0, '127.0.0.1');
    await once(site, 'listening');
    await use(async (body, headers = {}) => {
      reply = { body, headers };
      await page.goto(`http://school.test:${(site.address() as AddressInfo).port}/`);
    });
    site.closeAllConnections();
    site.close();
  },
});

type Scope = Page | Locator;

export const button = (scope: Scope, name: string | RegExp) =>
  scope.getByRole('button', { name, exact: true });
export const square = (scope: Scope, name: string) => scope.locator(`[data-square="${name}"]`);
export const headline = (scope: Scope) => scope.locator('.headline');
export const detail = (scope: Scope) => scope.locator('.status .detail');
export const moves = (scope: Scope) =>
  scope.locator('ply-moves li bdi, .move-tree .move:not(.start) bdi');
export const announcements = (scope: Scope) => scope.getByRole('log');

/** Opens a page of one board with these attributes. */
export async function openBoard(page: Page, attributes: Record<string, string>) {
  await page.goto(`/frame.html?${new URLSearchParams(attributes)}`);
}

export async function fromMenu(scope: Scope, name: string | RegExp) {
  await button(scope, 'Menu').click();
  await button(scope.locator('.menu'), name).click();
}

/** Opens the menu, presses Resign, whose label may say more, and answers its question. */
export async function resign(scope: Scope, label: string | RegExp = /^Resign/) {
  await button(scope, 'Menu').click();
  await button(scope, label).click();
  await button(scope, 'Yes').click();
}

export async function expectAccessible(page: Page) {
  await page.waitForFunction(() => document.getAnimations().length === 0);
  const { violations } = await new AxeBuilder({ page })
    .withTags(['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'])
    .disableRules(page.url().includes('school.test') ? ['page-has-heading-one'] : [])
    .analyze();
  expect(
    violations.map(({ id, nodes }) => [id, nodes.map((node) => node.html + node.failureSummary)]),
  ).toEqual([]);
}

/** Presses Tab until `target` has the focus. */
export async function tabTo(page: Page, target: Locator) {
  await target.waitFor();
  for (let presses = 0; presses < 40; presses += 1) {
    if (await target.evaluate((element) => element.matches(':focus'))) return;
    await page.keyboard.press('Tab');
  }
  throw new Error(`Tab never reaches ${target}.`);
}

export async function blockStorage(page: Page) {
  await page.addInitScript(() => {
    // Storage is blocked late, because the fixture has to store its settings first.
    document.addEventListener('readystatechange', () => {
      for (const name of ['localStorage', 'sessionStorage', 'indexedDB']) {
        Object.defineProperty(window, name, {
          configurable: true,
          get() {
            throw new DOMException('Access is denied.', 'SecurityError');
          },
        });
      }
    });
  });
}

/** Keeps every bot thinking until `release` is called, as a slow phone would. */
export async function slowBots(page: Page) {
  await page.addInitScript(() => {
    const post = Worker.prototype.postMessage;
    const held: (() => void)[] = [];
    Worker.prototype.postMessage = function (this: Worker, message: unknown) {
      held.push(() => post.call(this, message));
    } as never;
    Object.assign(window, { held });
  });
  return {
    areThinking: () => expect.poll(() => page.evaluate('held.length')).toBeGreaterThan(0),
    /** Lets the bots answer, and waits long enough for a stale move to appear. */
    async release() {
      await page.evaluate('held.splice(0).forEach((post) => post())');
      await page.waitForTimeout(1200);
    },
  };
}

export const driverOf = (page: Page): PageDriver => ({
  evaluate: (expression) => page.evaluate(expression),
  click: (x, y) => page.mouse.click(x, y),
});
