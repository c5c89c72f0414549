import { withMatch } from '../engine/matches';
import type { Engine } from '../engine/engine';
import {
  isDraw,
  type Actor,
  type ErrorInfo,
  type LadderProgress,
  type LadderResult,
  type MatchRecord,
  type MatchSetup,
  type OpenedMatch,
  type Played,
  type Position,
  type Reaction,
  type Seat,
  type SeriesScore,
  type Snapshot,
  type Step,
} from '../engine/protocol';
import { newDiceKey } from '../engine/dice';
import { errorInfoOf } from '../engine/errors';
import { newGameId } from '../storage/saves';
import { today } from '../storage/today';
import { Stopwatch } from './stopwatch';

export interface TableListener {
  /** A step was played. The table makes no automatic move until the promise has settled. */
  onStep(step: Step, snapshot: Snapshot): Promise<void>;
  /** Shows a move that is not in the match yet. `onStep` follows if it is played, or else `onJump`. */
  onTrial(step: Step, snapshot: Snapshot): Promise<void>;
  /** The helper is asking about the move on trial. */
  onQuestion(): void;
  /** The match changed in another way, such as an undo. Show it without animation. */
  onJump(): void;
  /** A clock was started, stopped or corrected. */
  onClockChange(): void;
  /** The server accepted a move that was already shown, so its seat may act again. */
  onConfirm(): void;
  onError(error: ErrorInfo): void;
}

/** A seat's remaining time in milliseconds, at this moment. */
export interface ClockReading {
  left: number;
  isRunning: boolean;
  /** The time that passes before `left` starts to run down. */
  delay?: number;
}

/** All that a table needs to show a match without animation. */
export type TableState = Pick<ClientTable, 'steps' | 'snapshot'>;

/**
 * A match that is open in this page's engine. The screen uses only this class, so it shows a
 * `LocalTable` and a `RemoteTable` in the same way.
 */
export abstract class ClientTable {
  setup: MatchSetup;
  steps: readonly Step[];
  snapshot: Snapshot;

  /** The seats of the people at this screen. */
  abstract readonly own: readonly Seat[];

  /** The engine's handle of the match. */
  protected match: number;
  /** Measures how long the running clocks have run since the last step. */
  protected readonly stopwatch = new Stopwatch();
  protected listener: TableListener | undefined;
  /** Settles when the last step has been shown. */
  protected shown = Promise.resolve();

  private autoPlaying = new AbortController();

  constructor(
    protected readonly engine: Engine,
    opened: OpenedMatch,
  ) {
    ({ match: this.match, setup: this.setup, steps: this.steps, snapshot: this.snapshot } = opened);
  }

  /** The actors that may move now from this screen. */
  abstract get actors(): readonly Actor[];

  /** The clocks by seat, or undefined if the game is not timed. */
  get clocks(): ClockReading[] | undefined {
    return this.snapshot.clocks?.map(({ left_ms: left, running, delay_ms: delay }) =>
      this.clockOf(left, running, delay),
    );
  }

  /** True if a move may be queued during the other's turn. Without a clock there is no hurry. */
  get allowsPremoves(): boolean {
    return this.snapshot.clocks !== undefined;
  }

  /** Starts play. */
  open(listener: TableListener): void {
    this.listener = listener;
    this.restartAutoPlay();
  }

  close(): void {
    this.autoPlaying.abort();
    this.listener = undefined;
    this.engine.ask('close', { match: this.match });
  }

  /** The screen pauses the table while it does not show the live position. Only a local one waits. */
  abstract setPaused(isPaused: boolean): void;

  /** Throws a CodedError if the move is not allowed. */
  abstract play(actor: Actor, move: string): void;

  /** Returns the position that `play` would lead to, or throws as it would. Changes nothing. */
  preview(actor: Actor, move: string): Position {
    return this.engine.ask('preview', { match: this.match, actor, move }).snapshot;
  }

  /** Returns the position after the first `plies` steps. */
  look(plies: number): Position {
    return this.engine.ask('look', { match: this.match, plies });
  }

