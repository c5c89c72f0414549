import type { Page } from '@playwright/test';
import { button, detail, expect } from '../../../tests/browser/fixtures';
import { clickUntilOver, test } from '../../../tests/browser/online';

const ANSWERS = '.est-panel .est-answers :is([aria-disabled="false"], .confirm .primary)';
const cash = (page: Page) => page.locator('.score');
const panel = (page: Page) => page.locator('.est-panel');

/** Plays until somebody lands on an unowned deed and auctions it. Their page is returned first. */
async function untilAuction(pages: Page[]): Promise<Page[]> {
  for (let turn = 0; ; turn += 1) {
    const [page, other] = turn % 2 ? [...pages].reverse() : pages;
    if (await button(page, 'Auction it').isVisible()) {
      await button(page, 'Auction it').click();
      return [page, other];
    }
    const answer = page
      .locator(ANSWERS)
      .filter({ hasNotText: /Auction it|Buy/ })
      .last();
    await answer.click({ timeout: 300 }).catch(() => undefined);
  }
}

async function bid(page: Page, amount: number) {
  await page.getByRole('spinbutton', { name: 'Your bid' }).fill(String(amount));
  await page.keyboard.press('Tab');
  await button(page, `Bid −ƒ${amount}`).click();
}

test.use({ settings: { speed: 'instant', autoForced: false } });

test('two people trade, outlive a server killed in mid-auction, and finish', async ({
  host,
  table,
}) => {
  const pages = await table(
    { game: 'estates', options: 'preset=quick,cash=5000,rounds=8,deal=1' },
    'Ada',
    'Bo',
  );
  const [ada, bo] = pages;
  await button(ada, 'Trade').click();
  await ada.getByRole('group', { name: 'You give' }).getByRole('checkbox').check();
  await ada.getByRole('group', { name: 'Bo gives' }).getByRole('spinbutton').fill('200');
  await button(ada, 'Make the offer').click();
  await expect(detail(bo)).toHaveText('Answer the offer from Ada');
  await expect(button(ada, 'Accept')).toHaveCount(0);
  await button(bo, 'Accept').click();
  for (const page of pages) await expect(cash(page)).toHaveText(['ƒ5,200', 'ƒ4,800']);

  const [lander, first] = await untilAuction(pages);
  await bid(first, 30);
  await expect(panel(lander)).toContainText('bids ƒ30');
  await host.end('SIGKILL');
  await bid(lander, 45);
  for (const page of pages) await expect(detail(page)).toContainText('Reconnecting');
  await host.run();
  await expect(panel(first)).toContainText('bids ƒ45');
  await button(first, 'Pass').click();

  await clickUntilOver(pages, ANSWERS);
  for (const page of pages)
    await expect(detail(page)).toHaveText('by net worth at the round limit · dice checked');
  expect(await cash(ada).allTextContents()).toEqual(await cash(bo).allTextContents());
  const { body: record } = await host.ask(`api/matches/${ada.url().split('/').at(-1)}`);
  const bids = record.entries.filter(({ move }: { move: string }) => /^bid:(30|45)$/.test(move));
  expect(bids).toHaveLength(2);
});
