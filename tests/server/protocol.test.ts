// docs/protocol.md, against the real program.

import { createHash } from 'node:crypto';
import { once } from 'node:events';
import { request as httpRequest, type IncomingMessage } from 'node:http';
import { describe, expect } from 'vitest';
import { Client, playAll, seatAll } from './support/client';
import { runOn } from './support/files';
import { test } from './support/fixtures';

const TICTACTOE = { game: 'tictactoe' };

describe('a table', () => {
  test('is made, joined, played and read', async ({ server, expect }) => {
    const made = await server.ask('api/matches', { ...TICTACTOE, seats: ['human', 'human'] });
    const { id, code } = made.body;
    expect(id).toMatch(/^[0-9a-z]{24}$/);
    const x = await Client.join(server, id, { name: 'Ada' });
    expect(x.joined).toMatchObject({ seat: 0, seq: 0, host: false });
    expect(await x.play('b2')).toBe('not_started');
    const typed = code.toLowerCase().replace('-', ' ');
    expect((await server.ask(`api/codes/${encodeURIComponent(typed)}`)).body).toEqual({ id });

    const o = await Client.join(server, id);
    const late = await Client.join(server, id);
    expect(late.joined).toMatchObject({ seat: null, token: null });
    await playAll([x, o], 'a1 b1 a2 b2 a3');
    await late.until(() => late.table.phase === 'over');
    expect(late.entries[0]).toEqual({ type: 'entry', seq: 1, actor: 0, move: 'a1' });
    expect(late.table.result.ranks).toEqual([1, 2]);
    expect(await o.play('c3')).toBe('game_over');

    const { body: record } = await server.ask(`api/matches/${id}`);
    expect(record.seats).toEqual([{ player: 'human', name: 'Ada' }, { player: 'human' }]);
    expect(record.entries).toEqual(late.entries.map(({ actor, move }) => ({ actor, move })));
    expect(runOn(record, 'verify', 'FILE').status).toBe(0);
  });

  test('that cannot be made is refused with the cause', async ({ server, expect }) => {
    const refusals: [unknown, string][] = [
      ['{"game":', 'malformed'],
      [[], 'not_object'],
      [{ game: 'go' }, 'unknown_game'],
      [{ ...TICTACTOE, options: { width: 99 } }, 'option_range'],
      [{ ...TICTACTOE, seats: ['human'] }, 'seat_count_fixed'],
      [{ ...TICTACTOE, seats: ['human', 'bot:99'] }, 'no_such_level'],
      ['{"game":"tictactoe","options":{"width":1e999}}', 'option_range'],
      ['{"game":"estates","options":{"town":{"name":1e999}}}', 'not_json'],
      [{ ...TICTACTOE, clock: 'soon' }, 'bad_clock'],
      [{ ...TICTACTOE, clock: { turn_ms: 5 } }, 'bad_turn_limit'],
    ];
    for (const [request, code] of refusals) {
      const { status, body } = await server.ask('api/matches', request);
      expect([status, body.code]).toEqual([400, code]);
      expect(body.message).toMatch(/\w+ \w+/);
    }
  });

  test('is listed only if it is public, and an unknown one is not found', async ({ server }) => {
    await seatAll(server, TICTACTOE);
    const { id, players } = await seatAll(server, { ...TICTACTOE, public: true });
    expect((await server.ask('api/matches')).body.tables).toMatchObject([{ id, phase: 'playing' }]);
    await players[0].play('resign');
    expect((await server.ask('api/matches')).body.tables).toEqual([]);

    for (const unknown of ['0'.repeat(24), 'x']) {
      expect((await server.ask(`api/matches/${unknown}`)).status).toBe(404);
      const lost = await Client.connect(server, unknown);
      lost.send({ type: 'join' });
      expect((await lost.next('error')).code).toBe('no_such_table');
      expect(await lost.closed).toBe(1000);
    }
  });

  test('gets bots for its free seats from its host alone', async ({ server }) => {
    const { id, host_token } = (
      await server.ask('api/matches', { game: 'ludo', seats: 'human,human,human' })
    ).body;
    const guest = await Client.join(server, id);
    expect(await guest.ask({ type: 'fill' })).toBe('not_host');
    const host = await Client.join(server, id, { host_token, watch: true });
    expect(await host.ask({ type: 'fill', level: 1 })).toBe('accepted');
    expect(host.table).toMatchObject({
      phase: 'playing',
      seats: [{ player: 'human' }, { player: 'bot:1' }, { player: 'bot:1' }],
    });
  });

  test('of bots plays itself out with nobody there', async ({ server, expect }) => {
    const { id } = (await server.ask('api/matches', { ...TICTACTOE, seats: ['bot:3', 'bot:3'] }))
      .body;
    const result = async () => (await server.ask(`api/matches/${id}`)).body.table.result?.ranks;
    await expect.poll(result).toEqual([1, 1]);
  });
});

