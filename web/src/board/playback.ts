import type { Position, Snapshot, Step } from '../engine/protocol';
import type { Board } from '../kit/board';
import { Motion } from '../kit/motion';
import { playSound } from '../sound/effects';
import { tempo } from '../storage/settings';
import type { Table } from '../table/table';

const PAUSE_BEFORE_RESULT_MS = 900;

/** Online the table does not wait for the screen, so the screen hurries when steps pile up. */
function haste(stepsWaiting: number): number {
  if (stepsWaiting <= 3) return 1;
  return stepsWaiting > 20 ? 0 : 3 / stepsWaiting;
}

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
  private stepsWaiting = 0;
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
    this.stepsWaiting += 1;
    this.queue = this.queue
      .then(() => this.showNow(step, next, signal))
      .finally(() => (this.stepsWaiting -= 1))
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
    this.board.reset();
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
    const { pauses, movement } = tempo();
    // The timers of a hidden page are slow, and nobody is looking.
    const share = document.hidden ? 0 : haste(this.stepsWaiting);
    const hurried = { pauses: pauses * share, movement: movement * share };
    const motion = new Motion(hurried, signal, playSound);
    if (next.result && this.reviewed) {
      this.reviewed = null;
      await this.audience.redraw();
    }
    this.audience.stepBegins(step);
    // Someone who is looking back is left to it.
    if (!this.reviewed) await this.board.present(step, motion);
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
