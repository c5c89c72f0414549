import {
  isDraw,
  type Actor,
  type ErrorInfo,
  type MatchRecord,
  type MatchSetup,
  type Position,
  type Seat,
  type Snapshot,
  type Step,
} from '../engine/protocol';

export interface TableListener {
  /** A step was played. The table makes no move of its own until the promise has settled. */
  stepped(step: Step, snapshot: Snapshot): Promise<void>;
  /** The match changed in some other way, as by undo, and is to be shown as it now stands. */
  jumped(): void;
  /** A clock has started, stopped or been put right. */
  clocked(): void;
  /** A step that was shown ahead of time has been accepted, so its seat may act again. */
  confirmed(): void;
  failed(error: ErrorInfo): void;
}

/** A seat's time at this moment. */
export interface SeatClock {
  left: number;
  isRunning: boolean;
}

/** A match as the screen knows it, wherever its rules and its other players are. */
export interface Table {
  readonly setup: MatchSetup;
  readonly steps: readonly Step[];
  readonly snapshot: Snapshot;

  /** The seats of the people at this screen. */
  readonly own: readonly Seat[];

  /** Who may act now through this screen. */
  readonly actors: readonly Actor[];

  /** By seat, where the game is timed. */
  readonly clocks: SeatClock[] | undefined;

  /** Begins play. */
  open(listener: TableListener): void;
  close(): void;

  /** While nobody is watching the live position, the table waits if it can. */
  hold(isHeld: boolean): void;

  // Both throw a CodedError if the move is not allowed.
  play(actor: Actor, move: string): void;
  /** The position that `play` would lead to. Nothing changes. */
  preview(actor: Actor, move: string): Position;

  /** The position after the first `plies` steps. */
  look(plies: number): Position;
  record(): MatchRecord;
  /**
   * The text of a file: "json" for the record, or one of the game's formats. It may refuse. With
   * `plies` the game stops after that many steps.
   */
  file(format: string, plies?: number): string;
}

/** True if the rules would make it a draw when a seat departs, as when nobody else could win. */
export function departureDraws(table: Table, seat: Seat, move: 'resign' | 'leave'): boolean {
  if (table.setup.seats.length !== 2) return false;
  try {
    const { result } = table.preview(seat, move);
    return result !== null && isDraw(result);
  } catch {
    // The game may have ended meanwhile, and then the departure itself is refused with its cause.
    return false;
  }
}
