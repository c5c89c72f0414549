import type { MatchRecord } from '../engine/protocol';
import type { Game } from '../kit/games';
import type { MenuItem } from '../sheets/game-sheets';
import type { SheetContent } from '../kit/board';
import type { LocalKind } from '../storage/last-setups';
import type { ClientTable } from '../table/table';
import type { LocalContext, LocalSession } from './local/local-session';
import type { SaveLocator } from './save-locator';

/** The state of a board, from which a portal decides when to show an ad. */
export interface PlayState {
  /** Identifies the game: a new game has a new table. */
  table: object;
  /** True while the game is neither over nor covered by a menu. */
  isActive: boolean;
  isTimed: boolean;
}

/** Returns the sheet that takes a table's players to another game, if `isOpen` is still true then. */
export type OtherGameSheet = (
  context: LocalContext,
  session: LocalSession,
  isOpen: () => boolean,
) => SheetContent;

/** Returns the menu items that lead from a table to a link, a study and the position editor. */
export type LibraryMenu = (
  context: LocalContext,
  table: ClientTable,
  /** The table's record, and the path in it to the position on the board. */
  shown: () => { record: MatchRecord; path: number[] },
  host: {
    showSheet: (content: SheetContent) => void;
    /** A study and the editor both offer the engine, which is help with a game that is not over. */
    noteHelp: () => void;
    /** Calls `exit`, but asks first if notes would be lost. */
    confirmExit: (exit: () => void) => void;
    fail: (thrown: unknown) => void;
  },
) => MenuItem[];

/** What a board can do inside the app, and cannot do on another site. */
export interface AppContext {
  /** The app keeps the save's id in the page's address. */
  saveLocator: SaveLocator;
  /** The kind of play that the address asks for. Without one the form shows the last setup. */
  kind: LocalKind | undefined;
  /** True if the last setup of that kind starts at once, with no form. */
  repeats: boolean;
  /** The address of the gallery. */
  home: string;
  /** The address of the page that creates an online table, if there is a server. */
  invite: string | undefined;
  /** Returns the Embed sheet for the game as it was after `plies` steps. */
  embedSheet: ((game: Game, table: ClientTable, plies: number) => SheetContent) | undefined;
  /** Downloads the code of Play something else. */
  loadOtherGames: () => Promise<OtherGameSheet>;
  libraryMenu: LibraryMenu;
  /** Stores the games as the chapters of a new study, and goes there. */
  openAsStudy: (records: MatchRecord[], path?: number[]) => Promise<void>;
  /** Called after every render, and with null when there is no game on the board. */
  onPlayState: (state: PlayState | null) => void;
  /** True while bots and clocks have to wait, as during an ad. */
  isPaused: boolean;
}
