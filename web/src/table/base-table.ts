import type { Engine } from '../engine/engine';
import type {
  Actor,
  MatchRecord,
  MatchSetup,
  Position,
  Snapshot,
  Step,
  WholeMatch,
} from '../engine/protocol';
import { Stopwatch } from './stopwatch';
import type { SeatClock } from './table';

/** What both kinds of `Table` are built on: a match that is open in this page's engine. */
export class KeptMatch {
  readonly setup: MatchSetup;
  steps: readonly Step[];
  snapshot: Snapshot;

  protected match: number;
  /** How long the clocks that run have run since the last step. */
  protected readonly stopwatch = new Stopwatch();

  constructor(
    protected readonly engine: Engine,
    opened: WholeMatch & { match: number },
  ) {
    ({ match: this.match, setup: this.setup, steps: this.steps, snapshot: this.snapshot } = opened);
  }

  get clocks(): SeatClock[] | undefined {
    return this.snapshot.clocks?.map(({ left_ms: left, running }) => this.clockOf(left, running));
  }

  preview(actor: Actor, move: string): Position {
    return this.engine.ask('preview', { match: this.match, actor, move }).snapshot;
  }

  look(plies: number): Position {
    return this.engine.ask('look', { match: this.match, plies });
  }

  record(): MatchRecord {
    return this.engine.ask('record', { match: this.match });
  }

  file(format: string, plies?: number): string {
    const whole = this.record();
    const record = plies === undefined ? whole : { ...whole, entries: this.steps.slice(0, plies) };
    const { match } = this.engine.ask('load', { record });
    try {
      return this.engine.ask('export', { match, format });
    } finally {
      this.engine.ask('close', { match });
    }
  }

  /** A clock that showed `left` after the last step. */
  protected clockOf(left: number, isCharged: boolean): SeatClock {
    const { elapsed, isRunning } = this.stopwatch;
    return isCharged ? { left: left - elapsed, isRunning } : { left, isRunning: false };
  }
}
