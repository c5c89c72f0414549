// Whose seat it is: profiles at one device, second tabs, and links that carry a seat.

import type { Page } from '@playwright/test';
import { Client } from '../server/support/client';
import {
  button,
  detail,
  expect,
  expectAccessible,
  fromMenu,
  headline,
  moves,
  PHONE,
  resign,
} from './fixtures';
import { homeUrl, playSquares, secondTab, sitDown, tableIdOf, test } from './online';
import { profileButton, switchTo } from './storage';

const TICTACTOE = { game: 'tictactoe' };
const LUDO = { game: 'ludo' };
const nameField = (page: Page) => page.getByLabel('Your name');
const ownTables = (page: Page) => page.locator('ply-own-tables li');

/** A phone whose profile has a name. */
async function phoneOf(name: string, person, port: number): Promise<Page> {
  const page = await person(`${homeUrl(port)}#/online`, PHONE);
  await nameField(page).fill(name);
  await nameField(page).blur();
  return page;
}

async function seatLinkOf(page: Page): Promise<string> {
  await button(page, 'Menu').click();
  await button(page, 'Play on another device').click();
  await expect(page.getByRole('dialog')).toContainText('Whoever has it plays for you');
  return page.getByRole('textbox', { name: 'Link to your seat' }).inputValue();
}

