// Approximate ratings of the chess levels, from matches against Stockfish limited by UCI_Elo.

import { writeFileSync } from 'node:fs';
import type { Row } from './figures';
import { arena, CHESS_OPENINGS } from './matches';
import { measure, type Resources } from './programs';

const GAMES = '60';

/** Each level meets opponents of about its own strength. Stockfish's lowest rating is 1350. */
const PAIRINGS = [
  { level: 4, rating: 1350 },
  { level: 5, rating: 1500 },
  { level: 6, rating: 1650 },
  { level: 6, rating: 1800 },
  { level: 7, rating: 1800 },
  { level: 7, rating: 2000 },
];

/** With UCI_Elo set, Stockfish picks its move at a small fixed depth, so more time changes little. */
function stockfishRated(resources: Resources, rating: number): string {
  const path = `${resources.scratch}/stockfish-${rating}`;
  const script = `#!/bin/sh
{
  echo 'setoption name UCI_LimitStrength value true'
  echo 'setoption name UCI_Elo value ${rating}'
  sed -u -e 's/^go .*/go depth 12 movetime 100/' -e '/^quit/q'
} | '${resources.peer('stockfish')}'
`;
  writeFileSync(path, script, { mode: 0o755 });
  return `uci:${path}`;
}

export async function chessRatings(resources: Resources): Promise<Row[]> {
  const rows: Row[] = [];
  for (const { level, rating } of PAIRINGS) {
    const what = `Chess level ${level}: rating against ${rating}`;
    const row = await measure({ what, unit: 'elo' }, async () => {
      const { score } = arena(
        'chess',
        [`bot:${level}`, stockfishRated(resources, rating)],
        ['--games', GAMES, '--max-plies', '300', '--openings', resources.data(CHESS_OPENINGS)],
      );
      const [low, high] = score.elo_interval;
      return {
        found: { value: rating + score.elo, low: rating + low, high: rating + high },
        detail: `${Math.round(100 * score.share)}% of ${GAMES} against Stockfish at ${rating}`,
      };
    });
    rows.push(row);
  }
  return rows;
}
