import { testSituation, VIEWPORT_TAG } from '../../../tests/browser/double-taps';
import {
  button,
  expect,
  expectAccessible,
  headline,
  PHONE,
  test,
} from '../../../tests/browser/fixtures';
import { Hand } from '../../../tests/browser/taps';

const BANKRUPT = { options: 'cash=100,deal=1', moves: 'deal:1 deal:39 roll 1-3' };

const SITUATIONS: [string, Record<string, string>, (string | RegExp)[], object?][] = [
  ['a roll', {}, ['Roll']],
  ['real dice', {}, ['Roll'], { realDice: true }],
  ['a real die', { moves: 'roll' }, ['First die: 1', 'Change the first die'], { realDice: true }],
  ['a purchase', { moves: 'roll 2-4' }, [/^Buy/, 'Auction it']],
  ['an auction', { moves: 'roll 2-4 decline' }, [/^Bid/, 'Pass']],
  ['the end of a turn', { options: 'deal=1', moves: 'deal:1 deal:39 roll 4-6' }, ['End turn']],
  ['jail', { moves: 'roll 5-5 roll 5-5 roll 5-5 roll 4-6' }, [/^Pay fine/]],
  [
    'a trade',
    { options: 'deal=1', moves: 'deal:39 deal:1 offer:1:39:c10' },
    ['Accept', 'Make the offer'],
  ],
  ['a debt', { options: 'cash=100,deal=1', moves: 'deal:39 deal:1 roll 1-3' }, [/^Mortgage/]],
  ['bankruptcy', BANKRUPT, ['Go bankrupt', 'Yes', 'No']],
];

for (const [title, attributes, buttons, settings] of SITUATIONS) {
  testSituation(`estates, ${title}`, {
    attributes: { game: 'estates', ...attributes },
    buttons,
    settings,
  });
}

const board = ({ options = '', moves = '', seats = 'human,human' }) => `${VIEWPORT_TAG}
  <ply-board game="estates" seats="${seats}" options="${options}" moves="${moves}"></ply-board>`;

test.describe('on a phone', () => {
  test.use({ ...PHONE, settings: { speed: 'instant', realDice: true, autoForced: false } });

  test('Go bankrupt asks first', async ({ page, embed }) => {
    await embed(board(BANKRUPT));
    await button(page, 'Go bankrupt').tap();
    await expectAccessible(page);
    await button(page, 'No').tap();
    await button(page, 'Go bankrupt').tap();
    await button(page, 'Yes').tap();
    await expect(headline(page)).toHaveText('Acorn wins');
  });

  test('a real die that was entered by mistake can be changed', async ({ page, embed }) => {
    await embed(board({}));
    const tap = async (...names: string[]) => {
      for (const name of names) await button(page, name).tap();
    };
    await tap('Roll', 'First die: 5', 'Change the first die', 'First die: 2', 'Second die: 4');
    await expect(page.locator('.est-panel')).toContainText('Herring Steps');
    await tap('Undo', 'First die: 2', 'Second die: 6');
    await expect(page.locator('.est-panel')).toContainText('Knot Alley');
  });

  test('two quick taps turn two spaces on', async ({ page, embed }) => {
    await embed(board({}));
    await page.locator('[data-space="1"]').tap();
    await (await Hand.on(page)).doubleTap(button(page, /^Next space/));
    await expect(button(page, /^Next space/)).toHaveAccessibleName('Next space: Sea Wall Levy');
  });

  test('two quick taps raise a bid twice', async ({ page, embed }) => {
    await embed(board({ moves: 'roll 2-4 decline' }));
    await (await Hand.on(page)).doubleTap(button(page, 'Acorn’s bid: more'));
    await expect(page.getByRole('spinbutton')).toHaveValue('30');
  });
});

for (const seats of ['human,human', 'human,bot:3']) {
  test.describe(() => {
    test.use({ settings: { speed: 'normal' } });

    test(`Enter in the bid field keeps the focus there, with ${seats}`, async ({ page, embed }) => {
      await embed(board({ seats, moves: 'roll 2-4 decline' }));
      const field = page.getByRole('spinbutton');
      await field.focus();
      const lowest = await field.getAttribute('min');
      await field.fill(lowest);
      await page.keyboard.press('Enter');
      await expect(field).not.toHaveAttribute('min', lowest);
      await expect(field).toBeFocused();
    });
  });
}
