// The record and the databases of every release.

import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect } from 'vitest';
import { Client } from '../server/support/client';
import { runOn } from '../server/support/files';
import { test } from '../server/support/fixtures';
import { Postgres } from '../server/support/postgres';
import { PROGRAM, type Server } from '../server/support/server';
import { emptyFolder, runIn } from '../shipping/outside';
import { RELEASES } from './releases';

test('there is a release', () => expect(RELEASES).not.toEqual([]));

describe.each(RELEASES)('release $version', ({ path, text, expected }) => {
  test('the record verifies, and ends where it did', () => {
    const folder = emptyFolder();
    const ask = (...args: string[]) => JSON.parse(runIn(folder, PROGRAM, ...args, '--json'));
    expect(ask('verify', path('record.json'))).toMatchObject(expected.record.verify);
    expect(ask('show', '--file', path('record.json'))).toMatchObject(expected.record.show);
    expect(ask('convert', path('record.json'), '--to', 'json')).toMatchObject({
      ...JSON.parse(text('record.json')),
      version: expect.any(Number),
    });
  });

  async function expectTables(server: Server) {
    for (const [id, record] of Object.entries<object>(expected.tables)) {
      const { body } = await server.ask(`api/matches/${id}`);
      expect(body).toMatchObject(record);
    }
    const { id, token, seat, chat, move } = expected.open_table;
    const player = await Client.join(server, id, { token });
    expect(player.joined.seat).toBe(seat);
    expect(await player.next('chat')).toMatchObject({ text: chat });
    expect(await player.play(move)).toBe('accepted');
    const { body: withDice } = await server.ask(`api/matches/${expected.table_with_dice}`);
    expect(runOn(withDice, 'verify', 'FILE')).toMatchObject({ status: 0 });
  }

  test('the SQLite database has its tables, and play goes on', async ({ launch }) => {
    const db = join(emptyFolder(), 'plyboard.db');
    copyFileSync(path('sqlite.db'), db);
    await expectTables(await launch({ db }));
  });

  test('the PostgreSQL database has its tables, and play goes on', async ({ launch }) => {
    const postgres = await Postgres.start();
    const db = await postgres.newDatabase();
    runIn(emptyFolder(), 'psql', '-Xq', '-v', 'ON_ERROR_STOP=1', '-f', path('postgres.sql'), db);
    await expectTables(await launch({ db }));
  });

  test('a backup of the SQLite database is restored', async ({ launch }) => {
    const folder = emptyFolder();
    copyFileSync(path('sqlite.db'), join(folder, 'old.db'));
    runIn(folder, PROGRAM, 'backup', 'old.db', 'new.backup');
    for (const file of ['old.db', 'new.backup']) {
      const db = join(emptyFolder(), 'plyboard.db');
      runIn(folder, PROGRAM, 'restore', file, db);
      await expectTables(await launch({ db }));
    }
  });

  test('a backup of PostgreSQL is restored, from a script or an archive', async ({ launch }) => {
    const folder = emptyFolder();
    const postgres = await Postgres.start();
    const [old, db] = [await postgres.newDatabase(), await postgres.newDatabase()];
    runIn(folder, 'psql', '-Xq', '-v', 'ON_ERROR_STOP=1', '-f', path('postgres.sql'), old);
    runIn(folder, 'pg_dump', '--file=plain.sql', old);
    runIn(folder, 'pg_dump', '--format=custom', '--file=whole.dump', old);
    runIn(folder, PROGRAM, 'backup', old, 'new.backup');
    for (const file of ['plain.sql', 'whole.dump', 'new.backup']) {
      runIn(folder, PROGRAM, 'restore', join(folder, file), db);
      const server = await launch({ db });
      await expectTables(server);
      await server.end('SIGTERM');
    }
  });
});
