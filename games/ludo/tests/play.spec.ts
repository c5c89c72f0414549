import type { Page } from '@playwright/test';
import {
  announcements,
  blockStorage,
  button,
  detail,
  expect,
  expectAccessible,
  headline,
  moves,
  PHONE,
  slowBots,
  tabTo,
  test,
} from '../../../tests/browser/fixtures';

const ready = (page: Page) => page.locator('.ludo-tray .ready').first();
const pawn = (page: Page, key: string) => page.locator(`[data-token="${key}"]`);
const board = (attributes: string) => `<ply-board game="ludo" ${attributes}></ply-board>`;

async function centreOf(page: Page, selector: string): Promise<[number, number]> {
  const box = await page.locator(selector).first().boundingBox();
  if (!box) throw new Error(`${selector} is not on the page.`);
  return [box.x + box.width / 2, box.y + box.height / 2];
}

async function startQuickGame(page: Page) {
  await page.goto('/#/setup/ludo');
  await page.getByRole('radio', { name: '2', exact: true }).check();
  await page.getByRole('radio', { name: 'Quick' }).check();
  await button(page, 'Start').click();
}

/** Calls `act` whenever the person has something to do, until the next round is offered. */
async function playOut(page: Page, act: (isRoll: boolean) => Promise<void>) {
  const nextRound = button(page, 'Next round');
  for (;;) {
    await ready(page).or(nextRound).waitFor();
    if (await nextRound.isVisible()) break;
    await act((await ready(page).getAttribute('aria-label')) === 'Roll');
  }
  await expect(detail(page)).toHaveText('with every token home');
}

test.use({ settings: { speed: 'instant', autoForced: false } });

test(
  'two rounds by mouse on the board itself, then the rolls are shown',
  { tag: '@slow' },
  async ({ page }) => {
    const click = async (isRoll: boolean) =>
      page.mouse.click(
        ...(await centreOf(page, isRoll ? '.ludo-die.on-turn' : '.ludo-pawn.ready')),
      );
    await startQuickGame(page);
    await playOut(page, click);
    await expect(page.locator('ply-moves li').first()).toContainText('Red');

    await button(page, 'Summary').click();
    const cells = await page.getByRole('row', { name: 'Red' }).getByRole('cell').allTextContents();
    const rolls = cells.slice(0, 6).reduce((sum, text) => sum + Number(text), 0);
    const listed = page.locator('ply-moves li', { hasText: 'Red' });
    expect(rolls).toBe(await listed.count());
    expect(Number(cells[6])).toBeCloseTo(rolls / 6, 0.9);
    await expectAccessible(page);
    await button(page, 'Close').click();

    await button(page, 'Next round').click();
    await expect(page.locator('ply-moves li').first()).toContainText('Tuli');
    await playOut(page, click);
    const wins = await page.locator('.wins span[aria-hidden]').allTextContents();
    expect(Number(wins[0]) + Number(wins[1])).toBe(2);
  },
);

test(
  'a whole game by keyboard alone, with the choices announced',
  { tag: '@slow' },
  async ({ page }) => {
    await page.goto('/');
    await tabTo(page, page.getByRole('link', { name: 'Set up Ludo' }));
    await page.keyboard.press('Enter');
    await tabTo(page, page.getByRole('radio', { name: '4', exact: true }));
    await page.keyboard.press('ArrowLeft');
    await tabTo(page, page.getByRole('radio', { name: 'Classic' }));
    await page.keyboard.press('ArrowLeft');
    await tabTo(page, button(page, 'Start'));
    await page.keyboard.press('Enter');
    await tabTo(page, button(page, 'Roll'));

    await playOut(page, async (isRoll) => {
      await expect(ready(page)).toBeFocused();
      await expect(announcements(page).locator('p').last()).toHaveText(
        isRoll ? 'Your turn: Roll the die.' : /Choose a token for your \d.* Token \d/,
      );
      await page.keyboard.press('Space');
    });
    await tabTo(page, button(page, 'Next round'));
  },
);

test.describe('on a phone', () => {
  test.use(PHONE);

  test('a whole game by touch', { tag: '@slow' }, async ({ page }) => {
    await startQuickGame(page);
    await playOut(page, () => ready(page).tap());
    await expect(button(page, 'Next round')).toBeInViewport({ ratio: 1 });
    await expectAccessible(page);
  });

  test('between pawns that stand close, a touch previews', async ({ page, embed }) => {
    await embed(
      '<meta name="viewport" content="width=device-width">' +
        board('seats="human,human" options="tokens=2" position="5.6/y.y 0 move:4"'),
    );
    await ready(page).waitFor();
    const centre = await centreOf(page, '[data-token="0-2"]');
    await page.touchscreen.tap(...centre);
    await expect(pawn(page, '0-2')).toHaveClass(/pointed/);
    await expect(moves(page)).toHaveCount(0);
    await page.touchscreen.tap(...centre);
    await expect(moves(page)).toHaveText(['4: 6–10']);
  });
});

