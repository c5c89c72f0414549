// Helpers that look into the browser's database, fill it, and carry files in and out of the app.

import type { BrowserContext, Page } from '@playwright/test';
import { readFileSync } from 'node:fs';
import { chooseFile } from './game-files';
import { button, expect, moves, square } from './fixtures';

type Table = 'saves' | 'results' | 'damaged' | 'reviews' | 'studies' | 'chapters';
// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Tests read and damage any member.
type Row = Record<string, any>;

/** Puts rows into a table, and returns all that it then holds. It never creates the database. */
export function storedRows(page: Page, table: Table, added: Row[] = []): Promise<Row[]> {
  return page.evaluate(
    async ([name, rows]) => {
      // In a portal, the account's database has the longer name.
      const names = (await indexedDB.databases()).map((database) => database.name ?? '');
      return new Promise<Row[]>((resolve, reject) => {
        const opening = indexedDB.open(names.sort().at(-1) ?? 'plyboard');
        opening.onupgradeneeded = () => opening.transaction?.abort();
        opening.onerror = () => resolve([]);
        opening.onsuccess = () => {
          const tx = opening.result.transaction(name, 'readwrite');
          for (const row of rows) tx.objectStore(name).put(row);
          const all = tx.objectStore(name).getAll(null, 1000);
          tx.oncomplete = () => resolve(all.result);
          tx.onabort = () => reject(tx.error);
          opening.result.close();
        };
      });
    },
    [table, added] as const,
  );
}

export const saveId = (page: Page) => page.url().split('/').at(-1) ?? '';

/** Waits until the game on the page is stored with this many entries, and returns its row. */
export async function storedGame(page: Page, entries: number): Promise<Row> {
  const find = async () => (await storedRows(page, 'saves')).find(({ id }) => id === saveId(page));
  await expect.poll(async () => (await find())?.record.entries.length).toBe(entries);
  return (await find()) ?? {};
}

/** Returns a switch that makes every write to IndexedDB fail as it does on a full disk, in all tabs. */
export async function quotaSwitch(context: BrowserContext) {
  await context.addInitScript(() => {
    const { put } = IDBObjectStore.prototype;
    IDBObjectStore.prototype.put = function (this: IDBObjectStore, row: unknown) {
      if (document.cookie.includes('full=true')) throw new DOMException('', 'QuotaExceededError');
      return put.call(this, row);
    };
  });
  return (page: Page, isFull: boolean) => page.evaluate(`document.cookie = 'full=${isFull}'`);
}

export async function fillWebStorage(page: Page) {
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(`filler${count}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
}

/** Goes to a page of the app without loading the app again. */
export async function go(page: Page, hash: '#/' | '#/results') {
  await page.evaluate((address) => location.assign(address), hash);
  await expect(page.getByRole('link', { name: hash === '#/' ? 'Results' : 'Games' })).toBeVisible();
  await expect(page.locator('main section').first()).toBeVisible();
}

export async function downloadBy(page: Page, name: string): Promise<string> {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return readFileSync(await file.path(), 'utf8');
}

async function inSettings<Result>(page: Page, work: () => Promise<Result>): Promise<Result> {
  await go(page, '#/');
  await button(page, 'Settings').click();
  const result = await work();
  await button(page, 'Close').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  return result;
}

export const exportBackup = (page: Page) =>
  inSettings(page, () => downloadBy(page, 'Export a backup'));

/** Imports a file in the gallery's settings, and returns what the app says. */
export const importFile = (page: Page, content: Buffer | string) =>
  inSettings(page, async () => {
    await chooseFile(page, content);
    const alert = page.locator('ply-data').getByRole('alert');
    await expect(alert).toContainText(/imported/i);
    return (await alert.allInnerTexts()).join(' ').replace(/\s+/g, ' ');
  });

/** Starts tic-tac-toe between two people, and plays these squares. */
export async function startForTwo(page: Page, squares = 'b2', players = ['Person', 'Person']) {
  await page.goto('/#/setup/tictactoe');
  await page.getByRole('combobox', { name: 'Who plays X' }).selectOption(players[0]);
  await page.getByRole('combobox', { name: 'Who plays O' }).selectOption(players[1]);
  await button(page, 'Start').click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await mark(page, squares);
}

/** Types a name for each seat of a game between people, and starts it. */
export async function startTogether(page: Page, game: string, ...names: string[]) {
  await page.goto(`${page.url().match(/^http[^#]*/) ?? '/'}#/setup/${game}/together`);
  for (const [seat, name] of names.entries()) await page.locator('.seat-name').nth(seat).fill(name);
  await button(page, 'Start').click();
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function mark(page: Page, squares: string) {
  for (const name of squares.split(' ').filter(Boolean)) {
    await square(page, name).and(page.locator('.target')).click();
    await expect(moves(page).last()).toHaveText(name);
  }
}

export const profileButton = (page: Page) => button(page, /^Who is playing/);

/** Adds a profile, which opens it. `earlier` names the person who has played so far. */
export async function addPerson(page: Page, name: string, earlier?: string) {
  await profileButton(page).click();
  await button(page, 'Add a person').click();
  await page.getByLabel('Name', { exact: true }).fill(name);
  if (earlier) await page.getByLabel('Who has played here until now?').fill(earlier);
  await button(page, 'Add').click();
  await expect(profileButton(page)).toContainText(name);
  await expect(page.getByRole('dialog')).toBeHidden();
}

export async function switchTo(page: Page, name: string) {
  await profileButton(page).click();
  await button(page.getByRole('dialog'), name).click();
  await expect(profileButton(page)).toContainText(name);
  await expect(page.getByRole('dialog')).toBeHidden();
}
