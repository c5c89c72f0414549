// A table before its start, on several nodes and after a restart or a restore.

import { join } from 'node:path';
import { beforeAll, describe, expect } from 'vitest';
import { emptyFolder } from '../shipping/outside';
import { Client, playAll } from './support/client';
import { plyboard } from './support/databases';
import { test } from './support/fixtures';
import { Postgres } from './support/postgres';
import type { Server } from './support/server';

const HOST_STARTS = { game: 'tictactoe', seats: 'human,human', start: 'by_host' };

let postgres: Postgres;
beforeAll(async () => {
  postgres = await Postgres.start();
});

async function newTable(server: Server, more = {}): Promise<{ id: string; token: string }> {
  const { body } = await server.ask('api/matches', { ...HOST_STARTS, ...more });
  return { id: body.id, token: body.host_token };
}

test('an unknown way to start is refused', async ({ server }) => {
  const { status, body } = await server.ask('api/matches', { ...HOST_STARTS, start: 'soon' });
  expect([status, body.place.values.field]).toEqual([400, 'start']);
});

test('a host on another node frees a seat and starts', async ({ launch }) => {
  const db = await postgres.newDatabase();
  const [near, far] = await Promise.all([launch({ db }), launch({ db })]);
  const { id, token } = await newTable(near);
  const host = await Client.join(near, id, { token });
  const twin = await Client.join(far, id);
  await host.until(() => host.table.may.start);
  expect(twin.table).toMatchObject({ phase: 'waiting', start: 'by_host', may: { stand: [1] } });

  await host.ask({ type: 'stand', seat: 1 });
  await twin.until(() => twin.table.freed);
  expect(
    (await twin.until(() => twin.received.findLast(({ type }) => type === 'joined'))).seat,
  ).toBeNull();
  const back = await Client.join(near, id, { token: twin.joined.token });
  expect(back.joined.seat).toBeNull();
  expect(back.table).toMatchObject({ freed: true, may: { sit: true } });
  expect(host.table.freed).toBeUndefined();

  const friend = await Client.join(far, id);
  await host.until(() => host.table.may.start);
  expect(await host.ask({ type: 'start' })).toBe('accepted');
  await friend.until(() => friend.table.started);
  await playAll([host, friend], 'b2 a1');
  await friend.until(() => !friend.table.may.abort);
});

test('a public table is listed only while its host is there, also if their node dies', async ({
  launch,
  expect,
}) => {
  const db = await postgres.newDatabase();
  const [doomed, survivor] = await Promise.all([launch({ db }), launch({ db })]);
  const { id, token } = await newTable(doomed, { public: true });
  const listed = async () => (await survivor.ask('api/matches')).body.tables.length;
  const guest = await Client.join(survivor, id);
  expect([guest.table.host_present, await listed()]).toEqual([false, 0]);
  const ways = [(host: Client) => host.leave(), () => doomed.end('SIGKILL')];
  for (const leave of ways) {
    const host = await Client.join(doomed, id, { token, watch: true });
    await guest.until(() => guest.table.host_present);
    expect(await listed()).toBe(1);
    await leave(host);
    await guest.until(() => guest.table.host_present === false);
    expect(await listed()).toBe(0);
  }
});

describe.each([
  ['SQLite', async () => join(emptyFolder(), 'plyboard.db')],
  ['PostgreSQL', () => postgres.newDatabase()],
])('on %s', (_, newDatabase) => {
  test('a freed seat, a closed table and an offer outlive a restore', async ({ launch }) => {
    const server = await launch({ db: await newDatabase() });
    const full = async () => {
      const { id, token } = await newTable(server);
      const host = await Client.join(server, id, { token });
      return { id, host, guest: await Client.join(server, id) };
    };
    const [freed, closed, started] = [await full(), await full(), await full()];
    await freed.host.ask({ type: 'stand', seat: 1 });
    await closed.host.ask({ type: 'close' });
    await closed.guest.until(() => closed.guest.table.closed);
    await started.host.ask({ type: 'start' });
    await started.host.ask({ type: 'offer', kind: 'draw' });
    const offer = started.host.table.offers.draw.id;

    const file = join(emptyFolder(), 'tables.backup');
    expect((await plyboard(['backup', server.db, file])).status).toBe(0);
    await server.end('SIGKILL');
    const db = await newDatabase();
    expect((await plyboard(['restore', file, db])).status).toBe(0);
    const restored = await launch({ db });
    const rejoin = ({ id, guest }: typeof freed) =>
      Client.join(restored, id, { token: guest.joined.token });

    const standing = await rejoin(freed);
    expect([standing.joined.seat, standing.table.freed]).toEqual([null, true]);
    standing.send({ type: 'join', token: freed.guest.joined.token });
    expect((await standing.next('joined')).seat).toBe(1);
    await standing.settle();
    expect(standing.table.phase).toBe('waiting');
    expect((await rejoin(closed)).table).toMatchObject({ phase: 'expired', closed: true });
    const player = await rejoin(started);
    expect(await player.ask({ type: 'accept', kind: 'draw', offer })).toBe('accepted');
    expect(player.moves).toEqual(['agree-draw']);
  });
});
