// The view and the events of ../view.hpp. Tokens are numbered from 1.

import type { Seat } from '@plyboard/kit';

export const YARD = -1;
export const LAST_TRACK_STEP = 50;
export const FINISH = 56;

export interface Choice {
  move: string;
  token: number;
  from: number;
  to: number;
  victims: Seat[];
  is_safe: boolean;
}

export interface SeatView {
  colour: number;
  /** Each token's step. */
  tokens: number[];
  finished_tokens: number;
  rank: number | null;
}

export interface View {
  seats: SeatView[];
  phase: 'roll' | 'rolling' | 'move' | 'over';
  seat: Seat;
  die: number | null;
  choices: Choice[];
  last: { seat: Seat; token: number; from: number } | null;
  safe: number[];
  walls: number[];
}

export type Event = { seat: Seat } & (
  | { type: 'rolled'; die: number }
  | { type: 'no_move'; die: number }
  | { type: 'third_six' }
  | { type: 'entered'; token: number; die: number }
  | { type: 'moved'; token: number; die: number; from: number; to: number; path: number[] }
  | { type: 'captured'; victim_seat: Seat; token: number }
  | { type: 'token_finished'; token: number }
  | { type: 'seat_finished'; rank: number }
  | { type: 'rolls_again' }
);
