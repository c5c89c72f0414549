// Helpers that open a file in the page, and download one from it.

import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expect } from './fixtures';

export async function chooseFile(page: Page, content: Buffer | string) {
  const file = { name: 'mine.txt', mimeType: 'text/plain', buffer: Buffer.from(content) };
  await page.locator('input[type=file]').setInputFiles(file);
}

export async function openSheet(page: Page) {
  await button(page, 'Menu').click();
  await button(page, 'Open a game').click();
}

/** Starts a new game in the app, and opens the file there. */
export async function openFile(page: Page, game: string, content: Buffer | string) {
  await page.goto('about:blank');
  await page.goto(`/#/play/${game}`);
  await openSheet(page);
  await chooseFile(page, content);
}

/** Returns the text that a menu item downloads, and closes the menu again. */
export async function downloaded(page: Page, item: string): Promise<string> {
  await button(page, 'Menu').click();
  const download = page.waitForEvent('download');
  await button(page, item).click();
  const text = readFileSync(await (await download).path(), 'utf8');
  await button(page, 'Close').click();
  return text;
}

/** Checks that this build can load the encoding detector. The page must show a game of chess. */
export async function expectToReadFiles(page: Page) {
  await openSheet(page);
  await chooseFile(page, Buffer.from('\uFEFF[White "Zoë"]\r\n1. e4 *', 'utf16le'));
  await expect(page.locator('.player .name').first()).toHaveText('Zoë');
}
