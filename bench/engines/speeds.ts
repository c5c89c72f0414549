// Times the wasm modules against the native program and against JavaScript, and counts playouts.

import { readFileSync } from 'node:fs';
import { Engine } from '../../web/src/engine/engine';
import { seatsToAct } from '../../web/src/engine/protocol';
import { ratioOf, scaled, sum, type Row } from './figures';
import {
  idleSecondsOf,
  measure,
  PLYBOARD,
  run,
  runWithoutStartup,
  VoidMeasurement,
} from './programs';

const ROUNDS = 5;

/** The games whose top level searches for long enough to be timed. `plies` are played first. */
const TIMED_GAMES = [
  { title: 'Tic-tac-toe 7×7', game: 'tictactoe', options: 'width=7,height=7,line=5', plies: 2 },
  { title: 'Ultimate', game: 'ultimate', options: 'tiebreak=false', plies: 8 },
  { title: 'Four in a row 8×7', game: 'four-in-a-row', options: 'width=8,height=7', plies: 4 },
  { title: 'Gomoku', game: 'gomoku', options: 'size=15', plies: 4 },
  { title: 'Chess', game: 'chess', options: 'variant=standard', plies: 16 },
];

const startEngine = async (game: string) =>
  Engine.start(await WebAssembly.compile(readFileSync(`build/wasm/${game}.wasm`)));

function timed<Result>(work: () => Result): { result: Result; seconds: number } {
  const before = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(before);
  return { result, seconds: (user + system) / 1e6 };
}

/** The seconds leave out the time that the program takes to set the position up. */
function nativeSearch(position: string[], effort: string[]): { nodes: number; seconds: number } {
  const idleSeconds = idleSecondsOf(PLYBOARD, ['show', ...position]);
  const args = ['best', ...position, ...effort, '--json'];
  const { output, seconds } = runWithoutStartup(PLYBOARD, args, '', idleSeconds);
  return { nodes: (JSON.parse(output) as { nodes: number }).nodes, seconds };
}

/** Both builds search the same nodes of a position that a weaker level has reached. */
function searchBothWays(engine: Engine, subject: (typeof TIMED_GAMES)[number], seed: number) {
  const { game, options, plies } = subject;
  const top = engine.ask('games', {})[0]?.levels ?? 0;
  const opened = engine.ask('create', { game, options });
  const { match } = opened;
  let [seat = 0] = seatsToAct(opened.snapshot);
  const moves = Array.from({ length: plies }, () => {
    const { move } = engine.ask('best', { match, seat, level: top - 1, seed });
    [seat = 0] = seatsToAct(engine.ask('play', { match, actor: seat, move }).snapshot);
    return move;
  });
  const wasm = timed(() => engine.ask('best', { match, seat, level: top, seed }));
  engine.ask('close', { match });
  const settings = options.split(',').flatMap((setting) => ['--set', setting]);
  const position = [game, ...settings, '--moves', moves.join(' ')];
  const native = nativeSearch(position, ['--level', 'max', '--seed', String(seed)]);
  if (native.nodes !== wasm.result.nodes)
    throw new VoidMeasurement('the two builds searched different nodes');
  return { nodes: native.nodes, nativeSeconds: native.seconds, wasmSeconds: wasm.seconds };
}

export async function wasmSpeeds(): Promise<Row[]> {
  const rows: Row[] = [];
  for (const subject of TIMED_GAMES) {
    const what = `${subject.title}: speed in wasm against native`;
    const row = await measure({ what, unit: 'percent', must: 60, aim: 80 }, async () => {
      const engine = await startEngine(subject.game);
      // The first search only warms up Node's wasm compiler.
      const searches = Array.from({ length: 2 * ROUNDS + 1 }, (_, seed) =>
        searchBothWays(engine, subject, seed),
      ).slice(1);
      const native = searches.map(({ nativeSeconds }) => nativeSeconds);
      const wasm = searches.map(({ wasmSeconds }) => wasmSeconds);
      const nodes = sum(searches.map((search) => search.nodes));
      const rate = (seconds: number[]) => (nodes / sum(seconds) / 1e6).toPrecision(3);
      return {
        found: scaled(ratioOf(native, wasm), 100),
        detail: `${rate(wasm)} and ${rate(native)} million nodes a second`,
      };
    });
    rows.push(row);
  }
  return rows;
}

/** The playouts run inside a tree search, as they do for the lower levels. */
export async function playouts(): Promise<Row[]> {
  const goal = { what: 'Ultimate: playouts a second in the opening', unit: 'million' } as const;
  const row = await measure({ ...goal, must: 1 }, async () => {
    const searches = Array.from({ length: ROUNDS }, () => run('build/native/bench_playouts', []));
    const millions = searches.map(({ output }) => Number(output) / 1e6);
    const seconds = searches.map((search) => search.seconds);
    return { found: ratioOf(millions, seconds), detail: 'from the empty board' };
  });
  return [row];
}

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'].map((line) =>
  Array.from(line, Number),
);

/** Minimax as a tutorial writes it, with no pruning and no table. A mark is 1 or −1. */
export function plainMinimax(board: number[], mark: number): number {
  if (LINES.some((line) => line.every((square) => board[square] === -mark))) return -1;
  let best = -Infinity;
  for (let square = 0; square < board.length; square += 1) {
    if (board[square] !== 0) continue;
    board[square] = mark;
    best = Math.max(best, -plainMinimax(board, -mark));
    board[square] = 0;
  }
  return best === -Infinity ? 0 : best;
}

export async function firstMove(): Promise<Row[]> {
  const what = 'Tic-tac-toe’s first move: speed in wasm against plain minimax';
  const row = await measure({ what, unit: 'times', must: 50 }, async () => {
    const engine = await startEngine('tictactoe');
    // Each search is in a new match, so that it starts with an empty table.
    const ownMove = (seed: number) => {
      const { match } = engine.ask('create', { game: 'tictactoe' });
      const { seconds } = timed(() => engine.ask('best', { match, seat: 0, level: 3, seed }));
      engine.ask('close', { match });
      return seconds;
    };
    const repeats = 200;
    const rounds = Array.from({ length: ROUNDS + 2 }, () => ({
      own: sum(Array.from({ length: repeats }, (_, seed) => ownMove(seed))) / repeats,
      plain: timed(() => plainMinimax(Array<number>(9).fill(0), 1)).seconds,
    })).slice(2);
    const own = rounds.map((round) => round.own);
    const plain = rounds.map((round) => round.plain);
    const mean = (seconds: number[]) => ((1000 * sum(seconds)) / ROUNDS).toPrecision(3);
    return { found: ratioOf(plain, own), detail: `${mean(own)} and ${mean(plain)} ms` };
  });
  return [row];
}
