import type { Page } from '@playwright/test';
import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { Relay } from '../server/support/relay';
import { Server } from '../server/support/server';
import {
  announcements,
  button,
  detail,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  PHONE,
  resign,
  square,
} from './fixtures';
import { expectWinner, homeUrl, playSquares, sitDown, test } from './online';

const TICTACTOE = { game: 'tictactoe' };
const link = (page: Page, name: string | RegExp) => page.getByRole('link', { name });

test('a host invites by link and code, a latecomer watches, and a rematch keeps the score', async ({
  host,
  person,
}) => {
  const ada = await person(homeUrl(host.port), PHONE);
  await link(ada, 'Play online').click();
  await link(ada, 'Invite people to Tic-tac-toe').waitFor();
  await expectAccessible(ada);
  await link(ada, 'Invite people to Tic-tac-toe').click();
  await button(ada, 'Create table').waitFor();
  await ada.getByLabel('Your name').fill('Ada');
  await expectAccessible(ada);
  await button(ada, 'Create table').click();
  await button(ada, 'Copy link').click();
  await expect(button(ada, 'Copied')).toBeVisible();
  await expect(ada.getByLabel('Link to this table')).toHaveValue(ada.url());
  await expectAccessible(ada);

  const bo = await person(`${homeUrl(host.port)}#/online`, { colorScheme: 'dark' });
  await bo.getByLabel('A table’s code').fill(await ada.locator('.code').innerText());
  await button(bo, 'Join').click();
  await expect(bo.getByRole('list', { name: 'Players' })).toContainText('Ada');
  await button(bo, 'Rules').click();
  await expect(bo.getByRole('dialog')).toContainText('Tic-tac-toe: the rules');
  await button(bo, 'Close').click();
  await expectAccessible(bo);
  await sitDown(bo, '<i>Bo</i>');
  await button(ada, 'Start the game').click();

  await expect(ada).toHaveTitle(/Your turn/);
  await expect(button(ada, 'Hint')).toHaveCount(0);
  await playSquares([ada, bo], 'a1 b1 a2');
  await expect(bo).toHaveTitle(/Your turn/);
  await expect(ada).toHaveTitle('Tic-tac-toe · Plyboard');
  await expect(headline(ada)).toHaveText('<i>Bo</i>’s turn');
  const watcher = await person(ada.url());
  await expect(detail(watcher)).toHaveText('You are watching');
  await expect(ada.locator('.watchers')).toHaveText('1 person is watching');
  await expectAccessible(ada);
  await expect(button(watcher, 'Chat')).toHaveCount(0);
  await square(watcher, 'c3').click({ force: true });
  await bo.reload();
  await playSquares([bo, ada], 'b2 a3');
  await expectWinner([ada, bo, watcher], 'Ada');
  await expect(moves(watcher)).toHaveText(['a1', 'b1', 'a2', 'b2', 'a3']);

  await button(bo, 'Rematch').click();
  await expect(detail(ada)).toHaveText('<i>Bo</i> wants a rematch');
  await expectAccessible(ada);
  await button(ada, 'Accept').click();
  await button(watcher, 'To the rematch').click();
  await playSquares([bo, ada], 'b2 c3');
  await expect(moves(watcher)).toHaveText(['b2', 'c3']);
  await expect(bo.locator('.wins .unseen')).toHaveText(['1 win', '0 wins']);

  await link(bo, 'Games').click();
  await expect(link(bo, /Your turn/)).toContainText('Ada');
  await link(bo, 'Results').click();
  await expect(bo.locator('.saved')).toContainText('Ada wins');
});

