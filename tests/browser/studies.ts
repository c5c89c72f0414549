// Helpers for the app's studies, links and position editor.

import type { Page } from '@playwright/test';
import { button, expect, fromMenu, square } from './fixtures';
import { storedRows } from './storage';

export const treeMoves = (page: Page) => page.locator('.move-tree .move:not(.start) bdi');
export const comments = (page: Page) => page.locator('.move-tree .comment');
export const currentMove = (page: Page) => page.locator('.move-tree [aria-current] bdi');
export const chapters = (page: Page) => page.locator('ply-chapter-bar option');
export const chapterChoice = (page: Page) => page.getByRole('combobox', { name: 'Chapter' });
export const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

export async function newStudy(page: Page, game: string) {
  await page.goto('/#/studies');
  await button(page, game).click();
  await expect(chapters(page)).toHaveCount(1);
}

export async function clickSquares(page: Page, names: string) {
  for (const name of names.split(' ')) await square(page, name).click();
}

/** Pastes a text into the page that opens any game. */
export async function openText(page: Page, text: string, route = '/#/open') {
  await page.goto(route);
  await page.locator('ply-open textarea').fill(text);
  await button(page, 'Open what is pasted').click();
}

/** The link that the menu offers under a label. */
export async function linkTo(page: Page, label: string): Promise<string> {
  await fromMenu(page, 'Copy link');
  const text = await page.getByRole('textbox', { name: label }).inputValue();
  await button(page, 'Close').click();
  return text;
}

/** The moves of each stored chapter's tree or main line, sorted. */
export async function storedChapters(page: Page): Promise<string[]> {
  const rows = await storedRows(page, 'chapters');
  const movesOf = (nodes: { move?: string }[]) => nodes.flatMap(({ move }) => move ?? []).join(' ');
  return rows.map(({ record }) => movesOf(record.tree ?? record.entries)).sort();
}
