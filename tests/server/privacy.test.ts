// What watchers, strangers and visitors can learn.

import { readFileSync } from 'node:fs';
import { Client, seatAll } from './support/client';
import { sqlite } from './support/databases';
import { test } from './support/fixtures';
import { Postgres } from './support/postgres';

const TICTACTOE = { game: 'tictactoe' };

async function chatReceivedBy(client: Client): Promise<string[]> {
  await client.settle();
  return client.received.filter(({ type }) => type === 'chat').map(({ text }) => text);
}

test('chat goes to the players alone, and to nobody while it is off', async ({
  server,
  expect,
}) => {
  const { id, hostToken, players } = await seatAll(server, TICTACTOE);
  const [host, guest] = players;
  const early = await Client.join(server, id);
  await guest.ask({ type: 'chat', text: 'Between us' });
  const late = await Client.join(server, id);
  const seatlessHost = await Client.join(server, id, { host_token: hostToken, watch: true });
  for (const watcher of [early, late, seatlessHost]) {
    expect(await chatReceivedBy(watcher)).toEqual([]);
  }
  expect(JSON.stringify(await server.ask(`api/matches/${id}`))).not.toContain('Between us');

  const comeBack = () => Client.join(server, id, { token: guest.joined.token });
  expect(await chatReceivedBy(await comeBack())).toEqual(['Between us']);
  await host.ask({ type: 'switch_chat', on: false });
  expect(await chatReceivedBy(await comeBack())).toEqual([]);
});

test('a player receives only the chat since they sat down', async ({ server, expect }) => {
  const made = await server.ask('api/matches', { game: 'ludo', seats: 'human,human,human' });
  const { id, host_token } = made.body;
  const host = await Client.join(server, id, { host_token });
  const cleared = await Client.join(server, id);
  await host.ask({ type: 'chat', text: 'one' });
  await host.ask({ type: 'stand', seat: 1 });
  await host.ask({ type: 'chat', text: 'two' });
  const newcomer = await Client.join(server, id);
  await host.ask({ type: 'chat', text: 'three' });
  expect(await chatReceivedBy(cleared)).toEqual(['one']);
  expect(await chatReceivedBy(newcomer)).toEqual(['three']);
});

test('players are told how many watch', async ({ server, expect }) => {
  const { id, players } = await seatAll(server, TICTACTOE);
  const [x] = players;
  expect(x.table.watchers).toBe(0);
  const [first] = [await Client.join(server, id), await Client.join(server, id)];
  await x.until(() => x.table.watchers === 2);
  await first.leave();
  await x.until(() => x.table.watchers === 1);
});

test('watchers on other nodes count, until they or their node go', async ({ launch }) => {
  const db = await (await Postgres.start()).newDatabase();
  const [own, other] = await Promise.all([launch({ db }), launch({ db })]);
  const { id, players } = await seatAll(own, TICTACTOE);
  const [x] = players;
  const [first] = await Promise.all([other, other, own].map((node) => Client.join(node, id)));
  await x.until(() => x.table.watchers === 3);
  await first.leave();
  await x.until(() => x.table.watchers === 2);
  await other.end('SIGKILL');
  await x.until(() => x.table.watchers === 1);
});

test('strangers see made-up names, which last through a rematch', async ({ server, expect }) => {
  const { id, players } = await seatAll(server, { ...TICTACTOE, public: true });
  const quick = (await server.ask('api/quick', TICTACTOE)).body.id;
  const seeker = await Client.join(server, quick, { name: 'P0' });
  const replies = await Promise.all(
    ['api/matches', `api/matches/${id}`].map((path) => server.ask(path)),
  );
  expect(JSON.stringify([replies, players[1].received, seeker.received])).not.toMatch(/"P[01]"/);
  const [{ name }] = players[0].table.seats;
  expect(replies[0].body.tables[0]).toMatchObject({ made_up_names: true, seats: [{ name }, {}] });

  await players[0].play('resign');
  for (const player of players) await player.ask({ type: 'offer', kind: 'rematch' });
  const next = await players[0].until(() => players[0].table.next);
  const again = await Client.join(server, next, { token: players[0].joined.token, name: 'P0' });
  expect(again.table.seats[again.joined.seat].name).toBe(name);
});

test('typed names and towns are public only if the operator says so', async ({
  launch,
  server,
  expect,
}) => {
  const file = new URL('../../games/estates/data/puddlewick.json', import.meta.url);
  const town = { ...JSON.parse(readFileSync(file, 'utf8')), name: 'Add me' };
  const table = { game: 'estates', public: true, options: { town } };
  expect((await server.ask('api/matches', table)).body.code).toBe('public_document');
  expect((await server.ask('api/matches', { ...table, public: false })).status).toBe(200);
  expect((await server.ask('api/matches', { ...table, options: {} })).status).toBe(200);

  const lenient = await launch({ env: { PLYBOARD_PUBLIC_NAMES: 'typed' } });
  await seatAll(lenient, table);
  expect((await lenient.ask('api/matches')).body.tables[0].seats[0].name).toBe('P0');
});

test('the metrics are not for visitors that a proxy passes on', async ({ server, expect }) => {
  expect((await server.ask('metrics')).status).toBe(200);
  const forwarded = ['For', 'Proto', 'Port', 'Server'].map((end) => `X-Forwarded-${end}`);
  for (const name of [...forwarded, 'X-Real-IP', 'Forwarded', 'Via', 'CF-Connecting-IP']) {
    expect((await server.ask('metrics', undefined, { [name]: '127.0.0.1' })).status).toBe(403);
  }
  await expect.poll(() => server.log).toContain('proxy_gives_no_address');
});

test('what is stored for an address cannot be made again from the address', async ({
  server,
  expect,
}) => {
  const make = () =>
    server.ask('api/matches', { ...TICTACTOE, seats: 'human,human' }, { 'X-Real-IP': '192.0.2.1' });
  await make().then(make);
  await server.end('SIGTERM').then(() => server.run());
  await make();
  await server.end('SIGTERM');
  const stored = sqlite(server.db, 'SELECT creator FROM matches ORDER BY key').split('\n');
  expect(stored).toHaveLength(3);
  expect(stored[1]).toBe(stored[0]);
  expect(stored[2]).not.toBe(stored[0]);
});