  record(): MatchRecord {
    return this.engine.ask('record', { match: this.match });
  }

  /** Returns the record of a new game against the computer, from the position after `plies` steps. */
  retry(plies: number): MatchRecord {
    // The dice are new, because this game has revealed the rolls that would follow.
    const request = { plies, id: newGameId(), date: today(), dice: newDiceKey() };
    return this.engine.ask('retry', { ...request, match: this.match });
  }

  /** Returns the score of the earlier rounds with this game's result added. */
  seriesScore(score: SeriesScore | undefined, opening?: string): SeriesScore {
    return this.engine.ask('series_score', { match: this.match, score, moves: opening });
  }

  /** Returns the stars that these earlier results give together with this game's, and its verdict. */
  ladderProgress(results: LadderResult[]): LadderProgress {
    return this.engine.ask('ladder', { match: this.match, results });
  }

  /** Returns what a bot says after `plies` steps. `last` is the `plies` of the reaction before. */
  reaction(plies: number, last?: number): Reaction | null {
    return this.engine.ask('reaction', { match: this.match, plies, last });
  }

  /**
   * Returns the game as the text of a file, or throws a CodedError. `format` is "json" for the record,
   * or one of the game's formats. With `plies` the game stops after that many steps.
   */
  file(format: string, plies?: number): string {
    const whole = this.record();
    const entries = this.steps.slice(0, plies);
    const record = plies === undefined ? whole : { ...whole, entries, tree: undefined };
    return withMatch(this.engine, record, (match) => this.engine.ask('export', { match, format }));
  }

  /** Warnings about what a file in one of the game's formats would not hold. */
  leftOut(format: string): ErrorInfo[] {
    const { engine } = this;
    return withMatch(engine, this.record(), (match) => engine.ask('left_out', { match, format }));
  }

  /** True if the rules give a draw when the seat resigns or leaves, as when nobody else can win. */
  departureDraws(seat: Seat, move: 'resign' | 'leave'): boolean {
    if (this.setup.seats.length !== 2) return false;
    try {
      const { result } = this.preview(seat, move);
      return result !== null && isDraw(result);
    } catch {
      // The game may have ended meanwhile. The move itself will then be refused, with the reason.
      return false;
    }
  }

  /** Reads a clock that had `left` milliseconds, and `delay` before those, after the last step. */
  protected clockOf(left: number, isCharged: boolean, delay = 0): ClockReading {
    const { elapsed, isRunning } = this.stopwatch;
    if (!isCharged) return { left, isRunning: false };
    return {
      left: left - Math.max(elapsed - delay, 0),
      isRunning,
      delay: Math.max(delay - elapsed, 0),
    };
  }

  /** Adds a step, which the screen animates. */
  protected advance({ step, snapshot }: Played): void {
    this.steps = [...this.steps, step];
    this.snapshot = snapshot;
    this.shown = this.listener?.onStep(step, snapshot) ?? Promise.resolve();
    this.restartAutoPlay();
  }

  /** Replaces all steps, which the screen shows at once. */
  protected jump({ steps, snapshot }: TableState): void {
    this.steps = steps;
    this.snapshot = snapshot;
    this.shown = Promise.resolve();
    this.listener?.onJump();
    this.restartAutoPlay();
  }

  /** Replaces the match by that of `record`, which has the same setup. */
  protected load(record: MatchRecord): void {
    const opened = this.engine.ask('load', { record });
    this.engine.ask('close', { match: this.match });
    this.match = opened.match;
    this.jump(opened);
  }

  /** Makes the next move that needs no input, if there is one. Must stop when `signal` aborts. */
  protected abstract autoPlay(signal: AbortSignal): Promise<unknown>;

  /** Cancels the automatic move in progress, so that a stale one is never played, and starts anew. */
  protected restartAutoPlay(): void {
    this.autoPlaying.abort();
    this.autoPlaying = new AbortController();
    const { signal } = this.autoPlaying;
    this.autoPlay(signal).catch((thrown: unknown) => {
      if (!signal.aborted) this.listener?.onError(errorInfoOf(thrown));
    });
  }
}
