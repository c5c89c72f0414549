import type { Engine } from '../../engine/engine';
import { errorInfoOf } from '../../engine/errors';
import type { Finding, GameReview, MatchRecord } from '../../engine/protocol';
import type { SearchClient } from '../../engine/search-client';
import type { ClientTable } from '../../table/table';
import type { CoachScreen } from './coach-host';
import { recordUpTo } from './records';

export type Mistake = Finding & Required<Pick<Finding, 'seat' | 'played' | 'better'>>;

/** Collects the findings of a game's review. After `stop`, `run` continues where it left off. */
export class Review {
  readonly findings: Finding[] = [];
  readonly steps: ClientTable['steps'];
  /** The engine's summary, once all findings have come. */
  summary: GameReview | undefined;

  private running: AbortController | undefined;

  constructor(
    readonly table: ClientTable,
    private readonly engine: Engine,
    private readonly search: SearchClient,
    private readonly screen: CoachScreen,
  ) {
    this.steps = table.steps;
  }

  get mistakes(): Mistake[] {
    return this.summary?.mistakes.map((plies) => this.findings[plies] as Mistake) ?? [];
  }

  async run(): Promise<void> {
    if (this.running || this.summary) return;
    this.running = new AbortController();
    const { signal } = this.running;
    const record = recordUpTo(this.table, this.steps.length);
    try {
      for await (const findings of this.search.review(record, this.findings.length, signal)) {
        this.findings.push(...findings);
        this.screen.redraw();
      }
      signal.throwIfAborted();
      this.search.close();
      this.summary = this.summarise(record);
      this.screen.redraw();
    } catch (thrown) {
      if (!signal.aborted) this.screen.showError(errorInfoOf(thrown));
    }
  }

  stop(): void {
    this.running?.abort();
    this.running = undefined;
  }

  private summarise(record: MatchRecord): GameReview {
    const { engine, findings, table } = this;
    const { match } = engine.ask('load', { record });
    try {
      return engine.ask('review_game', { match, findings, seats: [...table.own] });
    } finally {
      engine.ask('close', { match });
    }
  }
}
