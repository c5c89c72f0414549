// Behaviour that needs several nodes on one PostgreSQL database.

import { spawnSync } from 'node:child_process';
import { beforeAll } from 'vitest';
import { Client, playAll, seatAll } from './support/client';
import { NO_DELAYS, test } from './support/fixtures';
import { Postgres } from './support/postgres';
import { Relay } from './support/relay';
import { PROGRAM } from './support/server';

const TICTACTOE = { game: 'tictactoe' };

let postgres: Postgres;
beforeAll(async () => {
  postgres = await Postgres.start();
});

test('nodes that start together migrate once', async ({ launch, expect }) => {
  const db = await postgres.newDatabase();
  const nodes = await Promise.all([1, 2, 3, 4].map(() => launch({ db })));
  expect(await postgres.query(db, 'SELECT version FROM migrations')).toEqual(['1', '2']);
  await expect.poll(() => nodes[0].metric('nodes')).toBe(4);
});

test('a node catches up with a commit whose notification was lost', async ({ launch, expect }) => {
  const db = await postgres.newDatabase();
  const nodes = await Promise.all([launch({ db }), launch({ db })]);
  // This function hides the real one from the statement that appends commits.
  await postgres.query(
    db,
    `CREATE FUNCTION public.pg_notify(text, text) RETURNS text LANGUAGE sql AS 'SELECT $2';
     ALTER DATABASE ${db.split('/').at(-1)} SET search_path = public, pg_catalog`,
  );
  for (const node of nodes) await node.end('SIGTERM').then(() => node.run());
  const { players } = await seatAll(nodes, TICTACTOE);
  await playAll(players, 'b2 a1');
  expect(players.map(({ moves }) => moves.join())).toEqual(['b2,a1', 'b2,a1']);
});

test('the other nodes take over the players and the bots of a node that dies', async ({
  launch,
  expect,
}) => {
  const db = await postgres.newDatabase();
  const flags = ['--bot-pause-ms', '1000', '--away-seconds', '0'];
  const [doomed, survivor] = await Promise.all([launch({ db, flags }), launch({ db, flags })]);
  const [, o] = (await seatAll([doomed, survivor], TICTACTOE)).players;
  const alone = await seatAll(doomed, { ...TICTACTOE, seats: ['human', 'bot:1'] });
  await alone.players[0].play('b2');
  await doomed.end('SIGKILL');

  await o.until(() => o.table.seats[0].present === false);
  const moves = () => postgres.query(db, `SELECT 1 FROM pages WHERE page LIKE '%entered%'`);
  await expect.poll(moves).toHaveLength(2);
});

test('while PostgreSQL is down moves are refused, and the node stays up', async ({
  launch,
  expect,
}) => {
  const node = await launch({ db: await postgres.newDatabase(), flags: NO_DELAYS });
  const { players } = await seatAll(node, TICTACTOE);
  await playAll(players, 'b2');
  await postgres.crash();
  players[1].send({ type: 'move', seq: 1, move: 'a1' });
  expect((await players[1].next('error')).code).toBe('storage_failed');
  expect((await node.ask('')).status).toBe(200);
  await postgres.resume();
  await expect
    .poll(() => players[1].ask({ type: 'move', seq: 1, move: 'c3' }), { interval: 300 })
    .toBe('accepted');
  await players[0].until(() => players[0].seq === 2);
  expect(players[0].moves).toEqual(['b2', 'c3']);
});

test('a database that hangs does not hold up the app’s files', async ({ launch, expect }) => {
  const db = await postgres.newDatabase();
  const node = await launch({ db });
  const [x] = (await seatAll(node, TICTACTOE)).players;
  const locked = postgres.query(db, 'BEGIN; LOCK pages; SELECT pg_sleep(3); COMMIT');
  const locks = `SELECT 1 FROM pg_locks WHERE mode = 'AccessExclusiveLock' AND relation = 'pages'::regclass`;
  await expect.poll(() => postgres.query(db, locks)).toHaveLength(1);
  x.send({ type: 'move', seq: 0, move: 'b2' });
  expect((await node.ask('')).status).toBe(200);
  expect(x.moves).toEqual([]);
  await locked;
  expect((await x.next('entry')).move).toBe('b2');
});

test('one command moves a game in play from SQLite', async ({ server, launch, expect }) => {
  const { id, players } = await seatAll(server, TICTACTOE);
  await playAll(players, 'b2 a1');
  const db = await postgres.newDatabase();
  const copy = () => spawnSync(PROGRAM, ['copy-db', server.db, db], { encoding: 'utf8' });
  expect(copy()).toMatchObject({ status: 2, stderr: expect.stringContaining('stop it first') });
  await server.end('SIGTERM');
  expect(copy()).toMatchObject({ status: 0, stdout: 'Copied 1 table.\n' });
  expect(copy()).toMatchObject({ status: 2, stderr: expect.stringContaining('holds tables') });

  const x = await Client.join(await launch({ db }), id, { token: players[0].joined.token });
  expect(await x.play('c3')).toBe('accepted');
  expect(x.moves).toEqual(['b2', 'a1', 'c3']);
});

test('a node that has lost the database sends its players to the others', async ({
  launch,
  expect,
}) => {
  const db = await postgres.newDatabase();
  const { port } = new URL(db);
  const relay = await Relay.to(Number(port));
  const healthy = await launch({ db });
  const cutOff = await launch({ db: db.replace(port, String(relay.port)) });
  const { id, players } = await seatAll([cutOff, healthy], TICTACTOE);
  relay.close();
  expect(await players[0].closed).toBe(1013);
  const back = await Client.join(healthy, id, { token: players[0].joined.token });
  expect(await back.play('b2')).toBe('accepted');
});
