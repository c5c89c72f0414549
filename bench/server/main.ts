// The server's benchmarks, on loopback. docs/performance.md says what each does.
//
//   ./run bench server [peer|hold|bots|length|size|postgres]…

import { Postgres } from '../../tests/server/support/postgres';
import { startBoardgameIo } from './boardgame';
import { hold, inParallel, rush, rushRounds, seatMany, type Held, type Rushed } from './loads';
import { makeTable, Plyboard } from './plyboard';
import type { Venue } from './venue';

const MATCHES = 500;
const ROUNDS = 20;
const PLAYERS = 10_000;
const MOVES_PER_SECOND = 1000;
const HOLD_SECONDS = Number(process.env.PLYBOARD_HOLD_SECONDS ?? 300);
const SHORT_HOLD_SECONDS = Math.min(HOLD_SECONDS, 60);

const whole = (value: number) => Math.round(value).toLocaleString('en');

async function using<Server extends Venue, Figures>(
  starting: Promise<Server>,
  measure: (venue: Server) => Promise<Figures>,
): Promise<Figures> {
  const venue = await starting;
  try {
    return await measure(venue);
  } finally {
    await venue.stop();
  }
}

function printRushed(
  name: string,
  { movesPerCpuSecond, wholeMovesPerCpuSecond, seatedMiB }: Rushed,
): void {
  console.log(
    `${name}: ${whole(movesPerCpuSecond)} moves per CPU second,`,
    `${whole(wholeMovesPerCpuSecond)} with seating; ${seatedMiB.toFixed(1)} MiB`,
  );
}

function printHeld(name: string, { movesPerSecond, errors, delays, memoryMiB, cores }: Held): void {
  const at = (share: number) => delays[Math.floor((delays.length - 1) * share)]?.toFixed(1);
  console.log(
    `${name}: ${whole(movesPerSecond)} moves a second, ${errors.length} errors;`,
    `p50 ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms;`,
    `${cores.toFixed(2)} cores; MiB ${memoryMiB.map(whole).join(' ')}`,
    ...new Set(errors),
  );
  if (errors.length > 0) process.exitCode = 1;
}

async function besidePeer(): Promise<void> {
  const measure = (venue: Venue) => rushRounds(venue, MATCHES, ROUNDS);
  const ours = await using(Plyboard.start(), measure);
  const theirs = await using(startBoardgameIo(), measure);
  printRushed('Plyboard, SQLite', ours);
  printRushed('boardgame.io, memory', theirs);
  const ratio = (figure: keyof Rushed) => (ours[figure] / theirs[figure]).toFixed(2);
  console.log(
    `Ratio: moves ${ratio('movesPerCpuSecond')}, with seating ${ratio('wholeMovesPerCpuSecond')}; memory ${ratio('seatedMiB')}`,
  );
}

async function longHold(): Promise<void> {
  printHeld(
    'SQLite',
    await using(Plyboard.start(), (venue) => hold(venue, PLAYERS, MOVES_PER_SECOND, HOLD_SECONDS)),
  );
}

/** Both seats are bots, so that one is always thinking. */
async function besideBots(): Promise<void> {
  await using(Plyboard.start(), async (venue) => {
    const table = { game: 'chess', seats: ['bot:max', 'bot:max'] };
    const ids = await Promise.all(Array.from({ length: 50 }, () => makeTable(venue.node(), table)));
    const began = performance.now();
    printHeld(
      'With 50 tables of chess bots',
      await hold(venue, PLAYERS, MOVES_PER_SECOND, SHORT_HOLD_SECONDS),
    );
    const records = await Promise.all(ids.map((id) => venue.node().ask(`api/matches/${id}`)));
    const moves = records.flatMap(({ body }) => (body as { entries: unknown[] }).entries).length;
    console.log(
      `A bot took ${(((performance.now() - began) / 1000) * (ids.length / moves)).toFixed(1)} s for a move`,
    );
  });
}

