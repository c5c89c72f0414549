// How a setup form reads and changes the odds in its options and clocks.

import {
  levelOf,
  type Options,
  type Participant,
  type Seat,
  type TimeControl,
} from '../engine/protocol';

export const NO_ODDS = 'none';

export function oddsStep({ odds }: Options): string {
  return typeof odds === 'string' ? odds : NO_ODDS;
}

export function oddsSeats(options: Options): Seat[] {
  const { odds_for: seats } = options;
  return oddsStep(options) === NO_ODDS ? [] : (seats as string).split('+').map(Number);
}

/** The options that give a step to these seats, or no odds if there is no seat. */
export function oddsOptions(step: string, seats: Seat[]): Options {
  if (seats.length === 0) return { odds: NO_ODDS, odds_for: '0' };
  return { odds: step, odds_for: seats.toSorted().join('+') };
}

/** The options without any odds. A game that has no odds accepts them too. */
export function withoutOdds(options: Options): Options {
  return Object.fromEntries(
    Object.entries(options).filter(([key]) => !['odds', 'odds_for'].includes(key)),
  );
}

/**
 * For each seat of `after`, where its player sat in `before`, or -1 for somebody who has joined. A
 * name that is being typed is in `before` already, so another name means another person.
 */
function previousSeats(before: Participant[], after: Participant[]): Seat[] {
  const nameOf = (player: Participant) => player.name?.trim() ?? '';
  return after.map((now, seat) => {
    const old = before[seat];
    const isSameKind = old !== undefined && !levelOf(old) === !levelOf(now);
    if (isSameKind && nameOf(old) === nameOf(now)) return seat;
    const named = nameOf(now) ? before.findIndex((one) => nameOf(one) === nameOf(now)) : -1;
    return named < 0 && isSameKind && !nameOf(old) ? seat : named;
  });
}

/** The change that keeps the odds with their players in other seats. */
export function oddsAfterReseating(
  options: Options,
  before: Participant[],
  after: Participant[],
): Options {
  const seats = oddsSeats(options);
  if (seats.length === 0) return {};
  const moved = previousSeats(before, after).flatMap((old, seat) =>
    seats.includes(old) ? seat : [],
  );
  return oddsOptions(oddsStep(options), moved.length < after.length ? moved : []);
}

/** Unequal clocks stay with their players. Somebody who joins gets the shortest. */
export function clocksAfterReseating(
  clocks: TimeControl[],
  before: Participant[],
  after: Participant[],
): TimeControl[] {
  const usual = shortestClock(clocks);
  if (!usual || clocks.length < 2) return clocks;
  return previousSeats(before, after).map((old) => clocks[old] ?? usual);
}

export function shortestClock(clocks: TimeControl[]): TimeControl | undefined {
  return clocks.toSorted((one, other) => one.start_ms - other.start_ms)[0];
}

/** For each seat, how many times as long its clock is as the shortest. */
export function timeFactors(clocks: TimeControl[]): number[] {
  return clocks.map(({ start_ms }) => start_ms / (shortestClock(clocks)?.start_ms ?? 1));
}

/** `clock` for all, except that a seat that had a multiple of the others' time keeps that. */
export function withSameFactors(clocks: TimeControl[], clock: TimeControl): TimeControl[] {
  const factors = timeFactors(clocks);
  if (!factors.every(Number.isInteger) || !factors.some((factor) => factor > 1)) return [clock];
  return factors.map((factor) => ({ ...clock, start_ms: clock.start_ms * factor }));
}

/** Clocks for `count` seats, of which `seats` have `factor` times the shortest time. */
export function longerClocks(
  clocks: TimeControl[],
  count: number,
  seats: Seat[],
  factor: number,
): TimeControl[] {
  const usual = shortestClock(clocks);
  if (!usual) return [];
  if (factor === 1 || seats.length === 0) return [usual];
  const longer = { ...usual, start_ms: Math.round(usual.start_ms * factor) };
  return Array.from({ length: count }, (_, seat) => (seats.includes(seat) ? longer : usual));
}
