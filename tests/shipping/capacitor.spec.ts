// The app inside the Capacitor project, against a fake of the plugin that Android puts into the page.

import { button, expect, headline, PHONE, test } from '../browser/fixtures';
import { staticHost, unzipped } from './outside';

test.use(PHONE);

test('Android’s Back closes a sheet, then returns to the gallery, and then leaves', async ({
  page,
}) => {
  await page.addInitScript(`window.departures = 0;
    window.Capacitor = { Plugins: { App: {
      addListener: (name, listener) => (window[name] = listener),
      minimizeApp: async () => void (departures += 1),
    } } };`);
  const back = () => page.evaluate('backButton({ canGoBack: history.length > 1 })');
  const host = await staticHost(unzipped('capacitor.zip'));
  await page.goto(`${host.url}www/`);
  const openGame = () => page.locator('.game a[href="#/play/tictactoe"]').tap();

  // An earlier game lies in the history, and Back must not lead into it.
  await openGame();
  await page.getByRole('link', { name: 'Games' }).tap();
  await openGame();
  await button(page, 'Menu').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await back();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(headline(page)).toHaveText('Your turn');

  await back();
  await button(page, 'Settings').tap();
  await expect(page.getByRole('dialog')).toBeVisible();
  await back();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await page.evaluate('departures')).toBe(0);

  await back();
  expect(await page.evaluate('departures')).toBe(1);
  await expect(page.locator('.game').first()).toBeVisible();
});
