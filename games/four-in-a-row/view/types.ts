// The view and the events of ../view.hpp. Columns and rows count from 1 at the bottom left.

import type { Seat } from '@plyboard/kit';

export interface Place {
  column: number;
  row: number;
}

export interface Cell extends Place {
  square: string;
  seat: Seat | null;
  /** A disc dropped in this column would land here. */
  is_next: boolean;
}

export interface View {
  width: number;
  height: number;
  /** In reading order, from the top left. */
  cells: Cell[];
  last: string | null;
  /** The squares of each winning run. */
  lines: string[][];
}

export type Event =
  | { type: 'dropped'; seat: Seat; column: number; row: number }
  | {
      type: 'line_completed';
      seat: Seat;
      from_column: number;
      from_row: number;
      to_column: number;
      to_row: number;
    };
