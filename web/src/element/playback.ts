import type { Position, Snapshot, Step } from '../engine/protocol';
import type { Board } from '../kit/board';
import { Motion } from '../kit/motion';
import { tempo } from '../look/surface';
import { playSound } from '../sound/effects';
import type { Table } from '../table/table';

const PAUSE_BEFORE_RESULT_MS = 900;

export interface Audience {
  /** Redraws, and settles when the board has the new position. */
  redraw(): Promise<void>;
  stepBegins(step: Step): void;
  /** The screen has caught up with the table. */
  caughtUp(): void;
  resultAppears(): void;
}

/** What is on the screen, which lags behind the table while steps are shown one after another. */
export class Playback {
  /** The live position, as far as it has been shown. */
  live: Position;
  /** An earlier position that the person has stepped back to. */
  reviewed: Position | null = null;
  isResultShown: boolean;

  private queue = Promise.resolve();
  private showing = new AbortController();

  constructor(
    private readonly table: Table,
    private readonly board: Board,
    private readonly audience: Audience,
  ) {
    this.live = table.snapshot;
    this.isResultShown = this.live.result !== null;
  }

  get position(): Position {
    return this.reviewed ?? this.live;
  }

  /** Whether the screen shows the table as it is. */
  get isLive(): boolean {
    return this.position === this.table.snapshot;
  }

  /** Settles when the step has been shown, or when its showing has been cut short. */
  show(step: Step, next: Snapshot): Promise<void> {
    const { signal } = this.showing;
    this.queue = this.queue
      .then(() => this.showNow(step, next, signal))
      .catch((thrown: unknown) => {
        if (signal.aborted) return;
        // A fault in an animation must not cost anyone the game.
        console.error(thrown);
        this.jump();
      });
    return this.queue;
  }

  /** Drops what was still to be shown, and shows the table as it is, or as it was at `plies`. */
  jump(plies?: number): void {
    this.stop();
    this.showing = new AbortController();
    this.board.settle();
    this.live = this.table.snapshot;
    this.reviewed = plies === undefined || plies >= this.live.plies ? null : this.table.look(plies);
    this.isResultShown = this.live.result !== null;
    void this.audience.redraw();
  }

  stop(): void {
    this.showing.abort();
  }

  private async showNow(step: Step, next: Snapshot, signal: AbortSignal): Promise<void> {
    signal.throwIfAborted();
    const motion = new Motion(tempo(), signal, playSound);
    this.reviewed = null;
    this.audience.stepBegins(step);
    await this.board.present(step, motion, next);
    signal.throwIfAborted();
    this.live = next;
    await this.audience.redraw();
    if (!next.result) {
      if (this.isLive) this.audience.caughtUp();
      return;
    }
    await motion.pause(PAUSE_BEFORE_RESULT_MS);
    this.isResultShown = true;
    await this.audience.redraw();
    this.audience.resultAppears();
  }
}
