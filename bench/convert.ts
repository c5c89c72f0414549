// Measures `convert` from PGN to PGN against pgn-extract. docs/performance.md has the method.

import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';

const RUNS = 5;
const GAMES = 10_000;
const MORE_GAMES = 40_000;

const program = process.env.PLYBOARD_PROGRAM ?? 'build/plyboard';
const env = { ...process.env, PATH: `${process.env.PATH ?? ''}:/usr/games` };
const scratch = mkdtempSync(join(tmpdir(), 'plyboard-'));
const input = join(scratch, 'in.pgn');
const output = join(scratch, 'out.pgn');

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN;
const gamesIn = (path: string) => readFileSync(path, 'latin1').split(/^(?=\[Event )/m);

/** Runs a command that must write so many games, and returns its CPU time and peak memory. */
function measure(command: string[], games?: number) {
  const report = join(scratch, 'time.txt');
  const words = ['-f', '%U %S %M', '-o', report, ...command];
  const { status } = spawnSync('time', words, { env, stdio: 'ignore' });
  if (status !== 0 || (games !== undefined && gamesIn(output).length !== games)) {
    throw new Error(`${command.join(' ')} did not convert every game`);
  }
  const [user = NaN, system = NaN, kilobytes = NaN] = readFileSync(report, 'utf8')
    .split(' ')
    .map(Number);
  return { seconds: user + system, megabytes: kilobytes / 1000 };
}

/** Gives each move a clock time, as the exports of chess sites do. */
function withClocks(game: string): string {
  const start = game.indexOf('\n\n');
  let seconds = 600;
  const moves = game.slice(start).replace(/[A-Za-z]\S+/g, (move) => {
    seconds = Math.max(seconds - 3, 1);
    const time = new Date(seconds * 1000).toISOString().slice(12, 19);
    return `${move} { [%clk ${time}] }`;
  });
  return game.slice(0, start) + moves;
}

function writeInput(games: string[], count: number) {
  const repeated = Array.from({ length: count }, (_, at) => games[at % games.length]);
  writeFileSync(input, repeated.join(''), 'latin1');
}

function compare(games: string[]) {
  const own = [program, 'convert', input, '--to', 'pgn', '-o', output];
  const peer = ['pgn-extract', '--quiet', '-s', '-o', output, input];
  writeInput(games, GAMES);
  const runs = Array.from({ length: RUNS }, () => ({
    own: measure(own, GAMES),
    peer: measure(peer, GAMES),
  }));
  const middle = (of: (run: (typeof runs)[number]) => number) =>
    Number(median(runs.map(of)).toFixed(2));
  writeInput(games, MORE_GAMES);
  return {
    'Plyboard, s': middle((run) => run.own.seconds),
    'pgn-extract, s': middle((run) => run.peer.seconds),
    ratio: middle((run) => run.own.seconds / run.peer.seconds),
    [`MB at ${GAMES}`]: middle((run) => run.own.megabytes),
    [`MB at ${MORE_GAMES}`]: Number(measure(own, MORE_GAMES).megabytes.toFixed(2)),
  };
}

try {
  const [source] = process.argv.slice(2);
  if (source === undefined) throw new Error('name a PGN file of real games');
  measure(['pgn-extract', '--quiet', '-s', '-C', '-N', '-V', '-o', output, source]);
  const games = gamesIn(output);
  console.table({ plain: compare(games), 'with clocks': compare(games.map(withClocks)) });
} finally {
  rmSync(scratch, { recursive: true });
}
