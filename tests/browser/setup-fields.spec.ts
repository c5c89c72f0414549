import { button, expect, test } from './fixtures';

test('real dice are chosen in the setup of a game with dice', async ({ page }) => {
  const realDice = page.getByRole('switch', { name: /^Real dice/ });
  await page.goto('/#/setup/chess');
  await expect(button(page, 'Start')).toBeVisible();
  await expect(realDice).toHaveCount(0);
  await page.goto('/#/setup/ludo');
  await realDice.check();
  await button(page, 'Start').click();
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await expect(realDice).toBeChecked();
});

test('a width that is no whole number is quoted as it was typed', async ({ page }) => {
  await page.goto('/#/setup/tictactoe');
  await page.getByText('House rules').click();
  await page.getByRole('spinbutton').first().fill('3.5');
  await expect(page.getByRole('alert')).toContainText('“3.5”');
});
