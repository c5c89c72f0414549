// Running Plyboard and its peers.

import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Goal, Row } from './figures';

export const PLYBOARD = 'build/plyboard';

/** Each is given as `--NAME PATH`. Those with a path here are Debian's packages. */
export const PEERS = {
  pons: { title: 'Pons’s solver', path: '' },
  steininger: { title: 'Steininger’s solver', path: '' },
  stockfish: { title: 'Stockfish', path: '/usr/games/stockfish' },
  glaurung: { title: 'Glaurung 2.2', path: '/usr/games/glaurung' },
  '4ku': { title: '4ku', path: '' },
  pentazen: { title: 'PentaZen', path: '' },
  rapfi: { title: 'Rapfi’s classical evaluation', path: '' },
  uttt: { title: 'UTTT_player', path: '' },
};
export type Peer = keyof typeof PEERS;

/** What a run was given. */
export class Kit {
  constructor(
    private readonly paths: Partial<Record<Peer, string>>,
    private readonly referenceData: string,
    /** For the files that a benchmark writes. */
    readonly scratch: string,
  ) {}

  peer(name: Peer): string {
    const path = this.paths[name] ?? PEERS[name].path;
    if (!path || !existsSync(path)) throw new Absent(`no --${name} PATH`);
    return path;
  }

  /** Plyboard under a name by which it knows what protocol to speak. */
  ownEngine(prefix: string): string {
    const path = `${this.scratch}/${prefix}plyboard`;
    if (!existsSync(path)) symlinkSync(resolve(PLYBOARD), path);
    return path;
  }

  data(name: string): string {
    const path = `${this.referenceData}/${name}`;
    if (!this.referenceData || !existsSync(path))
      throw new Absent(`no ${name} in PLYBOARD_REFERENCE_DATA`);
    return path;
  }
}

/** A peer or a file that a row needs is not there. */
export class Absent extends Error {}

/** A measurement that proves nothing, such as a match that was won by a peer's crashes. */
export class Spoiled extends Error {}

export async function measure(
  goal: Goal,
  work: () => Promise<Omit<Extract<Row, { found: unknown }>, keyof Goal>>,
): Promise<Row> {
  console.error(`${goal.what}…`);
  try {
    return { ...goal, ...(await work()) };
  } catch (error) {
    if (error instanceof Absent) return { ...goal, skipped: error.message };
    if (error instanceof Spoiled) return { ...goal, void: error.message };
    throw error;
  }
}

export interface Run {
  output: string;
  /** Of the processor, with the kernel's share. */
  seconds: number;
}

export function run(program: string, words: string[], input = ''): Run {
  const timed = 'TIMEFORMAT="%3U %3S"; LC_ALL=C; time "$@"';
  const { status, stdout, stderr } = spawnSync('bash', ['-c', timed, 'bash', program, ...words], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const lines = stderr.trim().split('\n');
  const [user = NaN, system = NaN] = (lines.pop() ?? '').split(' ').map(Number);
  if (status !== 0) throw new Spoiled(`${program} failed: ${lines.pop() ?? `status ${status}`}`);
  return { output: stdout, seconds: user + system };
}

/** As `run`, less what the program takes to start and stop with nothing to do. */
export function runNet(program: string, words: string[], input: string, idleSeconds: number): Run {
  const { output, seconds } = run(program, words, input);
  return { output, seconds: Math.max(seconds - idleSeconds, 0.001) };
}

/** The least of a few tries. */
export function idleSecondsOf(program: string, words: string[]): number {
  return Math.min(...[1, 2, 3].map(() => run(program, words).seconds));
}

export function askPlyboard<Reply>(...words: string[]): Reply {
  return JSON.parse(run(PLYBOARD, [...words, '--json']).output) as Reply;
}
