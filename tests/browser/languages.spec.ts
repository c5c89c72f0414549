import type { Page } from '@playwright/test';
import { GAMES } from '../support/games';
import { playerConfigOf, play } from '../support/player';
import {
  button,
  expect,
  expectAccessible,
  headline,
  moves,
  PHONE,
  driverOf,
  square,
  test,
} from './fixtures';
import { test as onlineTest } from './online';

const tool = (page: Page, name: string) => page.locator(`[data-tool=${name}]`);

/** Notation, the names of formats, units and languages, and text that `Intl` formats. */
const NOT_TRANSLATED =
  /\b([a-z]\d+)+[a-z]?\b|\b[KQRBN]?[a-h]?x?[a-h]\d\b|\b(PGN|FEN|EPD|SGF|PSQ|English|Espa|ol|and|or|[AP]M)\b|\d (sec|min|hr|days?)\b|\b(Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec) \d/g;

/** Returns every visible or screen-reader text that has unaccented Latin letters. */
async function untranslatedTexts(page: Page): Promise<string[]> {
  const texts = await page.evaluate(() => {
    const found = [document.title];
    const visit = (node: Node) => {
      if (node instanceof Text) found.push(node.data);
      if (node instanceof Element) {
        if (node.matches('script, style, noscript, textarea, .code, option[translate=no]')) return;
        for (const name of ['aria-label', 'aria-valuetext', 'title', 'placeholder', 'alt']) {
          found.push(node.getAttribute(name) ?? '');
        }
        node.shadowRoot?.childNodes.forEach(visit);
      }
      node.childNodes.forEach(visit);
    };
    visit(document.body);
    return found;
  });
  return texts.filter((text) => /[A-Za-z]{2}/.test(text.replace(NOT_TRANSLATED, '')));
}

/** `scan` collects untranslated texts from the page, and `expectNone` fails if there were any. */
function translationChecker(page: Page) {
  const missed = new Set<string>();
  const scan = async () =>
    (await untranslatedTexts(page)).forEach((text) => missed.add(text.trim()));
  const scanSheet = async () => {
    await page.getByRole('dialog').waitFor();
    await scan();
    await page.getByRole('dialog').press('Escape');
  };
  return { scan, scanSheet, expectNone: () => expect([...missed]).toEqual([]) };
}

test.describe('in the pseudo-language', () => {
  test.use({ locale: 'en-XA', viewport: { width: 1000, height: 600 } });

  test('a text that bypasses the translation layer is found', async ({ page }) => {
    await page.goto('/');
    await page
      .locator('.game h3')
      .first()
      .evaluate((title) => (title.title = 'Forgotten'));
    expect(await untranslatedTexts(page)).toEqual(['Forgotten']);
  });

  for (const game of GAMES) {
    test(`${game} has no untranslated text`, async ({ page }) => {
      const { scan, scanSheet, expectNone } = translationChecker(page);
      await page.goto(`/#/setup/${game}`);
      await page.locator('summary').click();
      await scan();

      await page.goto(
        `/frame.html?${new URLSearchParams({ game, ...playerConfigOf(game).short })}`,
      );
      await play(driverOf(page), game, 2, scan);
      await tool(page, 'hint').click();
      await page.locator('.hint .reason').waitFor();
      await tool(page, 'rules').click();
      await page.locator('.rule').first().waitFor();
      await scanSheet();
      await tool(page, 'menu').click();
      await scanSheet();
      const isFull = process.env.PLYBOARD_FULL_TESTS;
      const { isOver } = await play(driverOf(page), game, isFull ? Infinity : 6, scan);
      if (isOver) {
        await tool(page, 'analysis').click();
        await page.locator('ply-review .totals').waitFor({ timeout: 120_000 });
        await scan();
      }
      expectNone();
    });
  }

  test('the app’s own pages have no untranslated text', async ({ page }) => {
    const { scan, scanSheet, expectNone } = translationChecker(page);
    await page.goto(`/#/play/${GAMES[0]}`);
    await play(driverOf(page), GAMES[0], 1);
    for (let item = 0; item < 12; item += 1) {
      await page.goto(`/#/play/${GAMES[0]}`);
      await tool(page, 'menu').click();
      await page.locator('.menu button').nth(item).click();
      await page.locator('.sheet, .engine, .steps, .detail.notice, .drawing').first().waitFor();
      await scan();
      await page.goto('/#/');
    }
    for (const opener of await page.locator('nav button').all()) {
      await opener.click();
      await scanSheet();
    }
    for (const [address, selector] of Object.entries({
      results: '.records',
      online: 'ply-online form',
      [`invite/${GAMES[0]}`]: '.setup-form',
      [`think/${GAMES[0]}`]: '.steps',
      'table/none': '.error-card',
    })) {
      await page.goto(`/#/${address}`);
      await page.locator(selector).first().waitFor();
      await scan();
    }
    expectNone();
  });

  onlineTest('an online table has no untranslated text', async ({ page, host }) => {
    const { scan, expectNone } = translationChecker(page);
    const request = { game: GAMES[0], seats: 'human,bot:1', clock: '5+3' };
    await page.goto(`${host.url}#/table/${(await host.ask('api/matches', request)).body.id}`);
    await page.locator('.lobby').waitFor();
    await scan();
    await page.locator('.lobby .primary').last().click();
    await square(page, 'b2').click();
    await expect(moves(page)).toHaveCount(2);
    await tool(page, 'menu').click();
    await scan();
    expectNone();
  });
});

