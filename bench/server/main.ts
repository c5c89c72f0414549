// The server's benchmarks, on loopback. docs/performance.md says what each does.
//
//   ./run bench server [peer|hold|bots|length|size|postgres]…

import { Postgres } from '../../tests/server/support/postgres';
import { startBoardgameIo } from './boardgame';
import {
  runSteadyLoad,
  inParallel,
  playAtFullSpeed,
  measureThroughput,
  createMatches,
  type SteadyLoadResult,
  type Throughput,
} from './loads';
import { makeTable, Plyboard } from './plyboard';
import type { ServerUnderTest } from './server-under-test';

const MATCHES = 500;
const ROUNDS = 20;
const PLAYERS = 10_000;
const MOVES_PER_SECOND = 1000;
const LOAD_SECONDS = Number(process.env.PLYBOARD_HOLD_SECONDS ?? 300);
const SHORT_LOAD_SECONDS = Math.min(LOAD_SECONDS, 60);

const rounded = (value: number) => Math.round(value).toLocaleString('en');

async function withServer<Server extends ServerUnderTest, Figures>(
  starting: Promise<Server>,
  measure: (server: Server) => Promise<Figures>,
): Promise<Figures> {
  const server = await starting;
  try {
    return await measure(server);
  } finally {
    await server.stop();
  }
}

function printThroughput(
  name: string,
  { movesPerCpuSecond, movesPerCpuSecondWithSetup, seatedMiB }: Throughput,
): void {
  console.log(
    `${name}: ${rounded(movesPerCpuSecond)} moves per CPU second,`,
    `${rounded(movesPerCpuSecondWithSetup)} with seating; ${seatedMiB.toFixed(1)} MiB`,
  );
}

function printSteadyLoad(
  name: string,
  { movesPerSecond, errors, delays, memoryMiB, cores }: SteadyLoadResult,
): void {
  const at = (share: number) => delays[Math.floor((delays.length - 1) * share)]?.toFixed(1);
  console.log(
    `${name}: ${rounded(movesPerSecond)} moves a second, ${errors.length} errors;`,
    `p50 ${at(0.5)} ms, p99 ${at(0.99)} ms, worst ${at(1)} ms;`,
    `${cores.toFixed(2)} cores; MiB ${memoryMiB.map(rounded).join(' ')}`,
    ...new Set(errors),
  );
  if (errors.length > 0) process.exitCode = 1;
}

async function againstPeer(): Promise<void> {
  const measure = (server: ServerUnderTest) => measureThroughput(server, MATCHES, ROUNDS);
  const ours = await withServer(Plyboard.start(), measure);
  const theirs = await withServer(startBoardgameIo(), measure);
  printThroughput('Plyboard, SQLite', ours);
  printThroughput('boardgame.io, memory', theirs);
  const ratio = (figure: keyof Throughput) => (ours[figure] / theirs[figure]).toFixed(2);
  console.log(
    `Ratio: moves ${ratio('movesPerCpuSecond')}, with seating ${ratio('movesPerCpuSecondWithSetup')}; memory ${ratio('seatedMiB')}`,
  );
}

async function longSteadyLoad(): Promise<void> {
  printSteadyLoad(
    'SQLite',
    await withServer(Plyboard.start(), (server) =>
      runSteadyLoad(server, PLAYERS, MOVES_PER_SECOND, LOAD_SECONDS),
    ),
  );
}

/** Both seats are bots, so that one is always thinking. */
async function withBots(): Promise<void> {
  await withServer(Plyboard.start(), async (server) => {
    const table = { game: 'chess', seats: ['bot:max', 'bot:max'] };
    const ids = await Promise.all(
      Array.from({ length: 50 }, () => makeTable(server.node(), table)),
    );
    const began = performance.now();
    printSteadyLoad(
      'With 50 tables of chess bots',
      await runSteadyLoad(server, PLAYERS, MOVES_PER_SECOND, SHORT_LOAD_SECONDS),
    );
    const records = await Promise.all(ids.map((id) => server.node().ask(`api/matches/${id}`)));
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

async function byMatchLength(server: Plyboard): Promise<void> {
  server.table = { game: 'gomoku', seats: ['human', 'human'] };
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
    const matches = await createMatches(server, MATCHES);
    for (const [index, [from, to]] of stages.entries()) {
      const seconds = await playAtFullSpeed(matches, moves.slice(from, to), server.pids);
      spent[index] = (spent[index] ?? 0) + seconds / (rounds * MATCHES * (to - from));
    }
    for (const match of matches) match.close();
  }
  const costs = spent.filter((_, index) => index % 2 === 1).map((cost) => (cost * 1e6).toFixed(1));
  console.log(`Around moves 20, 100 and 200: ${costs.join(', ')} µs of CPU a move`);
}

/** Fills the database with real games between bots, and then measures the throughput. */
async function byDatabaseSize(tables: number): Promise<void> {
  await withServer(Plyboard.start({ flags: ['--bot-pause-ms', '0'] }), async (server) => {
    const node = server.node();
    const table = { game: 'tictactoe', seats: ['bot:1', 'bot:1'] };
    await inParallel(tables, () => makeTable(node, table));
    while ((await node.metric('bots_busy')) + (await node.metric('cached_tables')) > 0) {
      await new Promise((resolve) => setTimeout(resolve, 500));
    }
    await node.end('SIGTERM');
    await node.run();
    printThroughput(
      `${rounded(tables)} games stored`,
      await measureThroughput(server, MATCHES, ROUNDS / 2),
    );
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
    await withServer(start(), async (server) => {
      printThroughput(`${name}, alone`, await measureThroughput(server, MATCHES, ROUNDS / 2));
      const lasting = await postgres.longLivedPids();
      printThroughput(
        `${name}, with the database`,
        await measureThroughput(server, MATCHES, ROUNDS / 2, [...server.pids, ...lasting]),
      );
    });
    printSteadyLoad(
      name,
      await withServer(start(), (server) =>
        runSteadyLoad(server, PLAYERS, MOVES_PER_SECOND, SHORT_LOAD_SECONDS),
      ),
    );
  }
}

const BENCHMARKS = new Map([
  ['peer', againstPeer],
  ['hold', longSteadyLoad],
  ['bots', withBots],
  ['length', () => withServer(Plyboard.start(), byMatchLength)],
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
