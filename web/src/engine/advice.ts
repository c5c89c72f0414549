// What the coach says, as docs/engine-api.md describes it.

import type { Position, Seat } from './protocol';

/** A code with the values that its text needs, and what a board should mark. */
export interface Phrase {
  code: string;
  squares: string[];
}

/** Outlooks and standings run from 0 to this. */
export const WON_OUTLOOK = 1000;

export interface Advice {
  move: string;
  /** In the game's own units. */
  score: number;
  outlook: number;
  proven: 'win' | 'draw' | 'loss' | null;
  /** The most that a forced win or loss takes. */
  plies?: number;
  line: string[];
  name: Phrase;
  reason: Phrase;
}

export interface Analysis {
  seat: Seat;
  /** More time would change nothing. */
  final: boolean;
  /** The best first. */
  moves: Advice[];
}

/** Of the step that follows so many plies. */
export interface Finding {
  plies: number;
  standings: number[];
  luck?: number[];
  seat?: Seat;
  loss?: number;
  played?: Advice;
  better?: Advice;
  reply?: Advice;
}

export interface TraceRequest {
  /** The seat that maximises. */
  seat: Seat;
  /** Played first. */
  moves: string;
  prunes: boolean;
  alpha?: number;
  beta?: number;
}

export interface TracedCall {
  move: string;
  cut: boolean;
  alpha: number;
  beta: number;
  value: number;
  calls: number;
  position: Position;
}

export interface Trace {
  value: number;
  calls: number;
  children: TracedCall[];
}
