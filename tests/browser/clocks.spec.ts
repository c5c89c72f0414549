import type { Page } from '@playwright/test';
import {
  button,
  detail,
  expect,
  expectAccessible,
  headline,
  PHONE,
  square,
  test,
} from './fixtures';

const radio = (page: Page, name: string) => page.getByRole('radio', { name, exact: true });
const field = (page: Page, name: string) => page.getByRole('spinbutton', { name, exact: true });

const USUAL = ['1+0', '2+1', '3+0', '3+2', '5+0', '5+3', '10+0', '10+5', '15+10', '30+0'];

test('each usual clock is one tap, in every game and online', async ({ page }) => {
  const chips = page.locator('.usual-clocks .chip');
  for (const form of ['invite/chess', 'setup/ludo', 'setup/chess']) {
    await page.goto(`/#/${form}`);
    await expect(chips).toHaveText(['None', ...USUAL, 'Custom'], { useInnerText: true });
  }
  await radio(page, '3+0').check();
  await radio(page, '5+3').check();
  await button(page, 'Start').click();
  await expect(page.getByRole('timer')).toHaveText(['5:00', '5:00']);
});

test('one player gets a longer time on a usual clock', async ({ page }) => {
  await page.goto('/#/setup/tictactoe/together');
  await radio(page, '3+2').check();
  await page.getByRole('switch', { name: 'A different time for each player' }).check();
  await field(page, 'Minutes').last().fill('10');
  await button(page, 'Start').click();
  await expect(page.locator('.player', { hasText: 'X' }).getByRole('timer')).toHaveText('3:00');
  await expect(page.getByRole('timer').filter({ hasText: '10:00' })).toHaveCount(1);
});

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a custom clock has a delay and a time for each player, who keeps it', async ({ page }) => {
    await page.goto('/#/setup/chess');
    await radio(page, 'Custom').check();
    await radio(page, 'Delay').check();
    await field(page, 'Seconds of delay').fill('4');
    await page.getByRole('switch', { name: 'A different time for each player' }).check();
    const minutes = field(page, 'Minutes');
    await minutes.first().fill('0');
    await minutes.last().fill('1.5');
    await expect(page.getByRole('alert')).toContainText('from a second up to two weeks');
    await minutes.first().fill('7');
    await expectAccessible(page);
    await button(page, /^Swap/).click();
    await button(page, 'Start').click();
    await expect(page.getByRole('timer')).toHaveText(['1:30', '7:00']);

    await button(page, 'Menu').click();
    await button(page, 'New game').click();
    await expect(radio(page, 'Delay')).toBeChecked();
    await expect(minutes.last()).toHaveValue('7');
    await expect(field(page, 'Seconds of delay').last()).toHaveValue('4');
  });
});

test('a custom clock that is far too long is refused with the limits', async ({ page }) => {
  await page.goto('/#/setup/chess');
  await radio(page, 'Custom').check();
  await field(page, 'Minutes').fill('40000');
  await field(page, 'Minutes').blur();
  await expect(page.getByRole('alert')).toContainText('from a second up to two weeks');
});

test('a delay is counted down first, and the flag falls only after it', async ({ page, embed }) => {
  await page.clock.install();
  const attributes = 'game="tictactoe" seats="human,human" clock="10d600,20d600" moves="a1 b1"';
  await embed(`<ply-board ${attributes}></ply-board>`);
  const [first, second] = [0, 1].map((seat) => page.getByRole('timer').nth(seat));
  await expect(first.locator('.running')).toHaveText('10:00');
  await page.clock.fastForward(300_000);
  await expect(first).toHaveText(/^10:00\+(2\d\d|300)$/);
  await square(page, 'a2').click();
  await expect(second.locator('.running')).toHaveText('20:00');
  await expect(first).toHaveText('10:00');
  await page.clock.fastForward(1_500_000);
  await expect(second).toHaveText(/^[45]:\d\d$/);
  await page.clock.fastForward(300_000);
  await expect(headline(page)).toHaveText('X wins');
  await expect(detail(page)).toHaveText('on time');
});

for (const seats of ['human,human', 'human,human,human,human']) {
  test(`a running clock and a low one can be read, with the seats ${seats}`, async ({
    page,
    embed,
  }) => {
    await page.clock.install();
    await embed(
      `<ply-board game="ludo" seats="${seats}" clock="5" moves="roll 2 roll 2 roll 2 roll 2"></ply-board>`,
    );
    const running = page.getByRole('timer').filter({ has: page.locator('.running') });
    const stopped = page
      .getByRole('timer')
      .filter({ hasNot: page.locator('.running') })
      .first();
    const ground = (clock) => clock.evaluate((one) => getComputedStyle(one).backgroundColor);
    const grounds = [await ground(stopped), await ground(running)];
    await expectAccessible(page);
    await page.clock.fastForward(290_000);
    await expect(running.locator('.low')).toBeVisible();
    expect(new Set([...grounds, await ground(running)]).size).toBe(3);
    await expectAccessible(page);
  });
}

test('a quick match with no clock gets the limit that the form names', async ({ page }) => {
  await page.goto('/#/invite/tictactoe');
  const note = page.getByText('a quick match allows 1 min for each turn');
  await radio(page, '5+3').check();
  await expect(note).toHaveCount(0);
  await radio(page, 'None').check();
  await expect(note).toBeVisible();
  await button(page, 'Quick match').click();
  await expect(page.getByText('1 min a turn')).toBeVisible();
});

test('an invitation can have a delay, but not a time for each player', async ({ page }) => {
  await page.goto('/#/invite/chess');
  await radio(page, 'Custom').check();
  await radio(page, 'Delay').check();
  await expect(page.getByRole('switch', { name: /different time/ })).toHaveCount(0);
  await page.locator('ply-invite-form .button.primary').click();
  await expect(page.getByText('15d10')).toBeVisible();
});
