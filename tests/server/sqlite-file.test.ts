// How a server reacts when its SQLite file is deleted, replaced, damaged or another program's.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import {
  copyFileSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { setTimeout as sleep } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { RELEASES } from '../compatibility/releases';
import { emptyFolder } from '../shipping/outside';
import { playAll, seatAll } from './support/client';
import {
  contentsOf,
  oldDatabase,
  plyboard,
  serveOnce,
  sqlite,
  zeroPageWith,
} from './support/databases';
import { test } from './support/fixtures';
import { PROGRAM, type Server } from './support/server';

const TICTACTOE = { game: 'tictactoe' };
const refused = (cause: string) => ({ status: 2, stderr: expect.stringContaining(cause) });
const healthOf = async (server: Server) => (await server.ask('healthz')).status;
const entriesAt = async (server: Server, id: string) =>
  (await server.ask(`api/matches/${id}`)).body.entries;
const filesLike = (db: string, part: string) =>
  readdirSync(dirname(db))
    .filter((name) => name.includes(part))
    .map((name) => join(dirname(db), name));
const untilInMainFile = (server: Server, text: string) =>
  expect.poll(() => readFileSync(server.db).includes(text)).toBe(true);

test.for([
  ['deleted', (db: string) => rmSync(db)],
  ['deleted with its WAL', (db: string) => ['', '-wal', '-shm'].forEach((end) => rmSync(db + end))],
  [
    'replaced',
    (db: string) => {
      copyFileSync(RELEASES[0].path('sqlite.db'), `${db}.new`);
      renameSync(`${db}.new`, db);
    },
  ],
] as const)(
  'when the file is %s, moves are refused and its games are rescued',
  async ([, damage], { server }) => {
    const { id, players } = await seatAll(server, TICTACTOE);
    await playAll(players, 'b2');
    damage(server.db);
    players[1].send({ type: 'move', seq: 1, move: 'a1' });
    expect((await players[1].next('error')).code).toBe('storage_failed');
    await expect.poll(() => healthOf(server)).toBe(503);
    expect(players[0].moves).toEqual(['b2']);

    await server.end('SIGKILL');
    const [rescued] = filesLike(server.db, 'rescued');
    expect(server.log).toContain(rescued);
    expect(await plyboard(['restore', rescued, server.db])).toMatchObject({ status: 0 });
    await server.run();
    expect(await entriesAt(server, id)).toHaveLength(1);
  },
);

test('a file that is overwritten in place is noticed, and not written to', async ({ server }) => {
  await playAll((await seatAll(server, TICTACTOE)).players, 'b2');
  await untilInMainFile(server, '"text":"b2"');
  const other = readFileSync(RELEASES[0].path('sqlite.db'));
  writeFileSync(server.db, other);
  await expect.poll(() => healthOf(server)).toBe(503);
  expect((await server.ask('api/matches', TICTACTOE)).status).toBe(503);
  await server.end('SIGTERM');
  expect(readFileSync(server.db).equals(other)).toBe(true);
  expect(sqlite(server.db, 'SELECT count(*) FROM matches')).toBe('4');
});

test.for(['-wal', '-shm'])('deleting the %s file loses no move', async (suffix, { server }) => {
  const { id, players } = await seatAll(server, TICTACTOE);
  await playAll(players, 'b2 a1');
  rmSync(server.db + suffix);
  await playAll(players, 'c3');
  await server.end('SIGKILL').then(() => server.run());
  expect(await entriesAt(server, id)).toHaveLength(3);
});

test('a damaged page makes /healthz fail, while the server runs and after a restart', async ({
  server,
}) => {
  await playAll((await seatAll(server, TICTACTOE)).players, 'b2');
  await untilInMainFile(server, '"text":"b2"');
  // A restart empties the WAL, which would otherwise still hold an intact copy of the page.
  await server.end('SIGTERM').then(() => server.run());
  expect(await healthOf(server)).toBe(200);
  zeroPageWith(server.db, '"text":"b2"');
  await expect.poll(() => healthOf(server)).toBe(503);
  await expect.poll(() => server.log).toContain('damaged');
  await server.end('SIGTERM').then(() => server.run());
  expect(await healthOf(server)).toBe(503);
});

