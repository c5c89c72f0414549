import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { button, detail, expect, headline, moves, PROGRAM, resign, test } from './fixtures';

const play = (page: Page, square: string) => page.locator(`[data-square="${square}"]`).click();
const stored = (page: Page) => page.evaluate(() => ({ ...localStorage }) as Record<string, string>);

async function startForTwo(page: Page) {
  await page.goto('/#/setup/tictactoe');
  await page.getByRole('combobox', { name: 'Who plays O' }).selectOption('Person');
  await button(page, 'Start').click();
  await play(page, 'b2');
  return `plyboard:save:${page.url().split('/').at(-1)}`;
}

async function download(page: Page, name: string) {
  const [file] = await Promise.all([page.waitForEvent('download'), button(page, name).click()]);
  return file.path();
}

async function importFile(page: Page, buffer: Buffer) {
  const file = { name: 'mine.json', mimeType: 'application/json', buffer };
  await page.locator('input[type=file]').setInputFiles(file);
  return page.locator('ply-data').getByRole('alert');
}

test('two tabs on one game do not overwrite each other', async ({ page, context }) => {
  await startForTwo(page);
  const other = await context.newPage();
  await other.goto(page.url());
  await play(other, 'a1');
  await play(page, 'c3');
  for (const tab of [page, other]) await tab.reload();
  await expect(moves(other)).toHaveText(['b2', 'a1']);
  await expect(moves(page)).toHaveText(['b2', 'c3']);
});

test('games in progress come first, and a removal can be undone', async ({ page }) => {
  await startForTwo(page);
  await page.getByRole('link', { name: 'Games' }).click();
  await expect(page.getByRole('heading', { level: 2 })).toHaveText(['Carry on', 'Pick a game']);
  await button(page, /^Remove/).click();
  await expect(page.locator('.saved')).toHaveCount(0);
  await button(page, 'Bring it back').click();
  await page.getByRole('link', { name: 'O’s turn' }).click();
  await expect(moves(page)).toHaveText(['b2']);
});

test('a damaged save is set aside with a message, never deleted', async ({ page }) => {
  const damages = {
    'was damaged': (text: string) => text.slice(0, 90),
    'Entry 1 (“z9”)': (text: string) => text.replace('0 b2', '0 z9'),
  };
  for (const [message, damage] of Object.entries(damages)) {
    const key = await startForTwo(page);
    const damaged = damage((await stored(page))[key]);
    await page.evaluate(([name, text]) => localStorage.setItem(name, text), [key, damaged]);
    await page.reload();
    await expect(detail(page)).toContainText(message);
    expect((await stored(page))[key.replace('save', 'damaged')]).toBe(damaged);
    await play(page, 'a1');
    await expect(moves(page)).toHaveCount(2);
  }
});

test('a save from a newer version is left alone', async ({ page }) => {
  await page.goto('/');
  await page.evaluate(() => localStorage.setItem('plyboard:save:next', '{"version":2}'));
  await page.reload();
  await expect(page.getByRole('alert')).toContainText('newer version');
  expect((await stored(page))['plyboard:save:next']).toBe('{"version":2}');
});

test('play goes on when storage is full', async ({ page }) => {
  await startForTwo(page);
  await page.evaluate(() => {
    for (let size = 2 ** 22, count = 0; size >= 1; count += 1) {
      try {
        localStorage.setItem(`filler${count}`, 'x'.repeat(size));
      } catch {
        size /= 2;
      }
    }
  });
  for (const square of ['a1', 'a3', 'b1', 'c1']) await play(page, square);
  await expect(headline(page)).toHaveText('X wins');
  await button(page, 'Next round').click();
  await play(page, 'c3');
  await expect(moves(page)).toHaveText(['c3']);
  await expect(page.getByText('not saving')).toBeVisible();
});

test('a backup carries games, results and settings to another browser', async ({ page }) => {
  await page.goto('/#/play/tictactoe');
  await resign(page);
  await expect(headline(page)).toHaveText('O wins');
  await startForTwo(page);
  await page.getByRole('link', { name: 'Games' }).click();
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Dark' }).check();
  const backup = readFileSync(await download(page, 'Export a backup'), 'utf8');

  await page.evaluate(() => localStorage.clear());
  await page.reload();
  await button(page, 'Settings').click();
  const empty = await stored(page);
  const refusals = {
    'cut off': backup.slice(0, -30),
    'is not a square': backup.replace('0 b2', '0 z9'),
    'newer version': backup.replace('"version":1', '"version":2'),
    'neither a Plyboard backup': '[1, 2]',
  };
  for (const [message, text] of Object.entries(refusals)) {
    await expect(await importFile(page, Buffer.from(text))).toContainText(message);
  }
  expect(await stored(page)).toEqual(empty);

  const asNotepadSavesIt = Buffer.from(`\uFEFF${backup}\r\n`, 'utf16le');
  await expect(await importFile(page, asNotepadSavesIt)).toContainText('2 games are new');
  await expect(await importFile(page, Buffer.from(backup))).toContainText('No game was new');
  await expect(page.getByRole('radio', { name: 'Dark' })).toBeChecked();
  await button(page, 'Close').click();
  await page.getByRole('link', { name: 'Results' }).click();
  await expect(page.getByRole('row', { name: 'Medium' }).getByRole('cell')).toHaveText([
    '0',
    '0',
    '1',
  ]);
});

test.describe('in a game with dice', () => {
  // An automatic move would remove the control that the test is about to click.
  test.use({ settings: { speed: 'instant', autoForced: false } });

  test('the dice of a browser game are verified by the program, and it imports again', async ({
    page,
  }) => {
    await page.goto('/#/play/ludo');
    while ((await moves(page).count()) < 12)
      await page.locator('.ludo-tray .ready').first().click();
    await button(page, 'Menu').click();
    const file = await download(page, 'Download the record');
    const record = JSON.parse(readFileSync(file, 'utf8'));
    const rolls = record.entries.filter(({ actor }: { actor: unknown }) => actor === 'chance');
    expect(String(execFileSync(PROGRAM, ['verify', file]))).toContain(String(rolls.length));

    await page.evaluate(() => localStorage.clear());
    await page.goto('/#/');
    await button(page, 'Settings').click();
    await expect(await importFile(page, readFileSync(file))).toContainText('1 game is new');
  });

  test('a long game stays saved after a restart, and a double click restarts once', async ({
    page,
  }) => {
    await page.goto('/#/play/ludo');
    while ((await moves(page).count()) < 20)
      await page.locator('.ludo-tray .ready').first().click();
    await page.locator('.ludo-tray .ready').first().waitFor();
    const played = await moves(page).allTextContents();
    await button(page, 'Restart').dblclick();
    await button(page, 'Bring it back').click();
    await expect(moves(page)).toHaveText(played);

    await button(page, 'Restart').click();
    await expect(moves(page)).toHaveCount(0);
    await page.goto('/');
    await page.locator('.saved a').click();
    await expect(moves(page)).toHaveText(played);
  });
});
