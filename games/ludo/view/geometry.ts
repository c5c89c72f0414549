// Places on the board, in squares from its top left corner. One arm is laid out here, and
// the others are the same, turned about the centre.

import type { Point } from '@plyboard/kit';

// A token's steps, as in ../track.hpp.
export const YARD = -1;
export const LAST_TRACK_STEP = 50;
export const FINISH = 56;

export const SIDE = 15;
export const SQUARES_PER_ARM = 13;
export const TRACK_LENGTH = 52;

/** The first colour's yard is at the bottom left. Its route runs from its start to the next one. */
// prettier-ignore
const FIRST_ARM: Point[] = [
  [6, 13], [6, 12], [6, 11], [6, 10], [6, 9],
  [5, 8], [4, 8], [3, 8], [2, 8], [1, 8], [0, 8], [0, 7], [0, 6],
];

// prettier-ignore
export const YARD_PLACES: Point[] = [[1.4, 10.4], [4.6, 10.4], [1.4, 13.6], [4.6, 13.6]];
// prettier-ignore
const FINISH_PLACES: Point[] = [[7.23, 8.2], [7.77, 8.2], [6.95, 8.7], [8.05, 8.7]];
export const YARD_CENTRE: Point = [3, 12];

export function rotated([x, y]: Point, quarters: number): Point {
  return quarters === 0 ? [x, y] : rotated([SIDE - y, x], quarters - 1);
}

export function squareCentre(square: number): Point {
  const [column, row] = FIRST_ARM[square % SQUARES_PER_ARM] ?? [0, 0];
  return rotated([column + 0.5, row + 0.5], Math.floor(square / SQUARES_PER_ARM));
}

export function stepCentre(colour: number, step: number, token: number): Point {
  if (step === YARD) return rotated(YARD_PLACES[token - 1] ?? YARD_CENTRE, colour);
  if (step === FINISH) return rotated(FINISH_PLACES[token - 1] ?? YARD_CENTRE, colour);
  if (step > LAST_TRACK_STEP) return rotated([7.5, 14.5 - (step - LAST_TRACK_STEP)], colour);
  return squareCentre((colour * SQUARES_PER_ARM + step) % TRACK_LENGTH);
}

export interface Placement {
  centre: Point;
  scale: number;
}

/** Fans out the tokens that share a square, so that each can be seen and chosen. */
export function spread(centres: Point[]): Placement[] {
  const keys = centres.map(String);
  return centres.map(([x, y], index) => {
    const sharers = keys.flatMap((key, other) => (key === keys[index] ? [other] : []));
    if (sharers.length === 1) return { centre: [x, y], scale: 1 };
    const across = Math.ceil(Math.sqrt(sharers.length));
    const down = Math.ceil(sharers.length / across);
    const place = sharers.indexOf(index);
    const offset = (at: number, count: number) => ((at - (count - 1) / 2) * 0.95) / across;
    return {
      centre: [x + offset(place % across, across), y + offset(Math.floor(place / across), down)],
      scale: down === 1 ? 0.82 : 1.4 / across,
    };
  });
}

export function distance([x1, y1]: Point, [x2, y2]: Point): number {
  return Math.hypot(x2 - x1, y2 - y1);
}
