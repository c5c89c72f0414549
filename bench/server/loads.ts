// The two kinds of load: as fast as the server can go, and at a set pace.

import { setTimeout as sleep } from 'node:timers/promises';
import {
  cpuSeconds,
  DRAWN_GAME,
  residentMiB,
  type Match,
  type ServerUnderTest,
} from './server-under-test';

const PARALLEL_TASKS = 50;
const MEMORY_SAMPLES = 6;

export async function inParallel(count: number, task: () => Promise<unknown>): Promise<void> {
  let begun = 0;
  const work = async () => {
    while (begun++ < count) await task();
  };
  await Promise.all(Array.from({ length: PARALLEL_TASKS }, work));
}

export async function createMatches(server: ServerUnderTest, count: number): Promise<Match[]> {
  const matches: Match[] = [];
  await inParallel(count, async () => matches.push(await server.createMatch()));
  return matches;
}

/** Plays the moves in every match at once. Returns the CPU seconds of the processes in `measured`. */
export async function playAtFullSpeed(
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

export interface Throughput {
  movesPerCpuSecond: number;
  /** This figure also counts the time spent on creating, joining and leaving tables. */
  movesPerCpuSecondWithSetup: number;
  seatedMiB: number;
}

/** Plays rounds of new matches at full speed. The first warms the server up and measures its memory. */
export async function measureThroughput(
  server: ServerUnderTest,
  count: number,
  rounds: number,
  measured = server.pids,
): Promise<Throughput> {
  let [seatedMiB, playing, whole] = [0, 0, 0];
  for (let round = 0; round <= rounds; round += 1) {
    const before = cpuSeconds(measured);
    const matches = await createMatches(server, count);
    if (round === 0) seatedMiB = residentMiB(server.pids);
    const spent = await playAtFullSpeed(matches, DRAWN_GAME, measured);
    for (const match of matches) match.close();
    await sleep(500);
    if (round === 0) continue;
    playing += spent;
    whole += cpuSeconds(measured) - before;
  }
  const moves = rounds * count * DRAWN_GAME.length;
  return {
    movesPerCpuSecond: moves / playing,
    movesPerCpuSecondWithSetup: moves / whole,
    seatedMiB,
  };
}

export interface SteadyLoadResult {
  movesPerSecond: number;
  errors: string[];
  /** Milliseconds from when a move was due until the opponent had it, sorted. */
  delays: Float64Array;
  /** Samples, taken at even intervals. */
  memoryMiB: number[];
  cores: number;
}

/**
 * Every pair moves at fixed times, so a slow answer does not lessen the load. A pair that has
 * finished leaves and joins a new table.
 */
export async function runSteadyLoad(
  server: ServerUnderTest,
  players: number,
  movesPerSecond: number,
  seconds: number,
): Promise<SteadyLoadResult> {
  const matches = await createMatches(server, players / 2);
  const periodMs = (1000 * matches.length) / movesPerSecond;
  // Games must not all end at once, so each starts at another stage.
  const stageOf = (index: number) => index % DRAWN_GAME.length;
  for (const [stage, move] of DRAWN_GAME.entries()) {
    await playAtFullSpeed(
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
      match = matches[index] = await server.createMatch();
    }
  };
  const cpuBefore = cpuSeconds(server.pids);
  const playing = matches.map((match, index) =>
    playOn(match, index).catch((error: unknown) => errors.push(String(error))),
  );
  const memoryMiB: number[] = [];
  for (let sample = 1; sample <= MEMORY_SAMPLES; sample += 1) {
    await sleep(start + ((end - start) * sample) / MEMORY_SAMPLES - performance.now());
    memoryMiB.push(residentMiB(server.pids));
  }
  await Promise.all(playing);
  const cores = (cpuSeconds(server.pids) - cpuBefore) / seconds;
  for (const match of matches) match.close();
  return {
    movesPerSecond: delays.length / seconds,
    errors,
    delays: Float64Array.from(delays).sort(),
    memoryMiB,
    cores,
  };
}
