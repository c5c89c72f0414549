// The view and the events of ../view.hpp.

import type { Seat } from '@plyboard/kit';

export type Colour = 'white' | 'black';
export type Piece = 'pawn' | 'knight' | 'bishop' | 'rook' | 'queen' | 'king';

/** By seat. */
export const COLOURS: readonly Colour[] = ['white', 'black'];

export interface Man {
  square: string;
  colour: Colour;
  piece: Piece;
}

/** A way to make a legal move by hand. */
export interface Gesture {
  from: string;
  to: string;
  move: string;
  promotion: Piece | null;
}

/** What one side has that the other has not. */
export interface Surplus {
  pieces: Piece[];
  points: number;
}

export interface View {
  men: Man[];
  to_move: Colour;
  /** By seat. */
  surplus: Surplus[];
  last: string[];
  check: string | null;
  gestures: Gesture[];
  claim: string | null;
}

export type Event =
  | {
      type: `moved_${Piece}` | `castled_${string}`;
      seat: Seat;
      from: string;
      to: string;
      san: string;
      number: number;
    }
  | { type: 'rook_followed'; from: string; to: string }
  | { type: `took_${string}` | `promoted_${Piece}` | 'checked' | 'mated'; square: string }
  | { type: 'claimed'; seat: Seat };
