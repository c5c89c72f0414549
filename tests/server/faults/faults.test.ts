// Matches of every game are played through three nodes while things break. The seed fixes the
// faults and the players' choices, but not their timing.

import { dirname, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { NO_DELAYS, test } from '../support/fixtures';
import { Postgres } from '../support/postgres';
import { PROGRAM, type Server } from '../support/server';
import { check, type PlayedTable } from './checker';
import { Player } from './player';
import { Random } from './random';

const SEED = Number(process.env.PLYBOARD_FAULT_SEED ?? 1);
const RUN = process.env.PLYBOARD_FULL_TESTS
  ? { matches: 600, atOnce: 60, rounds: 6, limitMs: 900_000 }
  : { matches: 40, atOnce: 20, rounds: 1, limitMs: 400_000 };

const TABLES = [
  { game: 'tictactoe', seats: ['human', 'human'] },
  { game: 'tictactoe', seats: ['bot:1', 'human'], options: 'preset=4x4' },
  { game: 'four-in-a-row', seats: ['human', 'human'], clock: '30+5' },
  { game: 'ultimate', seats: ['human', 'bot:1'] },
  { game: 'gomoku', seats: ['human', 'human'], options: 'size=9' },
  { game: 'chess', seats: ['human', 'human'], position: '4k3/pp6/8/8/8/8/6PP/4K3 w - - 80 1' },
  { game: 'ludo', seats: ['human', 'bot:1', 'human'], options: 'preset=quick' },
  { game: 'estates', seats: ['human', 'human', 'bot:1'], options: 'preset=quick,rounds=3' },
];

/** Keeps a number of tables in play, replacing each as it ends, until it is stopped. */
class TablePool {
  readonly tables: PlayedTable[] = [];
  private isStopped = false;
  private begun = 0;

  constructor(
    private readonly nodes: Server[],
    private readonly random: Random,
  ) {}

  get players(): Player[] {
    return this.tables.flatMap(({ players }) => players.filter(({ isDone }) => !isDone));
  }

  async play(atOnce: number, wantsMore: () => boolean): Promise<void> {
    const oneAfterAnother = async () => {
      while (wantsMore() && !this.isStopped) await this.playTable(this.begun++);
    };
    await Promise.all(Array.from({ length: atOnce }, oneAfterAnother));
  }

  stop(): void {
    this.isStopped = true;
    for (const player of this.players) player.stop();
  }

  private async playTable(number: number): Promise<void> {
    const random = this.random.fork();
    const table = TABLES[number % TABLES.length];
    const made = await random
      .pick(this.nodes)
      .ask('api/matches', table)
      .catch(() => null);
    if (made?.status !== 200 || this.isStopped) return sleep(200);
    const { id } = made.body;
    const tokens = table.seats.flatMap((seat, at) =>
      seat === 'human' ? `${id}-token-of-${at}` : [],
    );
    const players = [...tokens, null].map(
      (token) => new Player(this.nodes, id, token, random.fork()),
    );
    this.tables.push({ id, players });
    while (!this.isStopped && !players.every(({ isDone }) => isDone)) await sleep(50);
  }
}

function faultsOf(nodes: Server[], postgres: Postgres, pool: TablePool, random: Random) {
  const some = () => pool.players.filter(() => random.below(3) === 0);
  const kill = async (doomed: Server[]) => {
    await Promise.all(doomed.map((node) => node.end('SIGKILL')));
    await sleep(random.below(1500));
    await Promise.all(doomed.map((node) => node.run()));
  };
  return [
    () => kill([random.pick(nodes)]),
    () => kill(nodes),
    async () => {
      const node = random.pick(nodes);
      node.signal('SIGSTOP');
      // The pause is long enough for the other nodes to count this one as dead.
      await sleep(6500);
      node.signal('SIGCONT');
    },
    async () => {
      await postgres.crash();
      await sleep(random.below(1500));
      await postgres.resume();
    },
    () => some().forEach((player) => player.cut()),
    () => some().forEach((player) => player.stall(random.below(5000))),
  ];
}

test(
  'nothing is lost, doubled or reordered',
  { timeout: RUN.limitMs },
  async ({ launch, expect, onTestFinished }) => {
    const postgres = await Postgres.start();
    const db = await postgres.newDatabase();
    const nodes = await Promise.all([1, 2, 3].map(() => launch({ db, flags: NO_DELAYS })));
    const random = new Random(SEED);
    const pool = new TablePool(nodes, random.fork());
    onTestFinished(() => pool.stop());

    let isBreaking = true;
    const playing = pool.play(RUN.atOnce, () => isBreaking || pool.tables.length < RUN.matches);
    for (let round = 0; round < RUN.rounds; round += 1) {
      const faults = faultsOf(nodes, postgres, pool, random.fork());
      while (faults.length > 0) {
        await sleep(1000 + random.below(1500));
        await faults.splice(random.below(faults.length), 1)[0]();
      }
    }
    isBreaking = false;
    await playing;

    await Promise.all(nodes.map((node) => node.end('SIGKILL')));
    const reader = await launch({ db });
    const problems: string[] = [];
    for (const table of pool.tables) problems.push(...(await check(reader, table)));
    expect(problems).toEqual([]);

    const players = pool.tables.flatMap((table) => table.players);
    const sum = (count: (player: Player) => number) =>
      players.reduce((all, one) => all + count(one), 0);
    const reconnections = sum((player) => player.reconnections);
    expect(reconnections).toBeGreaterThan(RUN.atOnce);
    console.log(
      `${pool.tables.length} matches, ${sum(({ announced }) => announced.length)} announcements, ${reconnections} reconnections`,
    );
  },
);

const EARLY_ACK_SERVER = join(dirname(PROGRAM), 'native/tests/early_ack_server');

test.skipIf(process.env.PLYBOARD_PROGRAM)(
  'the checker catches a server that announces before it commits',
  async ({ launch, expect }) => {
    const faulty = await launch({ program: EARLY_ACK_SERVER });
    const pool = new TablePool([faulty], new Random(SEED));
    const playing = pool.play(20, () => true);
    // Each kill loses what came since the last heartbeat, which may be nothing.
    for (const wait of [1500, 1400]) {
      await sleep(wait);
      await faulty.end('SIGKILL');
      await faulty.run();
    }
    pool.stop();
    await playing;
    await faulty.end('SIGKILL');

    const reader = await launch({ db: faulty.db });
    const problems = await Promise.all(pool.tables.map((table) => check(reader, table)));
    expect(problems.flat().join('\n')).toContain('announced but not stored');
  },
);
