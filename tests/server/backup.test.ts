// `backup` and `restore`, on both databases.

import { execFileSync } from 'node:child_process';
import {
  chownSync,
  copyFileSync,
  existsSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { beforeAll, describe, expect } from 'vitest';
import { emptyFolder } from '../shipping/outside';
import { findProgram } from '../support/programs';
import { Client, playAll, seatAll } from './support/client';
import { contentsOf, overwrite, plyboard, sqlite, zeroPageWith } from './support/databases';
import { runOn } from './support/files';
import { NO_DELAYS, test } from './support/fixtures';
import { Postgres } from './support/postgres';
import type { Server } from './support/server';

const TICTACTOE = { game: 'tictactoe' };
const refused = (cause: string) => ({
  status: 2,
  stdout: '',
  stderr: expect.stringContaining(cause),
});

let postgres: Postgres;
beforeAll(async () => {
  postgres = await Postgres.start();
});

async function backUp(db: string): Promise<string> {
  const file = join(emptyFolder(), 'monday.backup');
  expect(await plyboard(['backup', db, file])).toMatchObject({ status: 0, stderr: '' });
  return file;
}

/** Returns where the database's old contents were kept. */
async function restore(file: string, db: string): Promise<string> {
  const outcome = await plyboard(['restore', file, db, '--json']);
  expect(outcome).toMatchObject({ status: 0 });
  return JSON.parse(outcome.stdout).kept;
}

async function movesAt(server: Server, id: string): Promise<string> {
  const { body } = await server.ask(`api/matches/${id}`);
  return body.entries.map(({ move }: { move: string }) => move).join(' ');
}

/** A game that is backed up after two moves, and whose server is killed after a third. */
async function killedAfterBackup(server: Server) {
  const { id, players } = await seatAll(server, TICTACTOE);
  await playAll(players, 'b2 a1');
  const file = await backUp(server.db);
  await playAll(players, 'c3');
  await server.end('SIGKILL');
  return { id, file, token: players[0].joined.token };
}

describe.each([
  ['SQLite', async () => join(emptyFolder(), 'plyboard.db')],
  ['PostgreSQL', () => postgres.newDatabase()],
])('on %s', (_, newDatabase) => {
  test('a backup of a running server is restored, and what it replaces is kept', async ({
    launch,
  }) => {
    const server = await launch({ db: await newDatabase() });
    const { id, file, token } = await killedAfterBackup(server);
    const kept = await restore(file, server.db);
    for (const path of [file, kept]) expect(statSync(path).mode & 0o777).toBe(0o600);
    await server.run();
    const x = await Client.join(server, id, { token });
    expect(await x.play('a3')).toBe('accepted');
    expect(x.moves).toEqual(['b2', 'a1', 'a3']);
    expect(x.joined.restored).toEqual(expect.any(String));
    await seatAll(server, TICTACTOE);

    const other = await newDatabase();
    expect(await restore(kept, other)).toBeUndefined();
    expect(await movesAt(await launch({ db: other }), id)).toBe('b2 a1 c3');
  });

  test('a restore under a running server is refused, even if the server is frozen', async ({
    launch,
  }) => {
    const server = await launch({ db: await newDatabase() });
    const file = await backUp(server.db);
    const { id, players } = await seatAll(server, TICTACTOE);
    expect(await plyboard(['restore', file, server.db])).toMatchObject(refused('stop it first'));
    server.signal('SIGSTOP');
    expect(await plyboard(['restore', file, server.db])).toMatchObject(refused('stop it first'));
    server.signal('SIGCONT');
    await playAll(players, 'b2');
    await server.end('SIGKILL').then(() => server.run());
    expect(await movesAt(server, id)).toBe('b2');
  });

  test('a file that is missing, empty, foreign or damaged changes nothing', async ({ launch }) => {
    const server = await launch({ db: await newDatabase() });
    const { id, file } = await killedAfterBackup(server);
    const folder = dirname(file);
    const whole = readFileSync(file);
    const changed = Buffer.from(whole);
    // A SQLite file has the move as plain text, and an archive has its compressed rows near its end.
    const move = whole.indexOf('"text":"a1"');
    changed[move < 0 ? whole.length - 60 : move + 9] ^= 3;
    const files = {
      empty: '',
      notes: 'Buy milk.\n',
      halved: whole.subarray(0, whole.length / 2),
      shortened: whole.subarray(0, -20),
      changed,
    };
    for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, name), bytes);
    sqlite(join(folder, 'recipes.db'), 'CREATE TABLE recipes (name TEXT)');
    const recipes = await postgres.newDatabase();
    await postgres.query(recipes, 'CREATE TABLE recipes (name TEXT)');
    execFileSync('pg_dump', ['-Fc', '-f', join(folder, 'recipes.dump'), recipes]);

    const before = contentsOf(folder);
    for (const name of [...Object.keys(files), 'recipes.db', 'recipes.dump', 'mistyped', '.']) {
      const path = join(folder, name);
      expect(await plyboard(['restore', path, server.db]), name).toMatchObject(refused(path));
    }
    expect(contentsOf(folder)).toEqual(before);
    await server.run();
    expect(await movesAt(server, id)).toBe('b2 a1 c3');
    expect((await server.ask(`api/matches/${id}`)).body.table.restored).toBeUndefined();
  });

  test('a backup needs a database, and replaces no file', async ({ launch }) => {
    const db = await newDatabase();
    const folder = emptyFolder();
    const file = join(folder, 'monday.backup');
    for (const missing of [db, `${db}x`]) {
      expect(await plyboard(['backup', missing, file])).toMatchObject(refused(missing));
    }
    expect(contentsOf(folder)).toEqual({});
    expect(existsSync(db)).toBe(false);

    await launch({ db });
    writeFileSync(file, 'An earlier one');
    expect(await plyboard(['backup', db, file])).toMatchObject(refused('exists'));
    expect(readFileSync(file, 'utf8')).toBe('An earlier one');
  });

  test('a restored game continues with new dice, and verify says so', async ({ launch }) => {
    const server = await launch({ db: await newDatabase(), flags: NO_DELAYS });
    const { id, players } = await seatAll(server, { game: 'ludo' });
    const { token } = players[0].joined;
    expect(await players[0].play('roll')).toBe('accepted');
    const file = await backUp(server.db);
    await players[0].play('resign');
    const known = players[0].table.dice;
    expect(known.seed).toHaveLength(64);

    const seeds = new Set([known.seed]);
    const restores = new Set();
    for (const round of [1, 2]) {
      await server.end('SIGTERM');
      await restore(file, server.db);
      await server.run();
      const back = await Promise.all(
        [token, players[1].joined.token].map((token) => Client.join(server, id, { token })),
      );
      expect(back[0].table.phase).toBe('playing');
      expect(back[0].table.dice.earlier).toEqual([{ commitment: known.commitment, until: 1 }]);
      while (back[0].entries.filter(({ actor }) => actor === 'chance').length < 20) {
        const { seat_moves: moves } = await back[0].position();
        const seat = moves.findIndex((own: string[]) => own.length > 0);
        expect(await back[seat].play(moves[seat].at(-1))).toBe('accepted');
        await back[0].settle();
      }
      await back[0].play('resign');
      const { body: record } = await server.ask(`api/matches/${id}`);
      seeds.add(record.dice.seed);
      restores.add(back[0].joined.restored);
      expect([seeds.size, restores.size]).toEqual([round + 1, round]);

      const verify = (changed: object, ...flags: string[]) =>
        runOn({ ...record, dice: { ...record.dice, ...changed } }, 'verify', 'FILE', ...flags);
      expect(verify({}).stdout).toContain('could have chosen the later draws');
      expect(JSON.parse(verify({}, '--json').stdout)).toMatchObject({ drawn: 20, new_seeds: [1] });
      expect(verify({}, '--commitment', known.commitment)).toMatchObject(
        refused('only 1 of the 20'),
      );
      expect(verify({ ...known, earlier: [] })).toMatchObject(refused('do not match'));
    }
  });
});