test('a take-back, a draw and chat', async ({ table }) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  await playSquares([ada, bo], 'b2');
  await expect(moves(bo)).toHaveCount(1);
  await button(ada, 'Take back').click();
  await expect(announcements(bo)).toContainText('Ada asks to take back');
  await button(bo, 'Accept').click();
  await expect(detail(ada)).toHaveText('A move was taken back.');
  await playSquares([ada, bo], 'a1');
  await expect(moves(bo)).toHaveText(['a1']);

  await button(ada, 'Chat').click();
  const line = '<img src=x onerror="console.error(1)">';
  await ada.getByRole('dialog').getByLabel('Write a line').fill(line);
  await ada.keyboard.press('Enter');
  await expect(detail(bo)).toHaveText(`Ada: ${line}`);
  await expect(bo.locator('.badge')).toHaveText('1');
  await expectAccessible(ada);
  await button(ada, 'Close').click();

  await fromMenu(ada, 'Offer a draw');
  await button(bo, 'Decline').click();
  await expect(detail(ada)).toHaveText('The draw was declined.');
  await fromMenu(bo, 'Offer a draw');
  await button(ada, 'Accept').click();
  for (const page of [ada, bo]) await expect(headline(page)).toHaveText('It’s a draw');
});

test('a quick match pairs strangers, who have set phrases', async ({ host, person }) => {
  const seek = async () => {
    const page = await person(`${homeUrl(host.port)}#/online`);
    await button(page, 'Quick match of Tic-tac-toe').click();
    return page;
  };
  const first = await seek();
  await expect(first.getByRole('status')).toHaveText('Looking for an opponent…');
  const second = await seek();
  await playSquares([first, second], 'b2 a1');
  await button(second, 'Chat').click();
  await expect(second.getByRole('textbox')).toHaveCount(0);
  await button(second, 'Good luck!').click();
  await expect(announcements(first)).toContainText('O: Good luck!');
  await resign(first);
  await button(second, 'Close').click();
  await expectWinner([second, first], 'O');
});

test('a quick match offers a bot after a wait', async ({ host, person }) => {
  const page = await person('about:blank');
  await page.clock.install();
  await page.goto(`${homeUrl(host.port)}#/online`);
  await button(page, 'Quick match of Tic-tac-toe').click();
  await expect(page.getByRole('status')).toHaveText('Looking for an opponent…');
  await expect(button(page, 'Start with a bot')).toBeHidden();
  await page.clock.fastForward(13_000);
  await button(page, 'Start with a bot').click();
  await playSquares([page], 'b2');
  await expect(moves(page)).toHaveCount(2);
});

test('a public table is joined from the list under made-up names, and its game is lost on time', async ({
  host,
  person,
  table,
}) => {
  const clock = { start_ms: 3000, increment_ms: 0 };
  const [ada] = await table({ ...TICTACTOE, clock, public: true }, 'Ada');
  const bo = await person(`${homeUrl(host.port)}#/online`);
  const madeUpName = async (seat: number): Promise<string> =>
    (await host.ask('api/matches')).body.tables[0].seats[seat].name;
  const first = await madeUpName(0);
  await link(bo, new RegExp(`1 seat is free.*${first}`)).click();
  await expect(bo.getByText('Strangers see a made-up name instead.')).toBeVisible();
  await expect(bo).toHaveTitle('Tic-tac-toe · Plyboard');
  await sitDown(bo, 'Bo');
  const second = await madeUpName(1);
  await playSquares([ada, bo], 'b2 a1');
  await expectWinner([bo, ada], second);
  await expect(detail(ada)).toHaveText('on time');
  await expect(bo.getByRole('timer', { name: `${first}’s clock` })).toHaveText('0:00.0');
  await expect(bo.getByText('Ada')).toHaveCount(0);
});

test('a made-up name is in the page’s language', async ({ host, person, table }) => {
  await table({ ...TICTACTOE, public: true }, 'Ada');
  const { name } = (await host.ask('api/matches')).body.tables[0].seats[0];
  const chinese = JSON.parse(
    readFileSync(new URL('../../web/texts/zh.json', import.meta.url), 'utf8'),
  );
  const translated = chinese[`ui.made_up.${name.toLowerCase()}`];
  const page = await person(`${homeUrl(host.port)}#/online`, { locale: 'zh-CN' });
  await link(page, translated).click();
  await expect(page.locator('.lobby-seats')).toContainText(translated);
});

