// The interface through which the load generator drives either server, and their CPU and memory use.

import { readFileSync } from 'node:fs';

export interface Match {
  /** Makes the move for the player on turn, and resolves when the opponent has received it. */
  play(move: string): Promise<void>;
  close(): void;
}

export interface ServerUnderTest {
  /** The processes that are measured. */
  pids: number[];
  /** Creates a match, and joins it with both players. */
  createMatch(): Promise<Match>;
  stop(): Promise<void>;
}

/** A game of tic-tac-toe that fills the board. */
export const DRAWN_GAME = ['b2', 'a1', 'c1', 'a3', 'a2', 'c2', 'b3', 'b1', 'c3'];

const TICKS_PER_SECOND = 100;

function sum(numbers: number[]): number {
  return numbers.reduce((all, one) => all + one, 0);
}

/** The user and system time of all threads of these processes. */
export function cpuSeconds(pids: number[]): number {
  const ticks = pids.flatMap((pid) =>
    readFileSync(`/proc/${pid}/stat`, 'utf8')
      .replace(/^.*\) /, '')
      .split(' ')
      .slice(11, 13),
  );
  return sum(ticks.map(Number)) / TICKS_PER_SECOND;
}

export function residentMiB(pids: number[]): number {
  const sizes = pids.map((pid) =>
    /VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, 'utf8')),
  );
  return sum(sizes.map((found) => Number(found?.[1]))) / 1024;
}
