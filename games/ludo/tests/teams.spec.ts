import type { Page } from '@playwright/test';
import {
  announcements,
  button,
  detail,
  expect,
  expectAccessible,
  headline,
  PHONE,
} from '../../../tests/browser/fixtures';
import { test } from '../../../tests/browser/online';

test.use({ settings: { speed: 'instant', autoForced: false, realDice: true } });

const radio = (page: Page, name: string) =>
  page.getByRole('radio', { name: new RegExp(`^${name}\\b(?!\\+)`) });

test('the preset seats four, and another number of seats ends the teams', async ({ page }) => {
  await page.goto('/#/setup/ludo/together');
  await radio(page, 'Teams').check();
  await expect(page.locator('.seat-row')).toHaveCount(4);
  await page.getByRole('radio', { name: '3', exact: true }).check();
  await expect(radio(page, 'Classic')).toBeChecked();
  await radio(page, 'Teams').check();
  await radio(page, 'British').check();
  await expect(radio(page, 'British')).toBeChecked();
  await radio(page, 'Teams').check();
  await expect(page.locator('.seat-row').first()).toContainText('Partner: Yellow');
  await button(page, 'Start').click();
  await expect(
    page.locator('.player').first().getByRole('img', { name: 'Partner: Yellow' }),
  ).toBeVisible();
});

test('the only person’s partner is called so', async ({ page, embed }) => {
  await embed(
    '<ply-board game="ludo" seats="human,bot:1,bot:1,bot:1" options="teams=true"></ply-board>',
  );
  await expect(page.locator('.player .role')).toHaveText([
    'You',
    'Gentle',
    'Your partner',
    'Gentle',
  ]);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a player who is home rolls for the partner, and both win', async ({ page, embed }) => {
    await embed(`<ply-board game="ludo" seats="human,human,human,human" style="height: 620px"
      options="teams=true,tokens=2" position="56.50/y.y/56.53/y.y 0"></ply-board>`);
    await page.evaluate(`addEventListener('ply-end', (event) => (window.ended = event.detail))`);
    await button(page, 'I rolled 6').tap();
    await button(page, /^Home: Token 2/).tap();
    await expect(announcements(page)).toContainText('now rolls for Yellow');
    await button(page, 'I rolled 3').tap();
    await expect(detail(page)).toHaveText('Choose a token of Yellow’s for your 3');
    await expect(page.locator('.ludo-pawn.ready')).toHaveAttribute('data-token', '2-2');
    await expectAccessible(page);
    await button(page, /^Home: Token 2/).tap();
    await expect(headline(page)).toHaveText('Red and Yellow win');
    expect(await page.evaluate('ended')).toMatchObject({ ranks: [1, 3, 1, 3], team: [0, 2] });
    await expect(page.locator('.player .wins [aria-hidden]:not(svg)')).toHaveText([
      '1',
      '0',
      '1',
      '0',
    ]);
  });
});

test('online, a resignation loses for both partners', async ({ table }) => {
  const request = {
    game: 'ludo',
    options: 'preset=teams,first=1',
    seats: 'bot:1,human,human,bot:1',
  };
  const [ada, bo] = await table(request, 'Ada', 'Bo');
  await button(ada, 'Roll').click();
  await button(ada, 'Menu').click();
  await button(ada, 'Resign').click();
  await expect(ada.getByText('Resign for your team?')).toBeVisible();
  await button(ada, 'Yes').click();
  await expect(headline(bo)).toHaveText(/^You and \w+ win$/);
  await expect(headline(ada)).toHaveText(/^\w+ and Bo win$/);
});