test.for(['DELETE FROM clock', 'DELETE FROM migrations', 'DROP TABLE pages'])(
  'after %s the database is reported as damaged',
  async (sql, { server }) => {
    await server.end('SIGTERM');
    sqlite(server.db, sql);
    expect(await serveOnce(server.db)).toMatchObject(refused('is damaged'));
  },
);

test('a copy that lacks its WAL has the games, and the server warns and treats it as restored', async ({
  server,
  launch,
}) => {
  const { id, players } = await seatAll(server, TICTACTOE);
  await playAll(players, 'b2');
  await untilInMainFile(server, '"text":"b2"');
  await server.end('SIGKILL');
  const db = join(emptyFolder(), 'plyboard.db');
  copyFileSync(server.db, db);
  const onCopy = await launch({ db });
  expect(await entriesAt(onCopy, id)).toHaveLength(1);
  expect(onCopy.log).toContain('-wal file is missing');
  expect((await onCopy.ask(`api/matches/${id}`)).body.table.restored).toBeDefined();

  await server.run();
  await server.end('SIGTERM').then(() => server.run());
  expect((await server.ask(`api/matches/${id}`)).body.table.restored).toBeUndefined();
  expect(server.log).not.toContain('database_warning');
});

test('a file whose whole contents were in its lost WAL is refused', async () => {
  const db = join(emptyFolder(), 'plyboard.db');
  sqlite(db, 'PRAGMA journal_mode = WAL');
  expect(await serveOnce(db)).toMatchObject(refused('without its -wal file'));
});

test('servers that start together on a new file leave each other’s WAL alone', async ({
  launch,
}) => {
  for (let round = 0; round < 10; round++) {
    const db = join(emptyFolder(), 'plyboard.db');
    const servers = await Promise.all([1, 2, 3].map(() => launch({ db })));
    await Promise.all(servers.map((server) => server.end('SIGTERM')));
    expect(servers.map(({ log }) => log).join()).not.toContain('database_warning');
  }
});

test('serve says which file it uses, and whether that is new', async () => {
  const cwd = emptyFolder();
  for (const ending of [', a new and empty database', '']) {
    const child = spawn(PROGRAM, ['serve', '--port', '0'], { cwd });
    onTestFinished(() => void child.kill('SIGKILL'));
    const logged = once(createInterface(child.stderr), 'line');
    const lines = createInterface(child.stdout)[Symbol.asyncIterator]();
    await lines.next();
    const database = join(cwd, 'plyboard.db');
    expect((await lines.next()).value).toBe(`Its tables are in ${database}${ending}`);
    expect(JSON.parse((await logged)[0])).toMatchObject({ database, new_database: ending !== '' });
    child.kill();
    await once(child, 'close');
  }
});

test.for([
  'CREATE TABLE recipes (name TEXT)',
  'PRAGMA journal_mode = WAL; CREATE TABLE migrations (version INTEGER)',
  'PRAGMA application_id = 7',
])('another program’s file is refused and left alone: %s', async (sql, { server }) => {
  await server.end('SIGTERM');
  const folder = emptyFolder();
  const foreign = join(folder, 'recipes.db');
  sqlite(foreign, sql);
  const before = contentsOf(folder);
  expect(await serveOnce(foreign)).toMatchObject(refused('another program'));
  expect(await plyboard(['copy-db', foreign, join(folder, 'new.db')])).toMatchObject(
    refused('another program'),
  );
  expect(await plyboard(['copy-db', server.db, foreign])).toMatchObject(refused('another program'));
  expect(contentsOf(folder)).toEqual(before);
});

test('copy-db only reads its source, and names a table that has no log', async () => {
  const folder = emptyFolder();
  const source = join(folder, 'old?#%.db');
  copyFileSync(RELEASES[0].path('sqlite.db'), source);
  sqlite(source, 'PRAGMA journal_mode = WAL; DELETE FROM pages WHERE key = 2');
  const before = contentsOf(folder);
  expect(await plyboard(['copy-db', source, join(emptyFolder(), 'new.db')])).toEqual({
    status: 0,
    stdout: 'Copied 3 tables.\n',
    stderr: expect.stringContaining('has no log'),
  });
  expect(contentsOf(folder)).toEqual(before);
});

