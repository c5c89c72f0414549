import { execFileSync, spawnSync } from 'node:child_process';
import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { setTimeout as sleep } from 'node:timers/promises';
import { Client, playAll, seatAll } from './support/client';
import { test } from './support/fixtures';
import { PROGRAM } from './support/server';

const TICTACTOE = { game: 'tictactoe' };

test('time that the server was down is charged to nobody', async ({ server, expect }) => {
  const clock = { start_ms: 3000, increment_ms: 0 };
  const { id, players } = await seatAll(server, { ...TICTACTOE, clock });
  await playAll(players, 'b2 a1');
  await server.end('SIGKILL');
  await sleep(5500);
  await server.run();
  const x = await Client.join(server, id, { token: players[0].joined.token });
  expect(await x.play('c3')).toBe('accepted');
  expect(x.moves).toEqual(['b2', 'a1', 'c3']);
});

test('a clock runs out after a restart with nobody connected', async ({ server, expect }) => {
  const { players } = await seatAll(server, { ...TICTACTOE, clock: { turn_ms: 1000 } });
  expect(await server.end('SIGTERM')).toBe(0);
  expect(await players[0].closed).toBe(1012);
  await server.run();
  await expect.poll(() => server.log).toContain('"game_over"');
});

test('a disk that is full gives an error and no acknowledgement', async ({ server, expect }) => {
  const { id, players } = await seatAll(server, TICTACTOE);
  const [x, o] = players;
  const limitFiles = (bytes: string) =>
    execFileSync('prlimit', [`--pid=${server.pid}`, `--fsize=${bytes}:`]);
  limitFiles('1');
  expect(await x.ask({ type: 'move', seq: 0, move: 'b2' })).toBe('storage_failed');
  expect((await server.ask('api/matches', TICTACTOE)).status).toBe(503);
  await expect.poll(async () => (await server.ask('healthz')).status).toBe(503);
  expect(server.log).toContain('"storage_failed"');

  limitFiles('unlimited');
  await expect.poll(async () => (await server.ask('healthz')).status).toBe(200);
  await playAll(players, 'a1');
  expect(o.moves).toEqual(['a1']);
  await server.end('SIGKILL');
  await server.run();
  expect((await server.ask(`api/matches/${id}`)).body.entries).toEqual([{ actor: 0, move: 'a1' }]);
});

test('no token is stored, logged or sent to another client', async ({ server, expect }) => {
  const { id, hostToken, players } = await seatAll(server, { ...TICTACTOE, public: true });
  await playAll(players, 'b2 a1');
  const watcher = await Client.join(server, id);
  const replies = await Promise.all(
    [`api/matches/${id}`, 'api/matches', 'metrics'].map((path) => server.ask(path)),
  );
  await server.end('SIGKILL');
  const files = [server.db, `${server.db}-wal`].filter(existsSync);
  const stored = files.map((file) => readFileSync(file, 'latin1')).join();
  const told = JSON.stringify([replies, watcher.received, players[1].received]);
  expect(stored).toContain(id);
  for (const secret of [hostToken, players[0].joined.token]) {
    expect(stored + told + server.log).not.toContain(secret);
  }
  expect(server.log).not.toContain(id);
  expect(statSync(server.db).mode & 0o077).toBe(0);
});

test('the log is JSON, and the metrics count', async ({ server, expect }) => {
  await playAll((await seatAll(server, TICTACTOE)).players, 'a1 b1 a2 b2 a3');
  expect(await server.metric('entries_total')).toBe(5);
  const lines = () =>
    server.log
      .trim()
      .split('\n')
      .map((line) => JSON.parse(line));
  await expect
    .poll(lines)
    .toMatchObject(
      ['listening', 'table_made', 'game_over'].map((event) => ({ event, level: 'info' })),
    );
  for (const line of (await server.ask('metrics')).body.trim().split('\n')) {
    expect(line).toMatch(
      /^(# (HELP|TYPE) plyboard_\w+ .+|plyboard_\w+(\{\w+="[^"]+"\})? [\d.e-]+)$/,
    );
  }
});

test('a file that is no database is refused and left alone', async ({ server, expect }) => {
  const file = `${server.db}.txt`;
  const text = 'Not a database, but somebody’s notes.\n'.repeat(9);
  writeFileSync(file, text);
  const { status, stderr } = spawnSync(PROGRAM, ['serve', '--port', '0', '--db', file], {
    encoding: 'utf8',
  });
  expect([status, stderr]).toEqual([2, expect.stringMatching(/^.*--db.*not a database.*\n$/)]);
  expect(readFileSync(file, 'utf8')).toBe(text);
});

test('a server that was frozen charges nobody for it', async ({ server, expect }) => {
  const { players } = await seatAll(server, {
    ...TICTACTOE,
    clock: { start_ms: 2500, increment_ms: 0 },
  });
  await playAll(players, 'b2 a1');
  server.signal('SIGSTOP');
  players[0].send({ type: 'move', seq: 2, move: 'c3' });
  await sleep(4000);
  server.signal('SIGCONT');
  await players[1].until(() => players[1].seq === 3);
  expect(players[1].moves).toEqual(['b2', 'a1', 'c3']);
});

test('after a restart nobody is paired with someone who has not come back', async ({
  server,
  expect,
}) => {
  const { id } = (await server.ask('api/quick', TICTACTOE)).body;
  await Client.join(server, id);
  await sleep(1600);
  await server.end('SIGTERM');
  await server.run();
  expect((await Client.join(server, id)).table.phase).toBe('waiting');
});
