// The view and the events of ../view.hpp. Lists are in reading order, from the top left, and a
// small board is known by its place in `boards`.

import type { Seat } from '@plyboard/kit';

export interface Cell {
  square: string;
  seat: Seat | null;
  board: number;
  /** Where the opponent could answer a move here. Empty unless it is legal and the game goes on. */
  sends_to: number[];
}

export interface SmallBoard {
  /** Who has won it. */
  seat: Seat | null;
  is_open: boolean;
  is_playable: boolean;
}

export interface View {
  cells: Cell[];
  boards: SmallBoard[];
  last: string | null;
  /** The small boards of each winning line. */
  lines: number[][];
}

export type Event =
  | { type: 'marked'; seat: Seat; square: string }
  | { type: 'freed'; seat: Seat }
  | {
      type: 'board_won' | 'board_drawn' | 'sent' | 'line_completed';
      seat: Seat;
      from: string;
      to: string;
    };