test('the next person at a computer gets neither the last one’s seat nor their chat', async ({
  host,
  table,
}) => {
  const [page, bo] = await table(TICTACTOE, 'Mia', 'Bo');
  const address = page.url();
  await button(bo, 'Chat').click();
  await bo.getByRole('dialog').getByLabel('Write a line').fill('For Mia only');
  await bo.keyboard.press('Enter');
  await expect(detail(page)).toContainText('For Mia only');
  await expect(page.getByText('Playing as Mia')).toBeVisible();

  await page.goto(`${homeUrl(host.port)}#/online`);
  await expect(ownTables(page)).toContainText('Your turn');
  await page.getByLabel('A table’s code').fill(address);
  await nameField(page).fill('Tom');
  const question = page.getByRole('group', { name: 'This is the profile of Mia. Who is Tom?' });
  for (const way of [
    button(page, 'Join'),
    button(page, 'Quick match of Tic-tac-toe'),
    page.getByRole('link', { name: 'Invite people to Tic-tac-toe' }),
    ownTables(page).getByRole('link'),
  ]) {
    await way.click();
    await expect(question).toBeFocused();
    await expect(page).toHaveURL(/#\/online$/);
  }
  await expectAccessible(page);

  await button(page, 'I am Tom, someone else').click();
  await expect(page.getByText('Playing as Tom')).toBeVisible();
  await expect(ownTables(page)).toHaveCount(0);
  await button(page, 'Join').click();
  await expect(detail(page)).toHaveText('You are watching');
  await expect(page.getByText('For Mia only')).toHaveCount(0);

  await page.goto(`${homeUrl(host.port)}#/online`);
  await nameField(page).fill('mia');
  await button(page, 'Play as Mia').click();
  await ownTables(page).getByRole('link').click();
  await playSquares([page], 'b2');
  await expect(moves(bo)).toHaveText(['b2']);
});

test('nobody is seated under a name until it is clear whose it is', async ({ host, table }) => {
  const [page] = await table(TICTACTOE, 'Mia');
  const { id } = (await host.ask('api/matches', { ...TICTACTOE, seats: 'human,human' })).body;
  const names = async () =>
    (await host.ask(`api/matches/${id}`)).body.table.seats.map(({ name = '' }) => name);
  await page.goto(`${homeUrl(host.port)}#/table/${id}`);
  await expect(nameField(page)).toHaveValue('Mia');
  await nameField(page).fill('Mimi');
  await button(page, 'Take a seat').click();
  await expect(page.getByRole('group', { name: /Who is Mimi/ })).toBeFocused();
  expect(await names()).toEqual(['', '']);

  await button(page, 'I am Mia, with a new name').click();
  await button(page, 'Take a seat').click();
  await expect.poll(names).toEqual(['Mimi', '']);
  await expect(page.getByText('Playing as Mimi')).toBeVisible();
  await page.goto(`${homeUrl(host.port)}#/invite/tictactoe`);
  await nameField(page).fill('Tom');
  await button(page, 'Create table').click();
  await expect(page.getByRole('group', { name: /Who is Tom/ })).toBeFocused();
  await page.goto(homeUrl(host.port));
  await expect(ownTables(page)).toHaveCount(2);
});

test('people see each other’s pictures, and never two alike', async ({ table }) => {
  const [mia, bo] = await table(TICTACTOE, 'Mia', 'Bo');
  const faces = (page) => page.locator('.player .portrait');
  const drawn = (page) =>
    faces(page).evaluateAll((all) => all.map((one) => one.firstElementChild.outerHTML));
  for (const page of [mia, bo]) await expect(faces(page)).toHaveCount(2);
  const [own, other] = await drawn(mia);
  expect(other).not.toBe(own);
  expect(await drawn(bo)).toEqual([other, own]);
});

test('a phone gives the name’s row to the board, and has "Not you?" in the menu', async ({
  table,
}) => {
  const [page] = await table(TICTACTOE, 'Mia', 'Bo');
  await page.setViewportSize({ width: 360, height: 640 });
  await expect(headline(page)).toHaveText('Your turn');
  await expect(button(page, 'Not you?')).toBeHidden();
  await button(page, 'Menu').click();
  await button(page.getByRole('dialog'), 'Not you?').click();
  await expect(button(page.getByRole('dialog'), 'Guest')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(button(page, 'Menu')).toBeFocused();
  await page.keyboard.press('Escape');
  await button(page.getByRole('dialog'), 'Not you?').click();
  await button(page.getByRole('dialog'), 'Guest').click();
  await expect(headline(page)).toHaveText('Mia’s turn');
});

test('"Not you?" hands the table to someone who can only watch it', async ({ table }) => {
  const [page] = await table(TICTACTOE, 'Mia', 'Bo');
  await expect(headline(page)).toHaveText('Your turn');
  const other = await secondTab(page);
  await expect(headline(other)).toHaveText('Your turn');
  await button(page, 'Not you?').click();
  await button(page.getByRole('dialog'), 'Guest').click();
  for (const tab of [page, other]) {
    await expect(headline(tab)).toHaveText('Mia’s turn');
    await expect(button(tab, 'Chat')).toHaveCount(0);
  }
});

test('the player’s name is not cut off beside the board of a phone', async ({ person, table }) => {
  const [ada] = await table(TICTACTOE, 'Maximiliano', 'Bo');
  const viewport = { width: 640, height: 360 };
  const page = await person(await seatLinkOf(ada), { locale: 'es', viewport });
  const overflow = await page
    .getByText(/^Juegas como .?Maximiliano/)
    .evaluate((text) => [
      text.scrollWidth - text.clientWidth,
      text.scrollHeight - text.clientHeight,
    ]);
  expect(overflow).toEqual([0, 0]);
});

test('a tab that was only watching does not undo the seat that another tab takes', async ({
  host,
  person,
}) => {
  const page = await person(`${homeUrl(host.port)}#/invite/tictactoe`);
  await nameField(page).fill('Ada');
  await button(page, 'Create table').click();
  await button(page, 'Leave the seat').click();
  await button(page, 'Take a seat').waitFor();
  const idle = await secondTab(page);
  await button(idle, 'Take a seat').waitFor();

  await button(page, 'Take a seat').click();
  await expect(idle.getByRole('list', { name: 'Players' })).toContainText('Ada');
  await page.reload();
  await button(page, 'Start with a bot').click();
  await playSquares([page], 'b2');
  await expect(moves(idle)).toHaveCount(2);
  await page.reload();
  await expect(headline(page)).toHaveText('Your turn');
  await expect(headline(idle)).toHaveText('Your turn');
});

test('the dice of a rematch pass their check in two tabs and on a second device', async ({
  person,
  table,
}) => {
  const [ada, bo] = await table(LUDO, 'Ada', 'Bo');
  const pages = [ada, await secondTab(ada), await person(await seatLinkOf(ada))];
  await button(ada, 'Close').click();
  const playRound = async () => {
    const isAdaFirst = await expect(headline(ada))
      .toContainText(/turn/)
      .then(async () => (await headline(ada).innerText()) === 'Your turn');
    await button(isAdaFirst ? ada : bo, /^Roll/).click();
    await resign(bo);
    for (const page of pages) await expect(detail(page)).toContainText('dice checked');
  };
  for (const page of pages) await expect(page.getByText('Playing as Ada')).toBeVisible();
  await playRound();
  const first = ada.url();
  await button(bo, 'Rematch').click();
  await button(ada, 'Accept').click();
  for (const page of [...pages, bo]) await expect(page).not.toHaveURL(first);
  await playRound();
});

test('a link carries a seat to another device, and leaves no key in the address', async ({
  host,
  person,
  table,
}) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  const link = await seatLinkOf(ada);
  await expect(ada.getByRole('img', { name: 'QR code of the link' })).toBeVisible();
  await expectAccessible(ada);

  const phone = await person(homeUrl(host.port), PHONE);
  await phone.goto(link);
  await playSquares([phone, bo], 'b2 a1');
  await expect(phone).toHaveURL(ada.url());
  await phone.goBack();
  await expect(ownTables(phone)).toContainText('Your turn');
  await phone.goForward();
  await expect(phone).toHaveURL(ada.url());
  await expect(headline(phone)).toHaveText('Your turn');

  await bo.goto(link);
  await expect(bo.getByRole('alert')).toContainText('You already have another seat at this table');
  await bo.reload();
  await expect(headline(bo)).toHaveText('Ada’s turn');
});

test('someone who leaves the computer gets a link to each seat that they still hold', async ({
  host,
  person,
  table,
}) => {
  const [mia] = await table(TICTACTOE, 'Mia', 'Bo');
  await expect(headline(mia)).toHaveText('Your turn');
  const { body } = await host.ask('api/matches', { ...LUDO, seats: 'human,human' });
  await mia.goto(`${homeUrl(host.port)}#/table/${body.id}`);
  await sitDown(mia, 'Mia');
  await mia.goto(homeUrl(host.port));
  await profileButton(mia).click();
  await button(mia, 'Leave this computer').click();
  const seats = mia.locator('ply-seat-links li');
  await expect(seats).toHaveText([/Ludo/, /Tic-tac-toe · Bo/]);
  const [toLudo, toTictactoe] = await Promise.all(
    [0, 1].map((at) => seats.nth(at).getByRole('textbox').inputValue()),
  );
  await expect(headline(await person(toTictactoe))).toHaveText('Your turn');

  const hosting = await Client.join(host, body.id, { host_token: body.host_token, watch: true });
  await hosting.ask({ type: 'stand', seat: 0 });
  await expect(seats).toHaveText([/Tic-tac-toe/]);
  await expect((await person(toLudo)).getByRole('alert')).toContainText('leads to no seat');
  await hosting.leave();
});

test('a name typed after someone who gave none gets neither their seat nor their chat', async ({
  host,
  table,
}) => {
  const [page, bo] = await table(TICTACTOE, '', 'Bo');
  const address = page.url();
  await button(bo, 'Chat').click();
  await bo.getByRole('dialog').getByLabel('Write a line').fill('For the first pupil');
  await bo.keyboard.press('Enter');
  await expect(detail(page)).toContainText('For the first pupil');
  await page.goto(`${homeUrl(host.port)}#/online`);
  await page.getByLabel('A table’s code').fill(address);
  await nameField(page).fill('Tom');
  await button(page, 'Join').click();
  await expect(page.getByRole('group', { name: /no name has a seat.*Who is Tom/ })).toBeFocused();
  await button(page, 'I am Tom, someone else').click();
  await expect(ownTables(page)).toHaveCount(0);
  await button(page, 'Join').click();
  await expect(detail(page)).toHaveText('You are watching');
  await expect(page.getByText('For the first pupil')).toHaveCount(0);

  await page.goto(`${homeUrl(host.port)}#/`);
  await switchTo(page, 'Player 1');
  await ownTables(page).getByRole('link').click();
  await expect(page.getByText('For the first pupil')).toHaveCount(1);
  await button(page, 'Not you?').click();
  await button(page.getByRole('dialog'), 'Tom').click();
  await expect(detail(page)).toHaveText('You are watching');
  await expect(page.getByText('For the first pupil')).toHaveCount(0);
});

test('an invitation keeps its choices when another person takes over', async ({ host, person }) => {
  const page = await person(`${homeUrl(host.port)}#/invite/tictactoe`);
  await nameField(page).fill('Mia');
  await expect(page.getByText('Playing as Mia')).toBeVisible();
  const clock = page.getByRole('radio', { name: '5+3' });
  await clock.check();
  await button(page, /^Swap/).click();
  await nameField(page).fill('Tom');
  await button(page, 'I am Tom, someone else').click();
  await expect(page.getByText('Playing as Tom')).toBeVisible();
  await expect(clock).toBeChecked();
  await button(page, 'Create table').click();
  await expect(
    page.getByRole('list', { name: 'Players' }).getByRole('listitem').last(),
  ).toContainText('Tom');
});

test('a link asks before it gives a seat to a profile with another name', async ({
  host,
  person,
  table,
}) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  const link = await seatLinkOf(ada);
  const page = await phoneOf('Mia', person, host.port);
  await page.goto(link);
  await expect(page.getByRole('group', { name: 'Whose seat is this?' })).toContainText(/Ada.*Mia/);
  expect(await page.evaluate(() => JSON.stringify(localStorage))).not.toContain('ticket');
  await expectAccessible(page);
  await button(page, 'Play as Ada').click();
  await playSquares([page, bo], 'b2 a1');
  await expect(page.locator('.player.near .who')).toHaveText(/Ada\s+You/);

  await fromMenu(page, 'Not you?');
  await button(page.getByRole('dialog'), 'Mia').click();
  await expect(headline(page)).toHaveText('Ada’s turn');
  await page.goto(link);
  await button(page, 'I am Mia, and the seat is mine').click();
  await expect(headline(page)).toHaveText('Your turn');
});