/** Fills a gomoku board in pairs of stones, so that nobody gets five. */
function endlessGomoku(): string[] {
  const squares = Array.from(
    { length: 225 },
    (_, index) => [index % 15, Math.floor(index / 15)] as const,
  );
  const [black = [], white = []] = [0, 1].map((colour) =>
    squares
      .filter(([x, y]) => ((x + 2 * y) >> 1) % 2 === colour)
      .map(([x, y]) => `${'abcdefghijklmno'.charAt(x)}${y + 1}`),
  );
  return black.slice(0, 110).flatMap((move, index) => [move, white[index] ?? '']);
}

async function byMatchLength(venue: Plyboard): Promise<void> {
  venue.table = { game: 'gomoku', seats: ['human', 'human'] };
  const moves = endlessGomoku();
  const stages = [
    [0, 10],
    [10, 30],
    [30, 90],
    [90, 110],
    [110, 190],
    [190, 210],
  ] as const;
  const spent = stages.map(() => 0);
  const rounds = 6;
  for (let round = 0; round < rounds; round += 1) {
    const matches = await seatMany(venue, MATCHES);
    for (const [index, [from, to]] of stages.entries()) {
      const seconds = await rush(matches, moves.slice(from, to), venue.pids);
      spent[index] = (spent[index] ?? 0) + seconds / (rounds * MATCHES * (to - from));
    }
    for (const match of matches) match.close();
  }
  const costs = spent.filter((_, index) => index % 2 === 1).map((cost) => (cost * 1e6).toFixed(1));
  console.log(`Round moves 20, 100 and 200: ${costs.join(', ')} µs of CPU a move`);
}

/** The stored games are real ones, between bots. */
async function byDatabaseSize(tables: number): Promise<void> {
  await using(Plyboard.start({ flags: ['--bot-pause-ms', '0'] }), async (venue) => {
    const node = venue.node();
    const table = { game: 'tictactoe', seats: ['bot:1', 'bot:1'] };
    await inParallel(tables, () => makeTable(node, table));
    while ((await node.metric('bots_busy')) + (await node.metric('cached_tables')) > 0) {
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
    await node.end('SIGTERM');
    await node.run();
    printRushed(`${whole(tables)} games stored`, await rushRounds(venue, MATCHES, ROUNDS / 2));
  });
}

async function growingDatabase(): Promise<void> {
  for (const tables of [20_000, 200_000]) await byDatabaseSize(tables);
}

async function onPostgres(): Promise<void> {
  const postgres = await Postgres.start();
  for (const count of [1, 2]) {
    const name = `PostgreSQL, ${count} node${count > 1 ? 's' : ''}`;
    const start = async () => Plyboard.start({ db: await postgres.newDatabase() }, count);
    await using(start(), async (venue) => {
      printRushed(`${name}, alone`, await rushRounds(venue, MATCHES, ROUNDS / 2));
      const lasting = await postgres.lastingPids();
      printRushed(
        `${name}, with the database`,
        await rushRounds(venue, MATCHES, ROUNDS / 2, [...venue.pids, ...lasting]),
      );
    });
    printHeld(
      name,
      await using(start(), (venue) => hold(venue, PLAYERS, MOVES_PER_SECOND, SHORT_HOLD_SECONDS)),
    );
  }
}

const BENCHMARKS = new Map([
  ['peer', besidePeer],
  ['hold', longHold],
  ['bots', besideBots],
  ['length', () => using(Plyboard.start(), byMatchLength)],
  ['size', growingDatabase],
  ['postgres', onPostgres],
]);

const wanted = process.argv.slice(2);
for (const name of wanted.length > 0 ? wanted : BENCHMARKS.keys()) {
  const run = BENCHMARKS.get(name);
  if (!run) {
    console.error(
      `There is no benchmark "${name}": choose from ${[...BENCHMARKS.keys()].join(', ')}.`,
    );
    process.exit(2);
  }
  console.log(`\n== ${name}`);
  await run();
}
process.exit();
