// Measures chess move generation by perft, with one thread and no transposition table.

import { ratioOf, sum, type Row } from './figures';
import {
  idleSecondsOf,
  measure,
  PLYBOARD,
  runWithoutStartup,
  VoidMeasurement,
  type Resources,
} from './programs';

const ROUNDS = 5;

/** The start, a crowded middle game and an ending. */
const POSITIONS = [
  {
    fen: 'rnbqkbnr/pppppppp/8/8/8/8/PPPPPPPP/RNBQKBNR w KQkq - 0 1',
    depth: 6,
    leaves: 119_060_324,
  },
  {
    fen: 'r3k2r/p1ppqpb1/bn2pnp1/3PN3/1p2P3/2N2Q1p/PPPBBPPP/R3K2R w KQkq - 0 1',
    depth: 5,
    leaves: 193_690_690,
  },
  { fen: '8/2p5/3p4/KP5r/1R3p1k/8/4P1P1/8 w - - 0 1', depth: 7, leaves: 178_633_661 },
];

/** Returns a function that runs perft on every position over UCI, and returns the CPU seconds. */
function counter(program: string, args: string[]): () => number {
  const idleSeconds = idleSecondsOf(program, args);
  return () =>
    sum(
      POSITIONS.map(({ fen, depth, leaves }) => {
        const commands = `position fen ${fen}\ngo perft ${depth}\n`;
        const { output, seconds } = runWithoutStartup(program, args, commands, idleSeconds);
        if (!output.includes(`Nodes searched: ${leaves}\n`))
          throw new VoidMeasurement(`${program} miscounted`);
        return seconds;
      }),
    );
}

export async function perft(resources: Resources): Promise<Row[]> {
  const row = await measure(
    { what: 'Chess perft: speed against Stockfish', unit: 'times', must: 1, aim: 2 },
    async () => {
      const theirs = counter(resources.peer('stockfish'), []);
      const ours = counter(PLYBOARD, ['engine', 'uci']);
      const rounds = Array.from({ length: ROUNDS }, () => ({ own: ours(), other: theirs() }));
      const ownSeconds = rounds.map(({ own }) => own);
      const theirSeconds = rounds.map(({ other }) => other);
      const millions = (ROUNDS * sum(POSITIONS.map(({ leaves }) => leaves))) / 1e6;
      const rate = (seconds: number[]) => Math.round(millions / sum(seconds));
      return {
        found: ratioOf(theirSeconds, ownSeconds),
        detail: `${rate(ownSeconds)} and ${rate(theirSeconds)} million leaves a second`,
      };
    },
  );
  return [row];
}
