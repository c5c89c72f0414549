// A head start: choosing it, and that it stays with its player.

import type { Page } from '@playwright/test';
import { button, expect, expectAccessible, headline, PHONE, resign, square } from './fixtures';
import { homeUrl, sitDown, test } from './online';

test.use(PHONE);

const receiver = (page: Page, name: string) =>
  page.getByRole('group', { name: 'Head start for' }).getByRole('checkbox', { name });
const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const withOdds = (page: Page) => page.locator('.player:has(.has-odds) .name');
const queens = (page: Page) => page.getByLabel(/^d[18], \w+ queen/i);

test('a child keeps a queen and her time through every way of starting again', async ({ page }) => {
  await page.goto('/#/setup/chess/together');
  await page.getByLabel('Name for White').fill('Dad');
  await page.getByLabel('Name for Black').fill('Mia');
  await radio(page, '10+0').tap();
  await receiver(page, 'Mia').tap();
  await radio(page, 'A queen ahead').tap();
  await radio(page, 'Twice as long').tap();
  await button(page, 'Swap sides').tap();
  await expect(receiver(page, 'Mia')).toBeChecked();
  await expectAccessible(page);
  await button(page, 'Start').tap();

  const expectOdds = async (queen: RegExp) => {
    await expect(withOdds(page)).toHaveText('Mia');
    await expect(queens(page)).toHaveAccessibleName(queen);
    await expect(page.getByRole('timer', { name: 'Mia’s clock' })).toHaveText(/^(20:00|19:\d\d)/);
  };
  await expectOdds(/^d1/);
  await square(page, 'e2').tap();
  await square(page, 'e4').tap();
  await resign(page);
  await expect(page.getByText(/Mia 1, Dad 0|Dad 0, Mia 1/)).toBeVisible();
  await button(page, 'Next round').tap();
  await expectOdds(/^d8/);
  await page.reload();
  await expectOdds(/^d8/);

  await page.goto('/#/setup/chess/together');
  await expect(receiver(page, 'Mia')).toBeChecked();
  await expect(radio(page, 'A queen ahead')).toBeChecked();
  await receiver(page, 'Nobody').tap();
  await button(page, 'Start').tap();
  await expect(queens(page)).toHaveCount(2);
  await expect(withOdds(page)).toHaveCount(0);
  await expect(page.getByRole('timer', { name: 'Mia’s clock' })).toHaveText(/^(10:00|9:\d\d)/);
});

test('a child keeps her odds when her name or the clock is changed', async ({ page }) => {
  await page.goto('/#/setup/chess/together');
  await page.getByLabel('Name for Black').fill('Mia');
  await radio(page, '10+0').tap();
  await receiver(page, 'Mia').tap();
  await radio(page, 'Twice as long').tap();
  await page.getByLabel('Name for Black').fill('Mimi');
  await radio(page, '3+0').tap();
  await button(page, 'Start').tap();
  await expect(withOdds(page)).toHaveText('Mimi');
  await expect(page.getByRole('timer')).toHaveText(['3:00', '6:00']);
});

test('the form offers only the steps that the rules allow', async ({ page }) => {
  await page.goto('/#/setup/tictactoe');
  await receiver(page, 'X').tap();
  const steps = page.getByRole('group', { name: 'How much' }).getByRole('radio');
  await expect(steps).toHaveCount(1);
  await page.getByRole('radio', { name: /^4/ }).tap();
  await expect(steps).toHaveCount(2);
  await steps.last().tap();
  await page.getByRole('radio', { name: /^3 ?×/ }).tap();
  await expect(page.getByRole('alert')).toContainText('needs a game of 4 or more in a row');
  await steps.first().tap();
  await button(page, 'Start').tap();
  await expect(square(page, 'b2')).toHaveAccessibleName(/X/);
});

test('an embedded board takes odds among its options, and its rules say so', async ({
  page,
  embed,
}) => {
  await embed(
    `<ply-board game="four-in-a-row" seats="human,human" options="odds=two,odds_for=1" style="height: 600px"></ply-board>`,
  );
  await expect(withOdds(page)).toHaveText('Yellow');
  await page.getByRole('button', { name: 'Menu' }).tap();
  await page.getByRole('dialog').getByRole('button', { name: 'Rules' }).tap();
  await expect(page.getByRole('dialog')).toContainText('Head start for Yellow: Two discs ahead');
});

test('a guest is told of the odds at a private table, and gets them', async ({ host, person }) => {
  const parent = await person(`${homeUrl(host.port)}#/invite/gomoku`);
  await parent.getByLabel('Your name').fill('Dad');
  await receiver(parent, 'White').check();
  await radio(parent, 'Three stones ahead').check();
  await parent.locator('form .button.primary').click();
  await parent.waitForURL(/table/);
  const child = await person(parent.url());
  await expect(child.getByText('Head start for White: Three stones ahead')).toBeVisible();
  await sitDown(child, 'Mia');
  await button(parent, 'Start the game').click();
  await expect(headline(parent)).toHaveText('Your turn');
  await expect(withOdds(child)).toHaveText('Mia');
});