test.for([
  'postgresql:plyboard',
  'postgres:/plyboard',
  'PostgreSQL://me:hunter2@127.0.0.1/plyboard',
  ' postgresql://me:hunter2@127.0.0.1/plyboard',
  'host=127.0.0.1 password=hunter2',
  'me:hunter2@127.0.0.1/plyboard',
  'sqlite:plyboard.db',
])('%s does not become the name of a file', async (db) => {
  const cwd = emptyFolder();
  const old = oldDatabase();
  for (const outcome of [await serveOnce(db, cwd), await plyboard(['copy-db', old, db], { cwd })]) {
    expect(outcome).toMatchObject(refused('postgresql://USER@HOST/DATABASE'));
    expect(outcome.stderr).not.toContain('hunter2');
  }
  expect(contentsOf(cwd)).toEqual({});
});

test('a file that is locked at startup gives status 1, so that a service tries again', async ({
  server,
}) => {
  await server.end('SIGTERM');
  const holder = spawn('sqlite3', [server.db]);
  onTestFinished(() => void holder.kill());
  holder.stdin.write('BEGIN IMMEDIATE; SELECT 1;\n');
  await once(holder.stdout, 'data');
  expect(await serveOnce(server.db)).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('locked'),
  });
});

test('a file is copied before it is migrated, and the copy is kept for 30 days', async ({
  launch,
}) => {
  const db = join(emptyFolder(), 'plyboard.db');
  copyFileSync(RELEASES[0].path('sqlite.db'), db);
  const rows = 'SELECT * FROM migrations; SELECT * FROM matches; SELECT * FROM pages';
  const before = sqlite(db, rows);
  const server = await launch({ db, flags: ['--keep-seconds', '1'] });
  await server.end('SIGTERM').then(() => server.run());
  const copies = filesLike(db, 'before-upgrade');
  expect(copies.map((copy) => sqlite(copy, rows))).toEqual([before]);
  expect(server.log).toContain(copies[0]);

  await server.end('SIGTERM');
  const longAgo = new Date(Date.now() - 31 * 24 * 3_600_000);
  utimesSync(copies[0], longAgo, longAgo);
  await server.run();
  expect(filesLike(db, 'before-upgrade')).toEqual([]);
});

test('names and chat are deleted in time although the server was off', async ({ launch }) => {
  const server = await launch({ flags: ['--keep-seconds', '5'] });
  const { id, players } = await seatAll(server, TICTACTOE);
  await players[0].ask({ type: 'chat', text: 'A private remark' });
  await players[0].play('resign');
  await server.end('SIGTERM');
  await sleep(5100);
  await server.run();
  expect((await server.ask(`api/matches/${id}`)).status).toBe(404);
  await server.end('SIGTERM');
  expect(readFileSync(server.db).includes('A private remark')).toBe(false);
});

test('deleted chat does not stay in the WAL of a running server', async ({ launch }) => {
  const server = await launch({ flags: ['--keep-seconds', '1'] });
  // Much is written before the chat, so that the heartbeats take minutes to overwrite it.
  const [{ id, players }] = await Promise.all(
    Array.from({ length: 30 }, () => seatAll(server, TICTACTOE)),
  );
  await players[0].ask({ type: 'chat', text: 'A private remark' });
  const isStored = () =>
    ['', '-wal'].some((end) => readFileSync(server.db + end).includes('A private remark'));
  expect(isStored()).toBe(true);
  await players[0].play('resign');
  const polling = { timeout: 15_000 };
  await expect.poll(async () => (await server.ask(`api/matches/${id}`)).status, polling).toBe(404);
  await expect.poll(isStored, polling).toBe(false);
});

test('an upgrade or a copy erases the digests of addresses in an old database', async ({
  launch,
}) => {
  const db = oldDatabase();
  const digest = 'ab'.repeat(32);
  sqlite(
    db,
    `UPDATE matches SET creator = '${digest}';
     UPDATE pages SET page = json_set(page, '$.creator', '${digest}') WHERE seq = 0`,
  );
  const ids = sqlite(db, 'SELECT id FROM matches').split('\n');
  const copy = join(emptyFolder(), 'copy.db');
  expect(await plyboard(['copy-db', db, copy])).toMatchObject({ status: 0 });
  for (const file of [db, copy]) {
    const server = await launch({ db: file });
    for (const id of ids) expect((await server.ask(`api/matches/${id}`)).status).toBe(200);
    await server.end('SIGTERM');
    expect(readFileSync(file).includes(digest)).toBe(false);
  }
});
