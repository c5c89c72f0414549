import { setTimeout as sleep } from 'node:timers/promises';
import { Client, playAll, seatAll } from './support/client';
import { test } from './support/fixtures';

const NOUGHTS = { game: 'tictactoe' };
/** As a proxy on loopback would say it. These addresses are set aside for examples. */
const SCHOOL = { 'X-Forwarded-For': '192.0.2.1' };
const HOME = { 'X-Forwarded-For': '192.0.2.2' };

test('a flood is refused and then closed, and other tables go on', async ({ server, expect }) => {
  const [flooder] = (await seatAll(server, NOUGHTS)).players;
  const { players } = await seatAll(server, NOUGHTS);
  for (let sent = 0; sent < 2000; sent += 1) flooder.send({ type: 'ping' });
  await playAll(players, 'a1 b1 a2 b2 a3');
  expect((await flooder.next('error')).code).toBe('rate_limited');
  expect(await flooder.closed).toBe(1008);
});

test('a reader that stalls is dropped, and its table goes on', async ({ launch, expect }) => {
  const server = await launch({
    flags: ['--max-message-rate', '100000', '--max-backlog-bytes', '32768'],
  });
  const { id, players } = await seatAll(server, { game: 'gomoku' });
  const stalled = await Client.join(server, id);
  stalled.socket.pause();
  for (let sent = 0; sent < 5000; sent += 1) stalled.send({ type: 'show' });
  await expect.poll(() => server.metric('slow_readers_total')).toBe(1);
  await playAll(players, 'h8 h9');
  stalled.socket.terminate();
});

test('a socket that answers nothing is dropped', async ({ launch, expect }) => {
  const server = await launch({ flags: ['--silence-seconds', '2'] });
  const [awake, asleep] = (await seatAll(server, NOUGHTS)).players;
  asleep.socket.pause();
  await awake.until(() => awake.table.seats[1].present === false);
  expect(await awake.play('b2')).toBe('accepted');
  asleep.socket.terminate();
});

test('limits on an address spare other addresses and loopback', async ({ launch, expect }) => {
  const flags = ['--max-address-tables', '2', '--max-address-connections', '2'];
  const server = await launch({ flags });
  const make = (headers = {}) => server.ask('api/matches', NOUGHTS, headers);
  const { id } = (await make(SCHOOL)).body;
  await make(SCHOOL);
  expect(await make(SCHOOL)).toMatchObject({ status: 429, body: { code: 'too_many_tables' } });
  expect((await make({ 'X-Forwarded-For': '192.0.2.9, 192.0.2.1' })).status).toBe(429);
  for (const headers of [HOME, {}, {}, {}]) expect((await make(headers)).status).toBe(200);

  for (const headers of [SCHOOL, SCHOOL, HOME, {}, {}, {}]) {
    const client = await Client.connect(server, id, headers);
    client.send({ type: 'join', watch: true });
    await client.next('joined');
  }
  const third = await Client.connect(server, id, SCHOOL);
  expect((await third.next('error')).code).toBe('too_many_connections');
  expect(await third.closed).toBe(1013);
});

test('guessing at codes is slowed down', async ({ server, expect }) => {
  const statuses = [];
  for (let guess = 0; guess < 60; guess += 1) {
    statuses.push((await server.ask('api/codes/AAAA-AAAA', undefined, HOME)).status);
  }
  expect([...new Set(statuses)]).toEqual([404, 429]);
});

test('a class behind one address fits the defaults', async ({ launch, expect }) => {
  const server = await launch();
  const pair = async () => {
    const { id } = (await server.ask('api/matches', NOUGHTS, SCHOOL)).body;
    const pupil = async () => {
      for (const path of ['api/server', 'api/matches', `api/matches/${id}`]) {
        expect((await server.ask(path, undefined, SCHOOL)).status).toBe(200);
      }
      const client = await Client.connect(server, id, SCHOOL);
      client.send({ type: 'join' });
      return (await client.next('joined')).seat;
    };
    expect((await Promise.all([pupil(), pupil()])).sort()).toEqual([0, 1]);
  };
  await Promise.all(Array.from({ length: 40 }, pair));
});

test('a full server says so, and has room again later', async ({ launch, expect }) => {
  const server = await launch({ env: { PLYBOARD_MAX_TABLES: '1', PLYBOARD_MAX_WATCHERS: '1' } });
  const { id, players } = await seatAll(server, NOUGHTS);
  const make = () => server.ask('api/matches', NOUGHTS);
  expect(await make()).toMatchObject({ status: 503, body: { code: 'server_full' } });
  await Client.join(server, id);
  const second = await Client.connect(server, id);
  second.send({ type: 'join' });
  expect((await second.next('error')).code).toBe('too_many_watchers');
  await players[0].play('resign');
  await expect.poll(async () => (await make()).status).toBe(200);
});

test('connections past the limit are refused', async ({ launch, expect }) => {
  const server = await launch({ flags: ['--max-connections', '4'] });
  const { id, players } = await seatAll(server, NOUGHTS);
  const connectMany = async () => {
    for (let count = 0; count < 3; count += 1) await Client.join(server, id);
  };
  await expect(connectMany()).rejects.toThrow('503');
  await playAll(players, 'b2 a1');
});

test('an abandoned table expires, and is deleted later', async ({ launch, expect }) => {
  const server = await launch({ flags: ['--idle-seconds', '1', '--keep-seconds', '2'] });
  const { id, players } = await seatAll(server, NOUGHTS);
  await Promise.all(players.map((player) => player.leave()));
  await sleep(1200);
  const read = () => server.ask(`api/matches/${id}`);
  await expect.poll(async () => (await read()).body.table.phase).toBe('expired');
  await expect.poll(async () => (await read()).status).toBe(404);
});

test('requests at the same moment do not get past the limit on tables', async ({
  launch,
  expect,
}) => {
  const server = await launch({ flags: ['--max-address-tables', '5'] });
  const replies = await Promise.all(
    Array.from({ length: 40 }, () => server.ask('api/matches', NOUGHTS, SCHOOL)),
  );
  expect(replies.filter(({ status }) => status === 200)).toHaveLength(5);
});