for (const failure of ['cut', 'goSilent'] as const) {
  test(`a move made offline shows at once, and arrives later (${failure})`, async ({
    host,
    person,
    table,
  }) => {
    const relay = await Relay.to(host.port);
    const [ada] = await table(TICTACTOE, 'Ada');
    const bo = await sitDown(
      await person(ada.url().replace(`:${host.port}`, `:${relay.port}`)),
      'Bo',
    );
    await playSquares([ada, bo], 'b2');
    await expect(headline(bo)).toHaveText('Your turn');
    relay[failure]();
    await square(bo, 'a1').click();
    await expect(moves(bo)).toHaveText(['b2', 'a1']);
    await expect(detail(bo)).toContainText('Reconnecting');
    await expect(moves(ada)).toHaveText(['b2']);

    relay.reopen();
    await playSquares([ada, bo], 'c3 a2 c1 a3');
    await expectWinner([bo, ada], 'Bo');
    relay.close();
  });
}

test('a move that could not be stored is taken off the board, with the reason', async ({
  host,
  table,
}) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  const limitFiles = (bytes: string) =>
    execFileSync('prlimit', [`--pid=${host.pid}`, `--fsize=${bytes}:`]);
  await expect(headline(ada)).toHaveText('Your turn');
  limitFiles('1');
  await playSquares([ada], 'b2');
  await expect(detail(ada)).toContainText('that was not saved');
  await expect(moves(ada)).toHaveCount(0);
  limitFiles('unlimited');
  await playSquares([ada], 'c3');
  await expect(moves(bo)).toHaveText(['c3']);
});

test('a bot covers a seat and hands it back, and later the game is claimed', async ({ table }) => {
  const [ada, bo] = await table(
    { ...TICTACTOE, options: 'width=6,height=5,line=4', clock: '10+0' },
    'Ada',
    'Bo',
  );
  const address = bo.url();
  const playAnywhere = async (page: Page) => {
    await expect(headline(page)).toHaveText('Your turn');
    await page
      .getByLabel(/, empty/)
      .first()
      .click();
  };
  await playAnywhere(ada);
  await bo.goto('about:blank');
  await button(ada, 'Bot plays').click();
  await expect(moves(ada)).toHaveCount(2);
  await expect(ada.getByRole('img', { name: 'A bot covers' })).toBeVisible();

  await bo.goto(address);
  await expect(ada.getByRole('img', { name: 'Online' })).toBeVisible();
  for (const page of [ada, bo, ada]) await playAnywhere(page);
  await expect(moves(bo)).toHaveCount(5);
  await bo.goto('about:blank');
  await button(ada, 'Claim win').click();
  await button(ada, 'Yes').click();
  await expect(detail(ada)).toHaveText('by walkover');
  await button(ada, 'Review').click();
  await expect(ada.getByRole('region', { name: 'Review' })).toContainText('Accuracy');
});

test('a link to no table says so', async ({ host, person }) => {
  const page = await person(`${homeUrl(host.port)}#/table/${'0'.repeat(24)}`);
  await expect(page.getByRole('alert')).toContainText('There is no such table');
  await expectAccessible(page);
});

test('everything works under a sub-path', async ({ person }) => {
  const server = await Server.start({ flags: ['--base-path', '/club/games'] });
  const ada = await person(`${homeUrl(server.port)}club/games#/invite/tictactoe`);
  await button(ada, 'Create table').click();
  const shared = await ada.getByLabel('Link to this table').inputValue();
  expect(shared).toContain('/club/games/#/table/');
  const bo = await sitDown(await person(shared), 'Bo');
  await button(ada, 'Start the game').click();
  await playSquares([ada, bo], 'b2 a1');
  await expect(moves(ada)).toHaveCount(2);
  await server.stop();
});