describe('with SQLite', () => {
  test.for([
    ['a page is zeroed', (db: string) => zeroPageWith(db, '"text":"b2"')],
    ['the start is overwritten', (db: string) => overwrite(db, 0, Buffer.alloc(200, 'x'))],
    ['the file is emptied', (db: string) => writeFileSync(db, '')],
    ['the file is deleted and its WAL is left', (db: string) => rmSync(db)],
  ] as const)('a restore works after %s', async ([, damage], { server }) => {
    const { id, file } = await killedAfterBackup(server);
    await server.run().then(() => server.end('SIGKILL'));
    damage(server.db);
    const wal = readFileSync(`${server.db}-wal`);
    const kept = await restore(file, server.db);
    expect(existsSync(kept)).toBe(true);
    expect(wal.length).toBeGreaterThan(0);
    expect(existsSync(`${server.db}-wal`)).toBe(false);
    await server.run();
    expect(await movesAt(server, id)).toBe('b2 a1');
    expect((await server.ask('healthz')).status).toBe(200);
  });

  test('another program’s file is neither backed up nor restored over', async ({ server }) => {
    const file = await backUp(server.db);
    const recipes = join(dirname(file), 'recipes.db');
    sqlite(recipes, 'PRAGMA journal_mode = WAL; CREATE TABLE recipes (name TEXT)');
    const before = contentsOf(dirname(file));
    expect(await plyboard(['backup', recipes, `${file}2`])).toMatchObject(
      refused('another program'),
    );
    expect(await plyboard(['restore', file, recipes])).toMatchObject(refused('another program'));
    expect(await plyboard(['restore', file, file])).toMatchObject(refused('the database itself'));
    expect(contentsOf(dirname(file))).toEqual(before);
  });

  test('a restore with its two arguments swapped leaves the backup alone', async ({ server }) => {
    const { file } = await killedAfterBackup(server);
    const before = contentsOf(dirname(file));
    expect(await plyboard(['restore', server.db, file])).toMatchObject(refused('wrong order'));
    expect(contentsOf(dirname(file))).toEqual(before);
  });

  test('neither command takes a pipe, or the name of a database’s -wal, -shm or -journal file', async ({
    server,
  }) => {
    const file = await backUp(server.db);
    const cwd = emptyFolder();
    expect(await plyboard(['backup', server.db, '-'], { cwd })).toMatchObject(refused('pipe'));
    expect(contentsOf(cwd)).toEqual({});
    for (const name of ['-wal', '-shm', '-journal'].map((end) => server.db + end)) {
      expect(await plyboard(['backup', server.db, name])).toMatchObject(refused('a part of'));
      expect(await plyboard(['restore', file, name])).toMatchObject(refused('a part of'));
    }
  });

  test('a restore over a file that is not a database says so, and keeps it', async ({ server }) => {
    const file = await backUp(server.db);
    const notes = join(emptyFolder(), 'notes.txt');
    writeFileSync(notes, 'Buy milk.');
    const { stdout, stderr } = await plyboard(['restore', file, notes, '--json']);
    expect(stderr).toContain('it is not a database');
    expect(readFileSync(JSON.parse(stdout).kept, 'utf8')).toBe('Buy milk.');
  });

  test('a damaged database is not backed up', async ({ server }) => {
    await playAll((await seatAll(server, TICTACTOE)).players, 'b2');
    await server.end('SIGTERM');
    zeroPageWith(server.db, '"text":"b2"');
    const folder = emptyFolder();
    expect(await plyboard(['backup', server.db, join(folder, 'x')])).toMatchObject(
      refused('damaged'),
    );
    expect(contentsOf(folder)).toEqual({});
  });

  test('one table that cannot be read causes a warning, and does not stop backups', async ({
    server,
  }) => {
    await Promise.all([seatAll(server, TICTACTOE), seatAll(server, TICTACTOE)]);
    await server.end('SIGTERM');
    sqlite(server.db, 'DELETE FROM pages WHERE key = 1');
    const file = join(emptyFolder(), 'monday.backup');
    const warned = {
      status: 0,
      stderr: expect.stringContaining('1 of its 2 tables cannot be read'),
    };
    expect(await plyboard(['backup', server.db, file])).toMatchObject(warned);
    expect(await plyboard(['restore', file, server.db])).toMatchObject(warned);
  });

  test('a backup that is copied into place by hand is treated as restored', async ({ server }) => {
    const { id, file } = await killedAfterBackup(server);
    copyFileSync(file, server.db);
    await server.run();
    expect(server.log).toContain('was not its own');
    expect(await movesAt(server, id)).toBe('b2 a1');
    expect((await server.ask(`api/matches/${id}`)).body.table.restored).toBeDefined();
  });

  test.runIf(process.getuid?.() === 0)('the database keeps its owner', async ({ server }) => {
    const { file } = await killedAfterBackup(server);
    chownSync(server.db, 61_234, 61_235);
    await restore(file, server.db);
    expect(statSync(server.db)).toMatchObject({ uid: 61_234, gid: 61_235 });
  });
});