test('a link’s seat survives a reload, and is not left for the next visitor', async ({
  host,
  person,
  table,
}) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  const link = await seatLinkOf(ada);
  const page = await phoneOf('Mia', person, host.port);
  const question = page.getByRole('group', { name: 'Whose seat is this?' });

  await page.goto(link);
  await question.getByRole('link').click();
  await expect(question).toBeHidden();
  await page.goBack();
  await expect(headline(page)).toHaveText('Ada’s turn');

  await page.route('**/api/status', (route) => route.abort());
  await page.goto(link);
  await expect(page.getByRole('alert')).toBeVisible();
  await page.unroute('**/api/status');
  await page.reload();
  await expect(question).toBeVisible();
  await expect(page).toHaveURL(ada.url());
  await page.reload();
  await button(page, 'Play as Ada').click();
  await playSquares([page, bo], 'b2 a1');
  expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('seat-link');
});

test('a seat that is carried to a new device keeps its name in a rematch', async ({
  person,
  table,
}) => {
  const [ada, bo] = await table(TICTACTOE, 'Ada', 'Bo');
  const phone = await person(await seatLinkOf(ada));
  await ada.goto('about:blank');
  await playSquares([phone, bo], 'a1 b1 a2 b2 a3');
  await button(bo, 'Rematch').click();
  await button(phone, 'Accept').click();
  await playSquares([bo], 'b2');
  await expect(headline(bo)).toHaveText('Ada’s turn');
});

