// The view and the events of ../view.hpp.

import type { Seat } from '@plyboard/kit';

export interface View {
  width: number;
  height: number;
  /** In reading order, from the top left. */
  cells: { square: string; seat: Seat | null }[];
  last: string | null;
  /** The squares of each winning run. */
  lines: string[][];
}

export type Event =
  | { type: 'marked'; seat: Seat; square: string }
  | { type: 'line_completed'; seat: Seat; from: string; to: string };
