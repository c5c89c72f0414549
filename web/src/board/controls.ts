// What a mode gives to the view of a table.

import type { TemplateResult } from 'lit';
import type { Position, Seat, SeriesScore } from '../engine/protocol';
import type { BoardHost } from '../kit/board';
import type { MenuItem } from '../sheets/game-sheets';
import type { ClientTable } from '../table/table';
import type { Announcer } from './announcer';
import type { Mark } from './marks';
import type { MoveBadge } from './move-list';
import type { Tool } from './panel';
import type { Playback } from './playback';
import type { Status } from './status';

/** A table and its context. When the view gets a new session, it shows a new game. */
export interface Session {
  readonly table: ClientTable;
  /** The score of the rounds before this game. */
  readonly earlierScore?: SeriesScore;
  /** The moves that the game was set up with. */
  readonly opening?: string;
  /** The seats from whose side the board is shown, if they are not `table.own`. */
  readonly seenBy?: readonly Seat[];
  /** The seat of the player who sits at the bottom, if people sit face to face. */
  readonly nearSeat?: Seat;
  /** True if the page gets no `ply-move` or `ply-end` events, as in analysis. */
  readonly isSilent?: boolean;
  /** Called after every change of the match. */
  save?(): void;
}

/** The coach's card and board marks for one position. */
export interface Coaching {
  card: TemplateResult;
  marks: Mark[];
}

/** The parts of the screen that differ between a local game, an online game and analysis. */
export interface Controls {
  /** Returns the status line, given the one that follows from the match alone. */
  amend(status: Status, playback: Playback): Status;
  tools(): Tool[];
  /** The text that a seat's card shows in place of its role. */
  seatNote?(seat: Seat): string | undefined;
  /** The picture of a person who is not at this screen. */
  portraitOf?(seat: Seat): number | undefined;
  presenceOf?(seat: Seat): 'here' | 'away' | 'covered' | undefined;
  /** Content to show below the move list. */
  extra?(): TemplateResult;
  /** `position` is the one on the board, or null while a step is being shown. */
  coaching?(position: Position | null): Coaching | undefined;
  /** A study's tree, which is shown in place of the move list. */
  moves?(): TemplateResult;
  menuItems?(): MenuItem[];
  /** Keeps a shape that the person has drawn. Returns true if that has rubbed one out instead. */
  drawShape?: ((shape: Mark) => boolean) | undefined;
  /** The badge in the move list for the step that ends `plies`. With this, the list is always shown. */
  badgeAt?(plies: number): MoveBadge;
  /** Called when the person chooses the position after `plies` steps. */
  onLook?(plies: number): void;
}

/** What the view needs of the mode that shows it. */
export interface TableHost extends Pick<BoardHost<unknown>, 'openSheet' | 'closeSheet'> {
  controls: Controls;
  announcer: Announcer;
  emit: (type: string, detail: unknown) => void;
}
