import type { Finding } from '../../engine/protocol';
import type { Bots } from '../../engine/bots';
import type { Seat } from '../../engine/protocol';
import { errorInfoOf } from '../../engine/errors';
import { sleep } from '../../kit/motion';
import type { Table } from '../../table/table';
import { recordUpTo } from './records';
import type { Stage } from './coach-host';

const MOST_MOMENTS = 5;
/** Steps are asked for in batches that take about this long. */
const BATCH_MS = 200;
const LARGEST_BATCH = 200;

export type Moment = Finding & Required<Pick<Finding, 'seat' | 'loss' | 'played' | 'better'>>;

/** The coach's reading of a game, step by step. One that was stopped goes on where it was. */
export class Review {
  readonly findings: Finding[] = [];
  readonly steps: Table['steps'];

  private running: AbortController | undefined;

  constructor(
    readonly table: Table,
    private readonly thinker: Bots,
    private readonly stage: Stage,
  ) {
    this.steps = table.steps;
  }

  get isDone(): boolean {
    return this.findings.length > this.steps.length;
  }

  /** The worst mistakes of the people here, or of all if none is, in the order of the game. */
  get moments(): Moment[] {
    const { own } = this.table;
    return this.findings
      .filter((finding): finding is Moment => finding.better !== undefined)
      .filter(({ seat }) => own.length === 0 || own.includes(seat))
      .sort((one, other) => other.loss - one.loss)
      .slice(0, MOST_MOMENTS)
      .sort((one, other) => one.plies - other.plies);
  }

  /** What chance gave a seat, and what its own moves gave away. */
  totalsOf(seat: Seat): { luck: number; loss: number } {
    const sum = (part: (finding: Finding) => number | undefined) =>
      this.findings.reduce((all, finding) => all + (part(finding) ?? 0), 0);
    return {
      luck: sum(({ luck }) => luck?.[seat]),
      loss: sum((finding) => (finding.seat === seat ? finding.loss : 0)),
    };
  }

  async run(): Promise<void> {
    if (this.running || this.isDone) return;
    this.running = new AbortController();
    const { signal } = this.running;
    const { findings, steps } = this;
    const record = recordUpTo(this.table, steps.length);
    try {
      for (let size = 1; findings.length <= steps.length;) {
        const began = performance.now();
        const length = Math.min(size, steps.length + 1 - findings.length);
        const requests = Array.from({ length }, (_, index) => ({ plies: findings.length + index }));
        findings.push(...(await this.thinker.askEach({ op: 'review', record, requests }, signal)));
        size =
          performance.now() - began < BATCH_MS
            ? Math.min(2 * size, LARGEST_BATCH)
            : Math.ceil(size / 2);
        this.stage.redraw();
        await sleep(0, signal);
      }
    } catch (thrown) {
      if (!signal.aborted) this.stage.complain(errorInfoOf(thrown));
    }
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
  }
}
