// Times the four-in-a-row solver, with no opening book, against other solvers.

import { readFileSync } from 'node:fs';
import { ratioOf, sum, type Row } from './figures';
import {
  idleSecondsOf,
  measure,
  PEERS,
  PLYBOARD,
  runWithoutStartup,
  VoidMeasurement,
  type Resources,
  type Peer,
} from './programs';

/** The programs take turns on this many parts of a set, so that both run under the same load. */
const PARTS = 4;

/** Only a set's first `positions` are solved. The easiest set is repeated, to take measurable time. */
const SETS = [
  { name: 'L3_R1', positions: 1000, repeats: 5 },
  { name: 'L2_R1', positions: 1000 },
  { name: 'L2_R2', positions: 1000, must: 1.5 },
  { name: 'L1_R1', positions: 1000 },
  { name: 'L1_R2', positions: 1000, must: 1.5 },
  { name: 'L1_R3', positions: 20 },
];
const SOLVERS: Peer[] = ['pons', 'steininger'];

/** A program that reads one move list on each line, and prints it with its score. */
class Solver {
  private readonly idleSeconds: number;

  constructor(
    private readonly program: string,
    private readonly args: string[] = [],
  ) {
    this.idleSeconds = idleSecondsOf(program, args);
  }

  /** Each repeat is a new process, with an empty transposition table. */
  secondsFor(answers: string[], repeats: number): number {
    return sum(Array.from({ length: repeats }, () => this.secondsOnce(answers))) / repeats;
  }

  private secondsOnce(answers: string[]): number {
    const input = answers.map((line) => `${line.split(' ')[0]}\n`).join('');
    const { output, seconds } = runWithoutStartup(this.program, this.args, input, this.idleSeconds);
    if (output.trim() !== answers.join('\n'))
      throw new VoidMeasurement(`${this.program} gave a wrong score`);
    return seconds;
  }
}

export async function solving(resources: Resources): Promise<Row[]> {
  const rows: Row[] = [];
  const ours = new Solver(PLYBOARD, ['solve', 'four-in-a-row', '--no-book']);
  for (const { name, positions, must, repeats = 1 } of SETS) {
    const ownSeconds: number[] = [];
    for (const peer of SOLVERS) {
      const what = `Four in a row, ${name}: speed against ${PEERS[peer].title}`;
      const targets = peer === 'pons' && must ? { must } : { aim: 1 };
      rows.push(
        await measure({ what, unit: 'times', ...targets }, async () => {
          const theirs = new Solver(resources.peer(peer));
          const lines = readFileSync(resources.data(`four-in-a-row/Test_${name}`), 'utf8')
            .trim()
            .split(/\r?\n/)
            .slice(0, positions);
          const theirSeconds = Array.from({ length: PARTS }, (_, part) => {
            const answers = lines.filter((_, index) => index % PARTS === part);
            ownSeconds[part] ??= ours.secondsFor(answers, repeats);
            return theirs.secondsFor(answers, repeats);
          });
          const each = (seconds: number[]) =>
            Number(((1000 * sum(seconds)) / lines.length).toPrecision(3));
          return {
            found: ratioOf(theirSeconds, ownSeconds),
            detail: `${each(ownSeconds)} and ${each(theirSeconds)} ms each, of ${lines.length}`,
          };
        }),
      );
    }
  }
  return rows;
}
