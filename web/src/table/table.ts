import type {
  Actor,
  Fault,
  MatchRecord,
  MatchSetup,
  Position,
  Seat,
  Snapshot,
  Step,
} from '../engine/protocol';

export interface TableListener {
  /** A step was played. The table makes no move of its own until the promise has settled. */
  stepped(step: Step, snapshot: Snapshot): Promise<void>;
  /** The match changed in some other way, as by undo, and is to be shown as it now stands. */
  jumped(): void;
  /** The stopwatch has started or stopped. */
  clocked(): void;
  failed(fault: Fault): void;
}

/** A match as the screen knows it, wherever its rules and its other players are. */
export interface Table {
  readonly setup: MatchSetup;
  readonly steps: readonly Step[];
  readonly snapshot: Snapshot;

  /** Who may act now through this screen. */
  readonly actors: readonly Actor[];

  /** The seats whose bot promises perfect play, but had to estimate its latest move. */
  readonly guessing: ReadonlySet<Seat>;

  /** How long the clocks that run have run since the last step, and whether they do now. */
  readonly stopwatch: { readonly elapsed: number; readonly isRunning: boolean };

  /** Begins play. */
  open(listener: TableListener): void;
  close(): void;

  /** While nobody is watching the live position, the table waits if it can. */
  hold(isHeld: boolean): void;

  // Each of these throws a Refusal if it is not allowed.
  play(actor: Actor, move: string): void;
  /** The position that `play` would lead to. Nothing changes. */
  preview(actor: Actor, move: string): Position;
  undo(): void;
  redo(): void;
  /** Goes back to the position after the first `plies` steps. A redo returns from there. */
  takeBackTo(plies: number): void;
  /** Whether the bot in a seat would agree to a draw. */
  acceptsDraw(seat: Seat): boolean;

  /** Where only bots are left: plays the rest unseen, and then jumps to the result. */
  skipToEnd(): void;

  /** The position after the first `plies` steps. */
  look(plies: number): Position;
  record(): MatchRecord;
  /**
   * The text of a file: "json" for the record, or one of the game's formats. It may refuse. With
   * `plies` the game stops after that many steps.
   */
  file(format: string, plies?: number): string;
}
