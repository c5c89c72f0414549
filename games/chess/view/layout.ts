// Where the squares are, from either side of the board.

import type { Point } from '@plyboard/kit';
import type { Colour } from '@plyboard/types/chess';

export const SQUARE = 100;
const FILES = 'abcdefgh';

/** In reading order, with `near` at the bottom. */
export function squareNames(near: Colour): string[] {
  const names = [8, 7, 6, 5, 4, 3, 2, 1].flatMap((rank) =>
    Array.from(FILES, (file) => `${file}${rank}`),
  );
  return near === 'white' ? names : names.reverse();
}

/** Of the square's top left corner. */
export function corner(near: Colour, square: string): Point {
  const [across, down] = [FILES.indexOf(square.charAt(0)), 8 - Number(square.charAt(1))];
  return near === 'white'
    ? [across * SQUARE, down * SQUARE]
    : [(7 - across) * SQUARE, (7 - down) * SQUARE];
}

/** Nothing off the board. */
export function squareAt(near: Colour, [x, y]: Point): string | undefined {
  const [across, down] = [Math.floor(x / SQUARE), Math.floor(y / SQUARE)];
  return across < 0 || across > 7 ? undefined : squareNames(near)[8 * down + across];
}
