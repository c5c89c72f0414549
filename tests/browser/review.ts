// Helpers for the tests of the review.

import type { Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { button, expect } from './fixtures';

export const SCHOLARS_MATE = 'e4 e5 Bc4 Nc6 Qh5 Nf6 Qxf7';

export const review = (page: Page) => page.getByRole('region', { name: 'Review' });
export const verdict = (page: Page) => page.locator('.verdict b');
export const graph = (page: Page) => page.getByRole('slider', { name: 'Who stood better' });
export const tool = (page: Page, name: string) => button(page.locator('.toolbar'), name);

export const board = (game: string, played: string, seats = 'human,human') =>
  `<ply-board game="${game}" seats="${seats}" moves="${played}"></ply-board>`;

export const expectSummary = (page: Page) =>
  expect(page.getByRole('columnheader', { name: 'Accuracy', exact: true })).toBeVisible({
    timeout: 30_000,
  });

export async function openReview(page: Page) {
  await button(page, 'Review').click();
  await expectSummary(page);
}

/** Returns the name and the text of the file that `act` downloads. */
export async function fileFrom(page: Page, act: () => Promise<unknown>) {
  const [file] = await Promise.all([page.waitForEvent('download'), act()]);
  const text = readFileSync(await file.path(), 'utf8').replace(/\s+/g, ' ');
  return { name: file.suggestedFilename(), text };
}