test('a body is asked for when the client expects that, and a reply has a date', async ({
  server,
}) => {
  const headers = { Expect: '100-continue' };
  const request = httpRequest(`${server.url}api/matches`, { method: 'POST', headers });
  await once(request, 'continue');
  request.end(JSON.stringify(TICTACTOE));
  const [response] = (await once(request, 'response')) as [IncomingMessage];
  response.resume();
  expect(response.statusCode).toBe(200);
  const { date = '' } = response.headers;
  expect(new Date(date).toUTCString()).toBe(date);
});

describe('a move', () => {
  test('out of turn, illegal or stale is refused to its sender alone', async ({ server }) => {
    const [x, o] = (await seatAll(server, TICTACTOE)).players;
    expect(await o.play('b2')).toBe('not_your_turn');
    await playAll([x, o], 'b2 a1');
    expect(await x.play('a1', { id: 7 })).toBe('square_taken');
    expect(x.received.findLast(({ type }) => type === 'error')).toMatchObject({
      id: 7,
      message: expect.stringContaining('a1'),
    });
    expect(await x.play('c3', { seq: 0 })).toBe('stale');
    expect(await x.play('c3', { seq: 9 })).toBe('bad_seq');
    for (const hosts of ['agree-draw', 'take-back-to:0', 'time-out']) {
      expect(await x.play(hosts)).toBe('not_a_move');
    }
    await o.settle();
    expect(o.received.filter(({ type }) => type === 'error')).toHaveLength(1);
    expect(o.moves).toEqual(['b2', 'a1']);
  });

  test('is not made stale by an offer or a line of chat', async ({ server }) => {
    const [x, o] = (await seatAll(server, TICTACTOE)).players;
    await o.ask({ type: 'offer', kind: 'draw' });
    await o.ask({ type: 'chat', text: 'Well?' });
    expect(await x.ask({ type: 'move', seq: 0, move: 'b2' })).toBe('accepted');
  });

  test('that is repeated is applied once and acknowledged again', async ({ server }) => {
    const { id, players } = await seatAll(server, TICTACTOE);
    const [x, o] = players;
    const move = { type: 'move', seq: 0, move: 'b2', id: 'first' };
    x.send(move);
    expect(await x.ask(move)).toBe('accepted');
    expect(x.entries).toMatchObject([1, 1].map((seq) => ({ seq, id: 'first' })));
    expect(await o.play('a1', { id: 'first' })).toBe('accepted');

    await server.end('SIGKILL');
    await server.run();
    const back = await Client.join(server, id, { token: x.joined.token, since: 2 });
    expect(await back.ask(move)).toBe('accepted');
    expect(back.entries).toMatchObject([{ seq: 1, move: 'b2' }]);
    expect((await server.ask(`api/matches/${id}`)).body.entries).toHaveLength(2);
  });
});

describe('a message', () => {
  test('that is malformed is refused, and the socket goes on', async ({ server }) => {
    const { id, players } = await seatAll(server, TICTACTOE);
    const [x] = players;
    for (const text of ['', '{', '[]', '7', '['.repeat(3000), Buffer.from('{"type":"ping"}')]) {
      x.socket.send(text);
      expect((await x.next('error')).code).toBe('malformed');
    }
    expect(await x.ask({ type: 'dance' })).toBe('unknown_choice');
    expect(await x.ask({ type: 'move', move: 'b2' })).toBe('missing');
    expect(await x.ask({ type: 'move', seq: '0', move: 'b2' })).toBe('not_number');
    expect(await x.ask({ type: 'move', seq: 0, move: 'b2', id: {} })).toBe('bad_id');
    expect(await x.play('b2', { colour: 'unknown fields do no harm' })).toBe('accepted');

    const hasty = await Client.connect(server, id);
    hasty.send({ type: 'move', seq: 1, move: 'a1' });
    expect((await hasty.next('error')).code).toBe('not_joined');
  });

  test('with a number that is too large for JSON is refused', async ({ server }) => {
    const [x, o] = (await seatAll(server, TICTACTOE)).players;
    for (const move of ['e4', 'b2']) {
      x.socket.send(`{"type":"move","seq":0,"move":"${move}","id":1e999}`);
      expect((await x.next('error')).code).toBe('bad_id');
    }
    await playAll([x, o], 'b2 a1');
  });

  test('that is oversized closes its own socket and no other', async ({ server }) => {
    const [x, o] = (await seatAll(server, TICTACTOE)).players;
    o.send({ type: 'chat', text: 'o'.repeat(3_000_000) });
    expect(await o.next('error')).toMatchObject({
      code: 'message_too_large',
      values: { limit: '4096' },
    });
    expect(await o.closed).toBe(1009);
    expect(await x.play('b2')).toBe('accepted');
  });
});