describe('with PostgreSQL', () => {
  test('the password is on no command line and in no message', async ({ launch }) => {
    const server = await launch({ db: await postgres.newDatabase() });
    await server.end('SIGTERM');
    const folder = emptyFolder();
    for (const name of ['pg_dump', 'pg_restore', 'psql']) {
      const spy = `#!/bin/sh\necho "$*" >>"${folder}/arguments"\necho "$PGPASSWORD" >>"${folder}/passwords"\nexec "${findProgram(name)}" "$@"\n`;
      writeFileSync(join(folder, name), spy, { mode: 0o755 });
    }
    const env = { PATH: `${folder}:${process.env.PATH}` };
    const db = server.db.replace('@', ":hunter2%20'%24x@");
    const file = join(folder, 'a; b $(c).backup');
    const outcomes = [];
    for (const words of [
      ['backup', db, file],
      ['restore', file, db],
      ['restore', db, file],
      ['backup', `${db}x`, `${file}2`],
      ['backup', server.db.replace('@', ':a/hunter2@'), `${file}2`],
    ]) {
      outcomes.push(await plyboard(words, { env }));
    }
    expect(outcomes.map(({ status }) => status)).toEqual([0, 0, 2, 2, 2]);
    expect(JSON.stringify(outcomes) + readFileSync(join(folder, 'arguments'))).not.toContain(
      'hunter2',
    );
    expect(readFileSync(join(folder, 'passwords'), 'utf8')).toContain("hunter2 '$x\n");
  });

  test('tables that cannot be dumped are kept in a schema of their own', async ({ launch }) => {
    const server = await launch({ db: await postgres.newDatabase() });
    const { id, file } = await killedAfterBackup(server);
    await postgres.query(server.db, 'DROP TABLE clock');
    const schema = (await restore(file, server.db)).replace('the schema ', '');
    const kept = await postgres.query(
      server.db,
      `SELECT 1 FROM ${schema}.pages WHERE page LIKE '%"c3"%'`,
    );
    expect(kept).toHaveLength(1);
    await server.run();
    expect(await movesAt(server, id)).toBe('b2 a1');
  });

  test('an administrator’s restore keeps the owner of our SQL tables, and leaves other tables alone', async ({
    launch,
  }) => {
    await postgres.query('postgres', 'CREATE ROLE club LOGIN');
    const asAdministrator = await postgres.newDatabase('OWNER club');
    const server = await launch({ db: asAdministrator.replace('plyboard@', 'club@') });
    await postgres.query(server.db, "CREATE TABLE recipes AS SELECT 'soup'");
    const { id, file } = await killedAfterBackup(server);
    await restore(file, asAdministrator);
    await server.run();
    expect(await movesAt(server, id)).toBe('b2 a1');
    expect(await postgres.query(server.db, 'SELECT * FROM recipes')).toEqual(['soup']);
  });

  test('a dump made by hand is restored, or the refusal says why not', async ({ launch }) => {
    const server = await launch({ db: await postgres.newDatabase() });
    const { id, file } = await killedAfterBackup(server);
    const dump = (...flags: string[]) => execFileSync('pg_dump', [...flags, server.db]);
    const fromWindows = dump().toString().replaceAll('\n', '\r\n');
    for (const bytes of [fromWindows, dump('--clean'), dump('--format=tar')]) {
      writeFileSync(file, bytes);
      await restore(file, server.db);
    }
    for (const [flag, cause] of [
      ['--inserts', 'INSERT'],
      ['--schema-only', 'no rows'],
      ['--data-only', 'no schema'],
    ]) {
      writeFileSync(file, dump(flag));
      expect(await plyboard(['restore', file, server.db])).toMatchObject(refused(cause));
    }
    await server.run();
    expect(await movesAt(server, id)).toBe('b2 a1 c3');
  });

  test('a restore that fails half way changes nothing', async ({ launch }) => {
    const server = await launch({ db: await postgres.newDatabase() });
    const { id, file } = await killedAfterBackup(server);
    const script = execFileSync('pg_restore', ['-f', '-', file], { encoding: 'utf8' });
    writeFileSync(file, script.replace('(due)', '(no_such_column)'));
    expect(await plyboard(['restore', file, server.db])).toMatchObject(refused('no_such_column'));
    await server.run();
    expect(await movesAt(server, id)).toBe('b2 a1 c3');
  });
});