test.describe('in a Spanish browser', () => {
  test.use({ locale: 'es-MX' });

  test('only Spanish is loaded, and a change of language keeps the game', async ({ page }) => {
    const loaded = new Set<string>();
    page.on('request', (request) =>
      loaded.add(/\/(es|zh|hi|ar)-/.exec(request.url())?.[1] ?? 'es'),
    );
    await page.goto('/#/play/chess');
    await expect(headline(page)).toHaveText('Tu turno');
    await play(driverOf(page), 'chess', 1);
    const played = await moves(page).allTextContents();
    expect([...loaded]).toEqual(['es']);

    await tool(page, 'menu').click();
    await button(page, 'Ajustes').click();
    await expect(page.getByRole('dialog')).toContainText('modelo de IA');
    await page.getByRole('radio', { name: '简体中文' }).check();
    await expect(page.getByRole('dialog').getByRole('heading')).toHaveText('设置');
    await expect(page.getByRole('radio', { name: '简体中文' })).toBeFocused();
    await button(page, '关闭').click();
    await expect(moves(page)).toHaveText(played);
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh');
    expect((await play(driverOf(page), 'chess', 1)).plies).toBe(4);

    await page.goto('/');
    await page.reload();
    await expect(page.locator('.saved')).toHaveCount(1);
    await expect(page.locator('.saved')).toContainText('国际象棋');
  });

  onlineTest(
    'an online table keeps its seat and its open settings through a change of language',
    async ({ page, host }) => {
      const { body } = await host.ask('api/matches', {
        game: 'tictactoe',
        seats: 'human,bot:1',
        clock: '10+5',
      });
      await page.goto(`${host.url}#/table/${body.id}`);
      await page.locator('.lobby .primary').last().click();
      await play(driverOf(page), 'tictactoe', 1);
      await tool(page, 'menu').click();
      await button(page, 'Ajustes').click();
      await page.getByRole('radio', { name: '简体中文' }).check();
      await button(page, '关闭').click();
      expect((await play(driverOf(page), 'tictactoe', 1)).plies).toBe(4);
    },
  );

  test('a board follows its own lang, and otherwise its page', async ({ page, embed }) => {
    const board = (more: string) =>
      `<ply-board game="tictactoe" seats="human,bot:1" ${more}></ply-board>`;
    await embed(`${board('')}<div lang="es">${board('')}${board('lang="zh-CN"')}</div>`);
    await expect(headline(page)).toHaveText(['Your turn', 'Tu turno', '轮到你了']);
  });

  test('an unknown game is explained in Spanish', async ({ page }) => {
    await page.goto('/frame.html?game=go');
    await expect(page.getByRole('alert')).toContainText('No se conoce el juego «go»');
  });
});

test.describe('in Arabic', () => {
  test.use({ ...PHONE, viewport: { width: 640, height: 360 } });

  /** Returns the position of each part of the board, relative to the board's corner. */
  const layoutOf = (page: Page) =>
    page.locator('.stage').evaluate((stage) => {
      const corner = stage.getBoundingClientRect();
      const parts = stage.querySelectorAll('[data-square], [data-space], [data-token]');
      const places = [...parts].map((part) => part.getBoundingClientRect());
      return { left: corner.x, parts: places.map(({ x }) => Math.round((x - corner.x) / 8)) };
    });

  for (const game of GAMES) {
    test(`${game}: the page is mirrored, and the board is not`, async ({ page }) => {
      const layouts = [];
      for (const lang of ['en', 'ar']) {
        await page.goto(
          `/frame.html?${new URLSearchParams({ game, lang, ...playerConfigOf(game).short })}`,
        );
        await play(driverOf(page), game, 0);
        layouts.push(await layoutOf(page));
      }
      const [english, arabic] = layouts;
      expect(arabic.left).toBeGreaterThan(english.left);
      expect(english.parts.length).toBeGreaterThan(3);
      expect(arabic.parts).toEqual(english.parts);
    });
  }

  test('the app is accessible', async ({ page }) => {
    await page.goto('/');
    await page.locator('nav button').last().click();
    await page.getByRole('radio', { name: 'العربية' }).check();
    await expect(page.locator('.app')).toHaveAttribute('dir', 'rtl');
    await expectAccessible(page);
  });
});
