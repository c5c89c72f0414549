// The places of the squares, with either colour at the bottom.

import type { Point } from '@plyboard/kit';
import type { Colour } from '@plyboard/types/chess';

export const SQUARE = 100;
const FILES = 'abcdefgh';

/** The names of the squares in reading order. */
export function squareNames(bottom: Colour): string[] {
  const names = [8, 7, 6, 5, 4, 3, 2, 1].flatMap((rank) =>
    Array.from(FILES, (file) => `${file}${rank}`),
  );
  return bottom === 'white' ? names : names.reverse();
}

/** The top left corner of a square. */
export function corner(bottom: Colour, square: string): Point {
  const [across, down] = [FILES.indexOf(square.charAt(0)), 8 - Number(square.charAt(1))];
  return bottom === 'white'
    ? [across * SQUARE, down * SQUARE]
    : [(7 - across) * SQUARE, (7 - down) * SQUARE];
}

/** The square at a point, or undefined outside the board. */
export function squareAt(bottom: Colour, [x, y]: Point): string | undefined {
  const [across, down] = [Math.floor(x / SQUARE), Math.floor(y / SQUARE)];
  return across < 0 || across > 7 ? undefined : squareNames(bottom)[8 * down + across];
}