test('a carried seat can be left, and the table still opens', async ({ host, person, table }) => {
  const [ada] = await table(TICTACTOE, 'Ada');
  await ada.goto(homeUrl(host.port));
  await profileButton(ada).click();
  await button(ada, 'Leave this computer').click();
  const phone = await person(await ada.locator('ply-seat-links').getByRole('textbox').inputValue());
  await button(phone, 'Leave the seat').click();
  await button(phone, 'Take a seat').waitFor();
  await phone.reload();
  await expect(button(phone, 'Take a seat')).toBeVisible();
});

test('a link with a wrong key takes no seat', async ({ host, person, table }) => {
  const [ada] = await table(TICTACTOE, 'Ada');
  for (const key of ['0'.repeat(48), '0123']) {
    const page = await person(`${ada.url()}/${key}`);
    await expect(page.getByRole('alert')).toContainText('This link leads to no seat');
    await page.reload();
    await button(page, 'Take a seat').waitFor();
  }
  expect((await host.ask(`api/matches/${tableIdOf(ada)}`)).body.table.phase).toBe('waiting');
});

test('a seat that cannot be stored is reported, and its link is offered', async ({
  person,
  table,
}) => {
  const [ada] = await table(TICTACTOE, 'Ada');
  const bo = await person(ada.url(), PHONE);
  await bo.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException('The storage is full.', 'QuotaExceededError');
    };
  });
  await sitDown(bo, 'Bo');
  await playSquares([ada, bo], 'b2 a1 c3');
  await expect(bo.getByText('This browser cannot store your seat')).toBeVisible();
  await expect(ada.getByText('This browser cannot store your seat')).toBeHidden();
  await expectAccessible(bo);
  await button(bo, /Get its link/).click();
  const link = await bo.getByRole('textbox', { name: 'Link to your seat' }).inputValue();
  await expect(headline(await person(link))).toHaveText('Your turn');
});

test('a ticket of release 0.1.0 opens its seat, with its name and its share of the dice', async ({
  host,
  person,
}) => {
  const { id } = (await host.ask('api/matches', { ...LUDO, seats: 'human,human' })).body;
  const { commitment } = (await host.ask(`api/matches/${id}`)).body.table.dice;
  const [token, entropy] = ['ab'.repeat(24), 'cd'.repeat(16)];
  const old = await Client.join(host, id, { token, entropy, name: 'Mia' });
  const bo = await Client.join(host, id, { name: 'Bo' });
  await old.leave();
  const picture = { setup: { game: 'ludo' }, position: {}, own: [0] };
  const dice = { commitment, entropy };
  const ticket = { token, sits: true, isHost: false, seat: 0, dice, picture, updated: Date.now() };
  const localStorage = [
    { name: `plyboard:ticket:${id}`, value: JSON.stringify(ticket) },
    { name: 'plyboard:name', value: 'Mia' },
  ];
  const origins = [{ origin: new URL(homeUrl(host.port)).origin, localStorage }];
  const page = await person(homeUrl(host.port), { storageState: { cookies: [], origins } });
  await page.getByRole('link', { name: /Ludo.*Your turn.*Bo/ }).click();
  await expect(page.getByText('Playing as Mia')).toBeVisible();
  await button(page, /^Roll/).click();
  await bo.until(() => bo.seq >= 2);
  await bo.play('resign');
  await expect(detail(page)).toContainText('dice checked');
  await bo.leave();
});
