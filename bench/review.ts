// Compares the grades of `plyboard review` with Stockfish's on games between people.
//
//   ./run bench review [FILE.pgn] [--nodes N]
//
// Without a file it takes the games of chess/reviewed-games.tsv in PLYBOARD_REFERENCE_DATA.

import { execFileSync, spawn } from 'node:child_process';
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createHash } from 'node:crypto';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { parseArgs } from 'node:util';
import type { Grade } from '@plyboard/types/engine';
import { PEERS, PLYBOARD } from './engines/programs';

const CACHE = 'build/bench-review';
/** The share of the large losses that must be found, and of the grades that may be undeserved. */
const MUST = { found: 85, blameless: 12 };

interface Game {
  position?: string;
  entries: { move: string }[];
}

const { values, positionals } = parseArgs({
  options: { nodes: { type: 'string', default: '300000' } },
  allowPositionals: true,
});
const nodes = Number(values.nodes);

const plyboard = (...args: string[]) =>
  execFileSync(PLYBOARD, args, { encoding: 'utf8', maxBuffer: Infinity, stdio: 'pipe' });

/** lichess's curve, in points. */
const chanceOf = (centipawns: number) => 100 / (1 + Math.exp(-0.00368208 * centipawns));

function referenceGames(folder: string): string {
  const table = `${process.env.PLYBOARD_REFERENCE_DATA ?? ''}/chess/reviewed-games.tsv`;
  if (!existsSync(table)) throw new Error('give a PGN file, or set PLYBOARD_REFERENCE_DATA');
  const rows = readFileSync(table, 'utf8').trim().split('\n').slice(1);
  const file = join(folder, 'games.pgn');
  writeFileSync(file, rows.map((row) => `${row.split('\t')[0]} *\n\n`).join(''));
  return file;
}

/** The points of winning chance that each move loses by Stockfish, with one thread. */
async function stockfishLosses(position: string, moves: string[]): Promise<number[]> {
  const engine = spawn(PEERS.stockfish.path);
  const lines = createInterface(engine.stdout)[Symbol.asyncIterator]();
  const searches: { chance: number; best: string }[] = [];
  for (let plies = 0; plies <= moves.length; plies += 1) {
    const start = position ? `fen ${position}` : 'startpos';
    engine.stdin.write(
      `position ${start} moves ${moves.slice(0, plies).join(' ')}\ngo nodes ${nodes}\n`,
    );
    let chance = 50;
    let line = '';
    while (!line.startsWith('bestmove')) {
      line = String((await lines.next()).value ?? 'bestmove');
      const [, kind, score] = /score (cp|mate) (-?\d+)/.exec(line) ?? [];
      if (kind === 'cp') chance = chanceOf(Number(score));
      if (kind === 'mate') chance = Number(score) > 0 ? 100 : 0;
    }
    searches.push({ chance, best: line.split(' ')[1] ?? '' });
  }
  engine.stdin.end('quit\n');
  return moves.map((move, plies) => {
    const [before, after] = searches.slice(plies);
    if (!before || !after || before.best === move) return 0;
    return Math.max(before.chance - (100 - after.chance), 0);
  });
}

/** Stockfish takes far longer than the review, so its losses are kept for the next run. */
async function lossesOf({ position = '', entries }: Game): Promise<number[]> {
  const moves = entries
    .map(({ move }) => move)
    .filter((move) => /^[a-h][1-8][a-h][1-8]/.test(move));
  const key = createHash('sha256').update(JSON.stringify([nodes, position, moves]));
  const file = join(CACHE, `${key.digest('hex')}.json`);
  if (!existsSync(file))
    writeFileSync(file, JSON.stringify(await stockfishLosses(position, moves)));
  return JSON.parse(readFileSync(file, 'utf8')) as number[];
}

const folder = mkdtempSync(join(tmpdir(), 'plyboard-'));
mkdirSync(CACHE, { recursive: true });
const file = positionals[0] ?? referenceGames(folder);
const { chapters } = JSON.parse(plyboard('convert', file, '--to', 'study')) as { chapters: Game[] };
const count = { large: 0, found: 0, graded: 0, blameless: 0 };
for (const [index, game] of chapters.entries()) {
  console.error(`Game ${index + 1} of ${chapters.length}…`);
  const review = plyboard('review', file, '--game', String(index + 1), '--json');
  const { grades } = JSON.parse(review) as { grades: (Grade | null)[] };
  for (const [plies, loss] of (await lossesOf(game)).entries()) {
    const isGraded = grades[plies] === 'mistake' || grades[plies] === 'blunder';
    count.large += Number(loss >= 15);
    count.found += Number(loss >= 15 && isGraded);
    count.graded += Number(isGraded);
    count.blameless += Number(loss < 5 && isGraded);
  }
}
rmSync(folder, { recursive: true });

const found = (100 * count.found) / count.large;
const blameless = (100 * count.blameless) / count.graded;
console.log(`${chapters.length} games, against Stockfish at ${nodes} nodes a position`);
console.log(
  `Moves that lose 15 points or more, graded mistake or blunder: ${count.found} of ${count.large}, ${found.toFixed(1)}% (at least ${MUST.found}%)`,
);
console.log(
  `Moves so graded that lose under 5: ${count.blameless} of ${count.graded}, ${blameless.toFixed(1)}% (at most ${MUST.blameless}%)`,
);
if (!(found >= MUST.found && blameless <= MUST.blameless)) process.exitCode = 1;