describe('a picture', () => {
  const pictureAt = async (server, request) => {
    const { id } = (await server.ask('api/matches', { ...TICTACTOE, ...request })).body;
    await Client.join(server, id, { name: 'Ada', picture: 4 });
    return (await server.ask(`api/matches/${id}`)).body.table.seats[0].picture;
  };

  test('is shown at a private table, and not to strangers', async ({ server }) => {
    expect(await pictureAt(server, {})).toBe(4);
    expect(await pictureAt(server, { public: true })).toBeUndefined();
  });

  test.for([-1, 100])('with the number %i is refused', async (picture, { server }) => {
    const { id } = (await server.ask('api/matches', TICTACTOE)).body;
    const client = await Client.connect(server, id);
    client.send({ type: 'join', picture });
    expect((await client.next('error')).code).toBe('bad_picture');
  });
});

test('an offered game’s options are refused in that game’s words', async ({ server }) => {
  const [x] = (await seatAll(server, TICTACTOE)).players;
  expect(await x.play('resign')).toBe('accepted');
  x.send({ type: 'offer', kind: 'other_game', game: 'estates', options: 'deal=14' });
  expect(await x.next('error')).toMatchObject({
    code: 'too_few_deeds',
    message: expect.stringContaining(' deeds'),
  });
});

describe('a token', () => {
  test('resumes its seat, with the entries that it missed', async ({ server }) => {
    const { id, players } = await seatAll(server, TICTACTOE);
    await playAll(players, 'b2 a1 c3');
    const [x, o] = players;
    await o.leave();
    await x.until(() => x.table.seats[1].present === false);
    const back = await Client.join(server, id, { token: o.joined.token, since: 1 });
    expect(back.joined).toMatchObject({ seat: 1, seq: 3 });
    expect(back.moves).toEqual(['a1', 'c3']);
    await x.until(() => x.table.seats[1].present);
  });

  test('of the client’s own making survives a lost reply', async ({ server }) => {
    const { id } = (await server.ask('api/matches', TICTACTOE)).body;
    const token = 'a-long-random-token-of-my-own-0123456789';
    await Client.join(server, id, { token });
    const again = await Client.join(server, id, { token });
    expect(again.joined).toMatchObject({ seat: 0, token });
  });

  test('is not needed to join again on the same socket', async ({ server }) => {
    const { id } = (await server.ask('api/matches', { ...TICTACTOE, seats: 'human,human' })).body;
    const client = await Client.join(server, id);
    client.send({ type: 'join' });
    expect((await client.next('joined')).seat).toBe(0);
    expect((await Client.join(server, id)).joined.seat).toBe(1);
  });

  test('that is wrong, or from another table, moves nothing', async ({ server }) => {
    const { id, hostToken, players } = await seatAll(server, TICTACTOE);
    const other = await seatAll(server, TICTACTOE);
    const digest = createHash('sha256').update(players[0].joined.token).digest('hex');
    for (const token of ['x'.repeat(48), other.players[0].joined.token, hostToken, digest]) {
      const stranger = await Client.join(server, id, { token, seat: 0 });
      expect(stranger.joined.seat).toBeNull();
      expect(await stranger.play('b2')).toBe('not_seated');
      expect(await stranger.play('resign')).toBe('not_seated');
    }
    expect(await players[1].play('b2', { actor: 0, seat: 0 })).toBe('not_your_turn');
  });
});

