// What a game tells the position editor. docs/adding-a-game.md has an example.
//
// A position's text is a list of words, and its first word says where the pieces stand. An editor
// only writes and draws such texts. The engine says if one is legal.

import type { Narrator } from '../texts/narrator';
import type { Board } from './board';

export interface EditorPiece {
  /** The piece's sign in the text. */
  letter: string;
  /** Its code for `pieceIcon`. */
  icon: string;
  label: string;
}

export interface EditorChoice {
  value: string;
  label: string;
}

/** A control for one word of the text. */
export interface EditorField {
  /** The word's index. The pieces are word 0, and the side to move is word 1. */
  word: number;
  label: string;
  choices: EditorChoice[];
  /** True if the word is any number of the choices, run together, or "-" for none. */
  isMultiple?: boolean;
}

/** Pieces that are written row by row, with "/" between the rows. */
export interface Rows {
  /** The names of the squares in reading order. */
  squares: string[];
  width: number;
  /** True if a run of empty squares is a number. Otherwise each is a dot. */
  countsEmpty?: boolean;
}

/** Reads and writes the word that says where the pieces stand. */
export interface Placement {
  cleared: string;
  letterOn(word: string, square: string): string | undefined;
  /** Without a letter, it takes a piece off the square. */
  put(word: string, square: string, letter?: string): string;
  /** True if a square may hold several pieces, so that a second tap adds one. */
  stacks?: boolean;
}

export interface PositionEditor<View = unknown> {
  pieces: EditorPiece[];
  placement: Rows | Placement;
  /** The side to move needs no field if its word is one of the pieces' letters. */
  fields?(words: string[]): EditorField[];
  /** So many words are kept when a piece is put. By default all are. */
  keptWords?: number;
  /** Draws a position that the engine refuses. */
  view(letterOn: (square: string) => string | undefined, words: string[]): View;
  /** True if the pieces decide who is to move. The editor then tries each side after a change. */
  isTurnImplied?: boolean;
  /** Replaces a board that has no element with `data-square` for each square. */
  board?: new () => Board<View>;
}

/** The default export of games/<id>/view/editor.ts. It is given the view of the start position. */
export type EditorOf<View = unknown> = (start: View, narrator: Narrator) => PositionEditor<View>;
