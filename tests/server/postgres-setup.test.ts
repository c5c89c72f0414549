// PostgreSQL with unusual settings, and PostgreSQL that changes while a server is running.

import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { beforeAll, expect } from 'vitest';
import { RELEASES } from '../compatibility/releases';
import { emptyFolder } from '../shipping/outside';
import { playAll, seatAll } from './support/client';
import { oldDatabase, plyboard, serveOnce } from './support/databases';
import { test } from './support/fixtures';
import { Postgres } from './support/postgres';
import { Relay } from './support/relay';
import type { Server } from './support/server';

const TICTACTOE = { game: 'tictactoe' };
const healthOf = async (server: Server) => (await server.ask('healthz')).status;
const nameOf = (db: string) => db.split('/').at(-1);

let postgres: Postgres;
beforeAll(async () => {
  postgres = await Postgres.start();
});

async function setReadOnly(cluster: Postgres, isOn: boolean) {
  await cluster.query('postgres', `ALTER SYSTEM SET default_transaction_read_only = ${isOn}`);
  await cluster.query('postgres', 'SELECT pg_reload_conf()');
}

test('LATIN1 is refused, and copy-db moves tables out of it', async () => {
  const db = await postgres.newDatabase("ENCODING 'LATIN1' TEMPLATE template0");
  const refusal = { status: 2, stderr: expect.stringContaining('LATIN1') };
  expect(await serveOnce(db)).toMatchObject(refusal);
  expect(await plyboard(['copy-db', oldDatabase(), db])).toMatchObject(refusal);

  const input = RELEASES[0].text('postgres.sql').replace('你好', 'señor');
  execFileSync('psql', ['-Xq', '-v', 'ON_ERROR_STOP=1', db], { input });
  const other = await postgres.newDatabase();
  expect(await plyboard(['copy-db', db, other])).toMatchObject({ stdout: 'Copied 4 tables.\n' });
  expect(await postgres.query(other, "SELECT 1 FROM pages WHERE page LIKE '%señor%'")).toHaveLength(
    1,
  );
  expect(await postgres.query(db, 'SELECT version FROM migrations')).toEqual(['1']);
});

test('another program’s database is refused and left alone', async () => {
  const db = await postgres.newDatabase();
  await postgres.query(db, 'CREATE TABLE migrations (version INTEGER)');
  const refusal = { status: 2, stderr: expect.stringContaining('another program') };
  expect(await serveOnce(db)).toMatchObject(refusal);
  expect(await plyboard(['copy-db', db, join(emptyFolder(), 'new.db')])).toMatchObject(refusal);
  expect(
    await postgres.query(db, "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"),
  ).toEqual(['migrations']);
});

test('a role that does not own the database is told that it should', async () => {
  await postgres.query('postgres', 'CREATE ROLE visitor LOGIN');
  const db = await postgres.newDatabase();
  await postgres.query(db, 'REVOKE CREATE ON SCHEMA public FROM PUBLIC');
  expect(await serveOnce(db.replace('plyboard@', 'visitor@'))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('should own the database'),
  });
});

test.for(['repeatable read', 'serializable'])(
  'nodes start together and play under %s',
  async (level, { launch }) => {
    const db = await postgres.newDatabase();
    await postgres.query(
      db,
      `ALTER DATABASE ${nameOf(db)} SET default_transaction_isolation = '${level}'`,
    );
    // They all wait for this lock, and so all take their snapshots before any has migrated.
    const held = postgres.query(db, "SELECT pg_advisory_lock(hashtext('plyboard')), pg_sleep(2)");
    const nodes = await Promise.all([1, 2, 3].map(() => launch({ db })));
    await held;
    await playAll((await seatAll(nodes, TICTACTOE)).players, 'b2 a1');
    expect(nodes.map(({ log }) => log).join()).not.toContain('storage_failed');
  },
);

test('a PostgreSQL that is down at startup gives status 1, so that a service tries again', async () => {
  const db = await postgres.newDatabase();
  const { port } = new URL(db);
  const relay = await Relay.to(Number(port));
  relay.cut();
  const outcome = await serveOnce(db.replace(port, String(relay.port)).replace('@', ':hunter2@'));
  relay.close();
  expect(outcome.status).toBe(1);
  expect(outcome.stderr).not.toContain('hunter2');
});

test('of two hosts, a node takes the one that accepts writes, also when it reconnects', async ({
  launch,
}) => {
  const db = await postgres.newDatabase();
  const standby = await Postgres.start();
  await standby.query('postgres', `CREATE DATABASE ${nameOf(db)}`);
  await setReadOnly(standby, true);
  const hosts = `127.0.0.1:${postgres.port},127.0.0.1:${standby.port}`;
  const node = await launch({ db: `postgresql://plyboard@${hosts}/${nameOf(db)}` });
  const { players } = await seatAll(node, TICTACTOE);
  await postgres.crash();
  // The first failure is the broken connection, and a later one has tried both hosts.
  await expect.poll(() => node.metric('storage_errors_total')).toBeGreaterThan(2);
  expect(await healthOf(node)).toBe(503);
  await postgres.resume();
  await expect.poll(() => healthOf(node)).toBe(200);
  await playAll(players, 'b2');
});

test('/healthz fails while the database is read-only, or its tables cannot be written', async ({
  launch,
}) => {
  await postgres.query('postgres', 'CREATE ROLE club LOGIN');
  const db = await postgres.newDatabase('OWNER club');
  const node = await launch({ db: db.replace('plyboard@', 'club@') });
  for (const change of [
    (isBroken: boolean) => setReadOnly(postgres, isBroken),
    (isBroken: boolean) =>
      postgres.query(
        db,
        isBroken ? 'REVOKE INSERT ON pages FROM club' : 'GRANT INSERT ON pages TO club',
      ),
  ]) {
    await change(true);
    await expect.poll(() => healthOf(node)).toBe(503);
    await change(false);
    await expect.poll(() => healthOf(node)).toBe(200);
  }
});

test('/healthz does not query the database', async ({ launch }) => {
  const db = await postgres.newDatabase();
  const node = await launch({ db });
  const nextTransaction = async () =>
    Number((await postgres.query(db, 'SELECT txid_current()'))[0]);
  const [began, first] = [Date.now(), await nextTransaction()];
  for (let count = 0; count < 500; count++) expect(await healthOf(node)).toBe(200);
  const transactions = (await nextTransaction()) - first;
  expect(transactions).toBeLessThan(10 * (2 + (Date.now() - began) / 1000));
});

test('a node that was cut off during a restore writes nothing afterwards', async ({ launch }) => {
  const db = await postgres.newDatabase();
  const { port } = new URL(db);
  const relay = await Relay.to(Number(port));
  const node = await launch({ db: db.replace(port, String(relay.port)) });
  const { players } = await seatAll(node, TICTACTOE);
  const file = join(emptyFolder(), 'monday.backup');
  await plyboard(['backup', db, file]);
  await playAll(players, 'b2 a1');
  relay.cut();
  expect(await plyboard(['restore', file, db])).toMatchObject({ status: 0 });
  relay.reopen();
  await expect.poll(() => node.log).toContain('start the server again');
  players[0].send({ type: 'move', seq: 2, move: 'c3' });
  expect((await players[0].next('error')).code).toBe('storage_failed');
  expect(await healthOf(node)).toBe(503);
  await node.end('SIGTERM');
  relay.close();
  expect(await postgres.query(db, "SELECT 1 FROM pages WHERE page LIKE '%entered%'")).toEqual([]);
});
