// The browser's storage and the backup of every release.

import type { Page } from '@playwright/test';
import { button, expect, driverOf, test } from '../browser/fixtures';
import { play } from '../support/player';
import { RELEASES } from './releases';

async function expectEverything(page: Page, { saves, results }) {
  await page.goto('about:blank');
  await page.goto('/#/results');
  await expect(page.locator('.app')).toHaveAttribute('data-theme', 'dark');
  await expect(page.locator('.record tbody tr')).toHaveText(results, { useInnerText: true });
  for (const { game, id, plies, isOver } of saves) {
    await page.goto('about:blank');
    await page.goto(`/#/play/${game}/${id}`);
    expect(await play(driverOf(page), game, 0), game).toMatchObject({ plies, isOver });
    if (!isOver) expect((await play(driverOf(page), game, 1)).plies).toBeGreaterThan(plies);
  }
  const keys = await page.evaluate(() => Object.keys(localStorage));
  expect(keys.filter((key) => key.includes('damaged'))).toEqual([]);
}

for (const { version, path, text, expected } of RELEASES) {
  test(`the storage of ${version} has its settings, results and games`, async ({ page }) => {
    await page.goto('/');
    await page.evaluate(
      (stored) => void Object.assign(localStorage, stored),
      JSON.parse(text('storage.json')),
    );
    await expectEverything(page, expected);
    const { address, game, plies } = expected.frame;
    await page.goto(`/${address}`);
    expect((await play(driverOf(page), game, 0)).plies).toBe(plies);
  });

  test(`the backup of ${version} has its settings, results and games`, async ({ page }) => {
    await page.goto('/');
    await button(page, 'Settings').click();
    await page.locator('input[type=file]').setInputFiles(path('backup.json'));
    await expect(page.locator('ply-data').getByRole('alert')).toContainText('imported', {
      ignoreCase: true,
    });
    await expectEverything(page, expected);
  });
}
