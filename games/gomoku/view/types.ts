// The view and the events of ../view.hpp.

import type { Seat } from '@plyboard/kit';

export type Colour = 'black' | 'white';

export interface Stone {
  square: string;
  colour: Colour;
  /** Of its move. The stones of a given position have none. */
  number: number | null;
}

export interface View {
  size: number;
  stones: Stone[];
  last: string | null;
  stage: 'play' | 'offer' | 'choose' | 'add' | 'centre' | 'away';
  next_colour: Colour;
  /** By seat; empty until swap2 has settled them. */
  colours: Colour[];
  forbidden: { square: string; foul: string }[];
  /** The points of each winning run. */
  lines: string[][];
}

export type Event =
  | { type: 'placed' | 'placed_black' | 'placed_white'; seat: Seat; square: string }
  | { type: 'passed' | 'took_black' | 'took_white' | 'adds_two'; seat: Seat }
  | { type: 'line_completed'; seat: Seat; from: string; to: string };
