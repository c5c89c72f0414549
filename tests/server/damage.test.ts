// Tables whose stored log can no longer be read.

import { Client, playAll, seatAll } from './support/client';
import { sqlite } from './support/databases';
import { test } from './support/fixtures';
import { Postgres } from './support/postgres';

const PUBLIC = { game: 'tictactoe', public: true };

const DAMAGES = [
  `UPDATE pages SET page = '{' WHERE seq = 1`,
  `UPDATE pages SET page = '[]' WHERE seq = 0`,
  `DELETE FROM pages WHERE seq = 1`,
  `DELETE FROM pages`,
];

test.for(DAMAGES)('after %s a table is unlisted and deleted', async (sql, { launch, expect }) => {
  const postgres = await Postgres.start();
  const db = await postgres.newDatabase();
  const server = await launch({ db, flags: ['--keep-seconds', '2'] });
  const { id } = await seatAll(server, PUBLIC);
  await server.end('SIGTERM');
  await postgres.query(db, sql);
  await server.run();

  expect((await server.ask(`api/matches/${id}`)).body.code).toBe('damaged_table');
  await expect.poll(async () => (await server.ask('api/matches')).body.tables).toEqual([]);
  await expect.poll(() => postgres.query(db, 'SELECT count(*) FROM matches')).toEqual(['0']);
});

test.for(['SQLite', 'PostgreSQL'])(
  'a game continues from its remaining commits when %s loses its latest writes',
  async (kind, { launch, expect }) => {
    const postgres = kind === 'PostgreSQL' ? await Postgres.start() : undefined;
    const server = await launch({ db: await postgres?.newDatabase() });
    const { id, players } = await seatAll(server, PUBLIC);
    await playAll(players, 'b2 a1');
    const deleteLastMove = `DELETE FROM pages WHERE page LIKE '%"a1"%'`;
    if (postgres) await postgres.query(server.db, deleteLastMove);
    else sqlite(server.db, deleteLastMove);

    players[0].send({ type: 'move', seq: 2, move: 'c3' });
    expect(await Promise.all(players.map(({ closed }) => closed))).toEqual([1012, 1012]);
    const back = await Client.join(server, id, { token: players[1].joined.token });
    expect(await back.play('a3')).toBe('accepted');
    await server.end('SIGTERM').then(() => server.run());
    expect((await Client.join(server, id)).moves).toEqual(['b2', 'a3']);
  },
);

test('a damaged table that is repaired before its deletion can be played again', async ({
  launch,
  expect,
}) => {
  const postgres = await Postgres.start();
  const db = await postgres.newDatabase();
  const server = await launch({ db });
  const listed = async () => (await server.ask('api/matches')).body.tables.length;
  const { id, players } = await seatAll(server, PUBLIC);
  await server.end('SIGTERM');
  await postgres.query(db, `UPDATE pages SET page = 'x' || page WHERE seq = 1`);
  await server.run();
  await expect.poll(listed).toBe(0);
  expect((await server.ask(`api/matches/${id}`)).status).toBe(500);

  await postgres.query(db, `UPDATE pages SET page = substr(page, 2) WHERE seq = 1`);
  const back = await Client.join(server, id, { token: players[0].joined.token });
  expect(await back.play('b2')).toBe('accepted');
  expect(await listed()).toBe(1);
});
