// Each browser engine behind one small interface.

import { chromium } from '@playwright/test';
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createServer, type AddressInfo } from 'node:net';
import { setTimeout as sleep } from 'node:timers/promises';
import puppeteer from 'puppeteer-core';
import { Builder } from 'selenium-webdriver';
import { atExit } from '../server/support/server';
import type { PageDriver } from '../support/player';
import { CHROMIUM, findProgram } from '../support/programs';

export interface Browser extends PageDriver {
  goto(url: string): Promise<unknown>;
  screenshot(): Promise<Uint8Array>;
  close(): Promise<unknown>;
}

/** The number of games that the gallery shows. */
export const countGameCards = (browser: Browser) =>
  browser.evaluate(
    `document.querySelector('ply-app')?.shadowRoot?.querySelectorAll('.game').length`,
  );

const VIEWPORT = { width: 1000, height: 700 };

/** Wraps a page of Playwright or of Puppeteer, which have these methods in common. */
function browserOf(page, close: Browser['close']): Browser {
  return {
    goto: (url) => page.goto(url),
    evaluate: (expression) => page.evaluate(expression),
    click: (x, y) => page.mouse.click(x, y),
    screenshot: () => page.screenshot(),
    close,
  };
}

async function openChromium(): Promise<Browser> {
  const browser = await chromium.launch(CHROMIUM);
  return browserOf(await browser.newPage({ viewport: VIEWPORT }), () => browser.close());
}

async function openFirefox(): Promise<Browser> {
  const browser = await puppeteer.launch({
    browser: 'firefox',
    executablePath: findProgram('firefox-esr', 'firefox'),
    defaultViewport: VIEWPORT,
  });
  return browserOf(await browser.newPage(), () => browser.close());
}

async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

async function openWebKit(): Promise<Browser> {
  const port = await freePort();
  const args = ['-a', 'WebKitWebDriver', '--host=127.0.0.1', `--port=${port}`];
  // It gets its own process group, so that the X server and the browser can be stopped with it.
  const child = spawn('xvfb-run', args, { detached: true, stdio: 'ignore' });
  const stop = atExit(() => process.kill(-child.pid));
  const url = `http://127.0.0.1:${port}/`;
  for (let tries = 0; tries < 300 && !(await fetch(`${url}status`).catch(() => null)); tries += 1) {
    await sleep(100);
  }
  const driver = await new Builder()
    .usingServer(url)
    .withCapabilities({ browserName: 'MiniBrowser' })
    .build();
  await driver.manage().window().setRect(VIEWPORT);
  return {
    goto: (address) => driver.get(address),
    evaluate: (expression) => driver.executeScript(`return ${expression}`),
    click: (x, y) => driver.actions().move({ x, y, duration: 0 }).click().perform(),
    screenshot: async () => Buffer.from(await driver.takeScreenshot(), 'base64'),
    close: () => driver.quit().finally(stop),
  };
}

export const BROWSERS = { Chromium: openChromium, Firefox: openFirefox, WebKit: openWebKit };