test('a reload resumes, and an undo does not re-roll', async ({ page }) => {
  await page.goto('/#/play/ludo');
  while ((await page.locator('.ludo-tray .ready').count()) < 2) await ready(page).click();
  const choice = await detail(page).textContent();
  const before = await moves(page).allTextContents();
  await page.reload();
  await expect(detail(page)).toHaveText(choice ?? '');
  await expect(moves(page)).toHaveText(before);

  const playOn = async () => {
    await ready(page).click();
    await expect(detail(page)).toHaveText('Roll the die');
    await ready(page).click();
    await ready(page).waitFor();
    return (await moves(page).allTextContents()).slice(before.length, before.length + 2);
  };
  const dice = (texts: string[]) => texts.map((text) => text[0]);
  const first = await playOn();
  await button(page, 'Undo').click();
  await expect(moves(page)).toHaveText(before);
  expect(dice(await playOn())).toEqual(dice(first));
});

for (const action of ['Undo', 'Restart']) {
  test(`${action} while the bot thinks leaves no stray move`, async ({ page, embed }) => {
    const bots = await slowBots(page);
    await embed(board('seats="human,bot:3" options="tokens=2" position="5.9/3.7 0 move:2"'));
    await ready(page).click();
    await bots.areThinking();
    await button(page, action).click();
    await bots.release();
    await expect(moves(page)).toHaveCount(0);
    await expect(detail(page)).not.toContainText('computer');
    await expect(page.locator('.ludo-tray .ready')).toHaveCount(2);
  });
}

test.describe('at normal speed', () => {
  test.use({ settings: { speed: 'normal' } });

  test('a token walks square by square, and an undo stops it', async ({ page, embed }) => {
    await embed(board('seats="human,human" options="tokens=2" position="5.20/y.y 0 move:5"'));
    await ready(page).waitFor();
    const places = await pawn(page, '0-1').evaluateHandle((element: HTMLElement) => {
      const seen = new Set([element.style.transform]);
      new MutationObserver(() => seen.add(element.style.transform)).observe(element, {
        attributes: true,
      });
      return seen;
    });
    const start = await pawn(page, '0-1').getAttribute('style');
    await ready(page).click();
    await expect(headline(page)).toHaveText('Yellow’s turn');
    expect(await places.evaluate((seen) => seen.size)).toBe(6);

    await button(page, 'Undo').click();
    await ready(page).click();
    await button(page, 'Undo').click();
    await page.waitForTimeout(1000);
    const plain = (style: string | null) => style?.replace(/\s/g, '');
    expect(plain(await pawn(page, '0-1').getAttribute('style'))).toBe(plain(start));
  });
});

test('plays to the end with storage blocked', async ({ page }) => {
  await blockStorage(page);
  await page.goto('/');
  await button(page, 'Settings').click();
  await page.getByRole('radio', { name: 'Instant' }).check();
  await page.getByRole('switch', { name: 'Play a forced move' }).uncheck();
  await button(page, 'Close').click();
  await startQuickGame(page);
  await playOut(page, () => ready(page).click());
  await expect(page.getByText('not saving')).toBeVisible();
});

test('a token that cannot move says why', async ({ page, embed }) => {
  await embed(board('seats="human,human" options="tokens=3" position="53.y.4/y.y.y 0 move:5"'));
  await ready(page).waitFor();
  await page.mouse.click(...(await centreOf(page, '[data-token="0-1"]')));
  await expect(detail(page)).toHaveText('Token 1 needs exactly 3 to finish.');
  await page.keyboard.press('2');
  await expect(detail(page)).toHaveText('It takes a 6 to bring a token out.');
  await expect(moves(page)).toHaveCount(0);
});

test('real dice are entered by hand, and a mistake can be undone', async ({ page, embed }) => {
  await embed(board('seats="human,human"'));
  await button(page, 'Menu').click();
  await button(page, 'Settings').click();
  await page.getByRole('switch', { name: 'Real dice' }).check();
  await button(page, 'Close').click();
  await button(page, 'I rolled 3').click();
  await expect(headline(page)).toHaveText('Yellow’s turn');
  await button(page, 'Undo').click();
  await button(page, 'I rolled 6').click();
  await button(page, /^Out/).click();
  await expect(moves(page)).toHaveText(['6: out']);
  await expectAccessible(page);
});

test.describe('with auto-roll and auto-forced on', () => {
  test.use({ settings: { speed: 'instant', autoRoll: true, autoForced: true } });

  test('a game without choices plays itself', async ({ page, embed }) => {
    await embed(board('seats="human,bot:1" options="tokens=1"'));
    await expect(button(page, 'Next round')).toBeVisible({ timeout: 90_000 });
  });
});

test('the rules follow the house rules', async ({ page, embed }) => {
  await embed(board('seats="human,human" options="preset=british,finish=bounce,tokens=1"'));
  await button(page, 'Rules').click();
  const rules = page.getByRole('dialog');
  for (const text of ['your token out', 'No square', 'walks back']) {
    await expect(rules).toContainText(text);
  }
  await expect(rules).not.toContainText('star.');
  // It takes two tokens to make a wall.
  await expect(rules).not.toContainText('are a wall');
  await embed(board('seats="human,human" options="preset=british,tokens=2"'));
  await button(page, 'Rules').click();
  await expect(rules).toContainText('are a wall');
});
