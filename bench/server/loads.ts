// The two kinds of load: as fast as the server can go, and at a set pace.

import { setTimeout as sleep } from 'node:timers/promises';
import { cpuSeconds, DRAWN_GAME, residentMiB, type Match, type Venue } from './venue';

const SEATED_AT_ONCE = 50;
const MEMORY_SAMPLES = 6;

export async function inParallel(count: number, task: () => Promise<unknown>): Promise<void> {
  let begun = 0;
  const work = async () => {
    while (begun++ < count) await task();
  };
  await Promise.all(Array.from({ length: SEATED_AT_ONCE }, work));
}

export async function seatMany(venue: Venue, count: number): Promise<Match[]> {
  const matches: Match[] = [];
  await inParallel(count, async () => matches.push(await venue.seat()));
  return matches;
}

/** Plays the moves in every match at once. Gives the processor time of the `measured`. */
export async function rush(
  matches: Match[],
  moves: string[],
  measured: number[] = [],
): Promise<number> {
  const before = cpuSeconds(measured);
  await Promise.all(
    matches.map(async (match) => {
      for (const move of moves) await match.play(move);
    }),
  );
  return cpuSeconds(measured) - before;
}

export interface Rushed {
  movesPerCpuSecond: number;
  /** With making the tables, joining and leaving. */
  wholeMovesPerCpuSecond: number;
  seatedMiB: number;
}

/** Rounds of new matches. The first only warms the server up, and gives its memory. */
export async function rushRounds(
  venue: Venue,
  count: number,
  rounds: number,
  measured = venue.pids,
): Promise<Rushed> {
  let [seatedMiB, playing, whole] = [0, 0, 0];
  for (let round = 0; round <= rounds; round += 1) {
    const before = cpuSeconds(measured);
    const matches = await seatMany(venue, count);
    if (round === 0) seatedMiB = residentMiB(venue.pids);
    const spent = await rush(matches, DRAWN_GAME, measured);
    for (const match of matches) match.close();
    await sleep(500);
    if (round === 0) continue;
    playing += spent;
    whole += cpuSeconds(measured) - before;
  }
  const moves = rounds * count * DRAWN_GAME.length;
  return { movesPerCpuSecond: moves / playing, wholeMovesPerCpuSecond: moves / whole, seatedMiB };
}

export interface Held {
  movesPerSecond: number;
  errors: string[];
  /** Milliseconds from when a move was due until the opponent had it, in order of size. */
  delays: Float64Array;
  /** At even intervals. */
  memoryMiB: number[];
  cores: number;
}

/**
 * Every pair moves at fixed times, so a slow answer does not lessen the load. A pair that has
 * finished leaves and meets at a new table.
 */
export async function hold(
  venue: Venue,
  players: number,
  movesPerSecond: number,
  seconds: number,
): Promise<Held> {
  const matches = await seatMany(venue, players / 2);
  const periodMs = (1000 * matches.length) / movesPerSecond;
  // Games must not all end at once, so each starts at another stage.
  const stageOf = (index: number) => index % DRAWN_GAME.length;
  for (const [stage, move] of DRAWN_GAME.entries()) {
    await rush(
      matches.filter((_, index) => stageOf(index) > stage),
      [move],
    );
  }

  const delays: number[] = [];
  const errors: string[] = [];
  const start = performance.now() + 1000;
  const end = start + seconds * 1000;
  const playOn = async (first: Match, index: number) => {
    let [match, stage] = [first, stageOf(index)];
    for (let due = start + (periodMs * index) / matches.length; due < end; due += periodMs) {
      await sleep(Math.max(0, due - performance.now()));
      const from = Math.min(due, performance.now());
      await match.play(DRAWN_GAME[stage] ?? '');
      delays.push(performance.now() - from);
      stage = (stage + 1) % DRAWN_GAME.length;
      if (stage > 0) continue;
      match.close();
      match = matches[index] = await venue.seat();
    }
  };
  const cpuBefore = cpuSeconds(venue.pids);
  const playing = matches.map((match, index) =>
    playOn(match, index).catch((error: unknown) => errors.push(String(error))),
  );
  const memoryMiB: number[] = [];
  for (let sample = 1; sample <= MEMORY_SAMPLES; sample += 1) {
    await sleep(start + ((end - start) * sample) / MEMORY_SAMPLES - performance.now());
    memoryMiB.push(residentMiB(venue.pids));
  }
  await Promise.all(playing);
  const cores = (cpuSeconds(venue.pids) - cpuBefore) / seconds;
  for (const match of matches) match.close();
  return {
    movesPerSecond: delays.length / seconds,
    errors,
    delays: Float64Array.from(delays).sort(),
    memoryMiB,
    cores,
  };
}