describe('the dice', () => {
  test('are committed to, revealed at the end, and verified', async ({ server }) => {
    const table = { game: 'ludo', seats: ['human', 'human'], options: { preset: 'quick' } };
    const { id, players } = await seatAll(server, table);
    const { commitment } = players[0].received.find(({ type }) => type === 'table')?.dice ?? {};
    for (let turn = 0; turn < 20; turn += 1) {
      const {
        turn: [seat],
        moves,
      } = await players[0].position();
      await players[seat].play(moves[0]);
    }
    const open = JSON.stringify([
      (await server.ask(`api/matches/${id}`)).body,
      players[0].received,
    ]);
    await players[1].play('resign');
    const { body: record } = await server.ask(`api/matches/${id}`);
    const { seed } = record.dice;
    expect(open).not.toContain(seed);
    expect(createHash('sha256').update(Buffer.from(seed, 'hex')).digest('hex')).toBe(commitment);
    expect(record.dice).toEqual({ seed, commitment, entropy: 'e0:e1' });

    const verify = (changed: object, ...flags: string[]) =>
      runOn({ ...record, ...changed }, 'verify', 'FILE', ...flags);
    expect(verify({}, '--commitment', commitment, '--entropy', 'e1').status).toBe(0);
    expect(verify({}, '--entropy', 'e0:e1').status).toBe(0);
    const [roll, outcome] = record.entries;
    const otherOutcome = {
      ...outcome,
      move: outcome.move.replace(/\d/, (face: string) => (Number(face) % 6) + 1),
    };
    const otherSeed = 'ab'.repeat(32);
    const tamperings = [
      [verify({ entries: [roll, otherOutcome] }), 'entry 2'],
      [verify({ entries: [roll, { ...otherOutcome, by_hand: true }] }), 'made by hand'],
      [verify({ dice: { ...record.dice, seed: otherSeed } }), 'seed does not match'],
      [verify({ dice: { ...record.dice, entropy: 'e0:e2' } }), 'dice do not match'],
      [verify({ dice: undefined }, '--commitment', commitment), 'no commitment'],
      [verify({}, '--commitment', otherSeed), 'does not match --commitment'],
      [verify({}, '--entropy', 'e2'), 'without --entropy'],
    ] as const;
    for (const [ending, cause] of tamperings) {
      expect(ending).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    }
  });
});

describe('names and chat', () => {
  test('count as none if nothing in them can be seen', async ({ server }) => {
    const { id } = (await server.ask('api/matches', TICTACTOE)).body;
    const player = await Client.join(server, id, { name: '\u200b\u3164\u200e' });
    expect(player.table.seats[0]).not.toHaveProperty('name');
    expect(await player.ask({ type: 'chat', text: '' })).toBe('chat_empty');
  });

  test('stay text in messages, the log and PGN', async ({ server }) => {
    const { id } = (await server.ask('api/matches', { game: 'chess', seats: 'human,human' })).body;
    const white = await Client.join(server, id, { name: 'A"]\n[Result "1-0"] \\' });
    await Client.join(server, id, { name: '<b>\u202eB' });
    await white.ask({ type: 'chat', text: 'one\n{"level":"error"}' });
    expect(await white.next('chat')).toMatchObject({ seat: 0, text: 'one {"level":"error"}' });
    await white.play('e2e4');

    const { body: record } = await server.ask(`api/matches/${id}`);
    const pgn = runOn(record, 'convert', 'FILE', '--to', 'pgn').stdout;
    expect(pgn).toContain('[White "A\\"] [Result \\"1-0\\"] \\\\"]\n[Black "<b> B"]\n[Result "*"]');
    expect(server.log).not.toMatch(/Result|<b>|"error"/);
  });
});

test('a game is dated by the server, on the day that it begins', async ({ launch, expect }) => {
  // These zones are 26 hours apart, so they never have the same date.
  const [west, east] = ['Etc/GMT+12', 'Etc/GMT-14'];
  const today = (timeZone: string) => new Date().toLocaleDateString('sv', { timeZone });
  const early = await launch({ env: { TZ: west } });
  const dates = { west: [today(west)], east: [today(east)] };
  const make = async (seats: string) =>
    (await early.ask('api/matches', { game: 'tictactoe', seats, date: '1999-01-01' })).body.id;
  const [bots, waiting] = [await make('bot:1,bot:1'), await make('human,human')];
  await Client.join(early, waiting);
  const token = 'a token of sixteen bytes';
  const ended = await make('human,bot:1');
  await (await Client.join(early, ended, { token })).play('resign');
  await early.end('SIGTERM');

  const late = await launch({ db: early.db, env: { TZ: east } });
  const dateOf = async (id: string) => (await late.ask(`api/matches/${id}`)).body.date;
  expect(await dateOf(waiting)).toBeUndefined();
  const last = await Client.join(late, waiting);
  const back = await Client.join(late, ended, { token });
  await back.ask({ type: 'offer', kind: 'rematch' });
  const rematch = await back.until(() => back.table.next);
  await Client.join(late, rematch, { token });

  // Midnight may have passed meanwhile.
  dates.west.push(today(west));
  dates.east.push(today(east));
  for (const id of [bots, ended]) expect(dates.west).toContain(await dateOf(id));
  for (const id of [waiting, rematch]) expect(dates.east).toContain(await dateOf(id));
  expect(last.table.date).toBe(await dateOf(waiting));
});
