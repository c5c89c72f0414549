// Online games whose server is killed and then restored from a backup.

import { join } from 'node:path';
import { Client } from '../server/support/client';
import { plyboard } from '../server/support/databases';
import { Relay } from '../server/support/relay';
import type { Server } from '../server/support/server';
import { emptyFolder } from '../shipping/outside';
import { button, detail, expect, headline, moves } from './fixtures';
import { expectWinner, homeUrl, playSquares, sitDown, test } from './online';

/** Takes a backup. Returns a function that kills the server, restores the backup and restarts it. */
async function backUp(host: Server): Promise<() => Promise<void>> {
  const file = join(emptyFolder(), 'monday.backup');
  expect(await plyboard(['backup', host.db, file])).toMatchObject({ status: 0 });
  return async () => {
    await host.end('SIGKILL');
    expect(await plyboard(['restore', file, host.db])).toMatchObject({ status: 0 });
    await host.run();
  };
}

test('two people finish a game across a backup, a kill and a restore', async ({ host, table }) => {
  const pages = await table({ game: 'tictactoe' }, 'Ada', 'Bo');
  await playSquares(pages, 'a1 b1');
  await expect(moves(pages[0])).toHaveCount(2);
  const restore = await backUp(host);
  await playSquares(pages, 'c3 c2');
  await expect(moves(pages[0])).toHaveCount(4);

  await restore();
  for (const page of pages) await expect(moves(page)).toHaveText(['a1', 'b1']);
  await playSquares(pages, 'a2 b2 a3');
  await expectWinner(pages, 'Ada');
});

test('a page that reconnects after a restore shows the new moves, even if their number is the same', async ({
  host,
  person,
}) => {
  const { id } = (await host.ask('api/matches', { game: 'tictactoe', seats: 'human,human' })).body;
  const { token } = (await Client.join(host, id)).joined;
  const relay = await Relay.to(host.port);
  const bo = await sitDown(await person(`${homeUrl(relay.port)}#/table/${id}`), 'Bo');
  const play = async (move: string) =>
    expect(await (await Client.join(host, id, { token })).play(move)).toBe('accepted');
  await expect(moves(bo)).toHaveCount(0);
  await expect
    .poll(async () => (await host.ask(`api/matches/${id}`)).body.table.phase)
    .toBe('playing');
  const restore = await backUp(host);
  await play('a1');
  await expect(moves(bo)).toHaveText(['a1']);

  relay.cut();
  await restore();
  await play('c3');
  relay.reopen();
  await expect(moves(bo)).toHaveText(['c3']);
  await playSquares([bo], 'a1');
  await expect(moves(bo)).toHaveText(['c3', 'a1']);
  relay.close();
});

test('a restore reopens a finished game, whose summary then says that the dice changed', async ({
  host,
  person,
}) => {
  const { id } = (await host.ask('api/matches', { game: 'ludo', seats: 'human,human' })).body;
  const ada = await Client.join(host, id);
  const bo = await sitDown(await person(`${homeUrl(host.port)}#/table/${id}`), 'Bo');
  await ada.until(() => ada.table.phase === 'playing');
  const restore = await backUp(host);
  await ada.play('resign');
  await expect(detail(bo)).toContainText('dice checked');

  await restore();
  await expect(headline(bo)).not.toHaveText('You win');
  await expect(button(bo, 'Menu')).toBeVisible();
  const back = await Client.join(host, id, { token: ada.joined.token });
  expect(await back.play('roll')).toBe('accepted');
  await back.play('resign');
  await expect(detail(bo)).toContainText('dice changed during the game');
  await button(bo, 'Summary').click();
  await expect(bo.getByRole('dialog')).toContainText('could have chosen the later ones');
  await expect(bo.getByRole('dialog')).not.toContainText('Your own randomness');
});
