// Every mate that the coach claims on Win at Chess is checked by Stockfish.

import { spawn, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { createInterface } from 'node:readline';
import { expect, test } from 'vitest';
import { PROGRAM } from '../../../../tests/server/support/server';

const DATA = process.env.PLYBOARD_REFERENCE_DATA;
/** Debian installs Stockfish outside the usual PATH. */
const PATH = `${process.env.PATH}:/usr/games`;

test.skipIf(!DATA || !process.env.PLYBOARD_FULL_TESTS)(
  'claimed mates are confirmed',
  { timeout: 1_800_000 },
  async () => {
    const stockfish = spawn('stockfish', { env: { PATH } });
    const lines = createInterface(stockfish.stdout)[Symbol.asyncIterator]();
    const mateAfter = async (fen: string, move: string, within: number) => {
      stockfish.stdin.write(
        `position fen ${fen}\ngo mate ${within} movetime 60000 searchmoves ${move}\n`,
      );
      let mate = Infinity;
      for (let line = ''; !line.startsWith('bestmove'); line = (await lines.next()).value) {
        mate = Math.min(mate, Number(/score mate (\d+)/.exec(line)?.[1] ?? Infinity));
      }
      return mate;
    };

    let claims = 0;
    for (const record of readFileSync(`${DATA}/chess/wac.epd`, 'utf8').trim().split('\n')) {
      const fen = `${record.split(' ').slice(0, 4).join(' ')} 0 1`;
      const { stdout } = spawnSync(PROGRAM, [
        'analyse',
        'chess',
        '--position',
        fen,
        '--ms',
        '300',
        '--json',
      ]);
      const [{ move, proven, plies }] = JSON.parse(String(stdout)).moves;
      if (proven !== 'win') continue;
      claims += 1;
      expect(await mateAfter(fen, move, (plies + 1) / 2), `${fen} ${move}`).toBeLessThanOrEqual(
        (plies + 1) / 2,
      );
    }
    stockfish.stdin.end('quit\n');
    console.log(`${claims} mates confirmed`);
    expect(claims).toBeGreaterThan(50);
  },
);
