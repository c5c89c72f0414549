// The public interface of <ply-board>. The npm package's types are made from this file.

/** The `detail` of each event. All of them bubble. */
export interface BoardEventDetails {
  'ply-move': { seat: number | 'chance'; move: string };
  /**
   * A draw has the ranks `[1, 1]`, a double forfeit `[2, 2]` and an aborted game `[0, 0]`.
   * Partners who win share rank 1, and are named in `team`.
   */
  'ply-end': { ranks: number[]; reason: string; team?: number[] };
  /** Fired when a game cannot start. */
  'ply-error': { code: string; message: string };
}

/** Each property is also an attribute of the same name. */
export interface PlyBoardElement extends HTMLElement {
  /** A game's id, as `plyboard games` lists it. A file needs none. */
  game: string | null | undefined;
  /** "human", "bot:N", "bot:max" or "bot:CHARACTER" for each seat, with commas. With it play starts at once. */
  seats: string | null | undefined;
  /** "KEY=VALUE" with commas, or a JSON object. */
  options: string | null | undefined;
  /** A start position in the game's notation. */
  position: string | null | undefined;
  /** Moves to play first. */
  moves: string | null | undefined;
  /** Minutes for the game and seconds for each turn, such as "5+3". */
  clock: string | null | undefined;
  /** "view" shows an annotated game to read, and "study" lets the visitor add to it. The default is "play". */
  mode: string | null | undefined;
  /** The address of the file to view or study. Without it the element's content is the file's text. */
  src: string | null | undefined;
  /** "off" removes hints, analysis and review, and a study's engine. */
  coach: string | null | undefined;
  /** "light" or "dark". */
  theme: string | null | undefined;
}

declare global {
  interface HTMLElementTagNameMap {
    'ply-board': PlyBoardElement;
  }
  interface GlobalEventHandlersEventMap {
    'ply-move': CustomEvent<BoardEventDetails['ply-move']>;
    'ply-end': CustomEvent<BoardEventDetails['ply-end']>;
    'ply-error': CustomEvent<BoardEventDetails['ply-error']>;
  }
}
