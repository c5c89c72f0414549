// Runs and times Plyboard and its peers.

import { spawnSync } from 'node:child_process';
import { existsSync, symlinkSync } from 'node:fs';
import { resolve } from 'node:path';
import type { Goal, Row } from './figures';

export const PLYBOARD = 'build/plyboard';

/** A peer's path is given as `--NAME PATH`. Those with a default path are Debian packages. */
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

/** The programs, data and folder that a benchmark may use. */
export class Resources {
  constructor(
    private readonly paths: Partial<Record<Peer, string>>,
    private readonly referenceData: string,
    /** A temporary folder for the files that a benchmark writes. */
    readonly scratch: string,
  ) {}

  peer(name: Peer): string {
    const path = this.paths[name] ?? PEERS[name].path;
    if (!path || !existsSync(path)) throw new MissingResource(`no --${name} PATH`);
    return path;
  }

  /** Returns a link to Plyboard. The prefix of its name makes it start as an engine of that protocol. */
  ownEngine(prefix: string): string {
    const path = `${this.scratch}/${prefix}plyboard`;
    if (!existsSync(path)) symlinkSync(resolve(PLYBOARD), path);
    return path;
  }

  data(name: string): string {
    const path = `${this.referenceData}/${name}`;
    if (!this.referenceData || !existsSync(path))
      throw new MissingResource(`no ${name} in PLYBOARD_REFERENCE_DATA`);
    return path;
  }
}

/** A peer or a file that a row needs is not there. */
export class MissingResource extends Error {}

/** A measurement that proves nothing, such as a match that was won by a peer's crashes. */
export class VoidMeasurement extends Error {}

export async function measure(
  goal: Goal,
  work: () => Promise<Omit<Extract<Row, { found: unknown }>, keyof Goal>>,
): Promise<Row> {
  console.error(`${goal.what}…`);
  try {
    return { ...goal, ...(await work()) };
  } catch (error) {
    if (error instanceof MissingResource) return { ...goal, skipped: error.message };
    if (error instanceof VoidMeasurement) return { ...goal, void: error.message };
    throw error;
  }
}

export interface Run {
  output: string;
  /** CPU time, user and system. */
  seconds: number;
}

export function run(program: string, args: string[], input = ''): Run {
  const timed = 'TIMEFORMAT="%3U %3S"; LC_ALL=C; time "$@"';
  const { status, stdout, stderr } = spawnSync('bash', ['-c', timed, 'bash', program, ...args], {
    input,
    encoding: 'utf8',
    maxBuffer: Infinity,
  });
  const lines = stderr.trim().split('\n');
  const [user = NaN, system = NaN] = (lines.pop() ?? '').split(' ').map(Number);
  if (status !== 0)
    throw new VoidMeasurement(`${program} failed: ${lines.pop() ?? `status ${status}`}`);
  return { output: stdout, seconds: user + system };
}

/** Like `run`, but subtracts the time that the program takes to start and stop with no input. */
export function runWithoutStartup(
  program: string,
  args: string[],
  input: string,
  idleSeconds: number,
): Run {
  const { output, seconds } = run(program, args, input);
  return { output, seconds: Math.max(seconds - idleSeconds, 0.001) };
}

/** The time that a program takes to start and stop with no input: the shortest of three runs. */
export function idleSecondsOf(program: string, args: string[]): number {
  return Math.min(...[1, 2, 3].map(() => run(program, args).seconds));
}

export function askPlyboard<Reply>(...args: string[]): Reply {
  return JSON.parse(run(PLYBOARD, [...args, '--json']).output) as Reply;
}
