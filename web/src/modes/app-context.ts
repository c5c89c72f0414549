import type { MatchRecord } from '../engine/protocol';
import type { Game } from '../kit/games';
import type { SheetContent } from '../kit/board';
import type { Table } from '../table/table';
import type { Bookmark } from './save-locator';

/** What a portal needs to know of a board, to place its ads. */
export interface Play {
  /** Another one is another game. */
  table: object;
  /** Not over, and not under a menu. */
  isOn: boolean;
  isTimed: boolean;
}

/** What the app gives a board, and another site does not. */
export interface AppSeam {
  /** The app keeps its place in the address. */
  bookmark: Bookmark;
  /** The addresses of the gallery, and of the page on which to invite people. */
  home: string;
  invite: string | undefined;
  opens: 'review' | undefined;
  /** Goes to the table of another game, with a record of that game on it. */
  openOther: (record: MatchRecord) => Promise<void>;
  /** For the game as it was after so many steps. */
  embedSheet: ((game: Game, table: Table, plies: number) => SheetContent) | undefined;
  /** Called after every drawing, and with null when the board goes. */
  watch: (play: Play | null) => void;
  /** Holds the bots and the clocks. */
  isPaused: boolean;
}
