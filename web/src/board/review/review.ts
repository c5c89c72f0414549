import type { Finding, GameReview, MatchRecord, Seat } from '../../engine/protocol';
import { SearchClient } from '../../engine/search-client';
import type { Runtime } from '../../kit/games';
import { withMatch } from '../../engine/matches';

/** The findings of a game's review, and their summary. */
export class Review {
  /** By plies, with one more for the game's end. They come in any order, and may be replaced. */
  findings: readonly (Finding | undefined)[] = [];
  /** Undefined until every step has a finding. */
  summary: GameReview | undefined;
  /** In per cent. */
  progress = 0;
  isDone = false;

  constructor(
    private readonly runtime: Runtime,
    /** It has no take-backs. */
    readonly record: MatchRecord,
    /** The seats whose mistakes are listed, or none for all. */
    private readonly seats: readonly Seat[],
  ) {}

  /** Searches until the review is done. Rejects if the signal aborts, or the engine fails. */
  async run(signal: AbortSignal, onChange: () => void): Promise<void> {
    // With tables of its own, the findings do not depend on earlier hints or attempts.
    const search = new SearchClient(this.runtime.module);
    try {
      for await (const { findings, progress, done } of search.review(this.record, signal)) {
        this.add(findings);
        this.progress = progress;
        this.isDone = done;
        onChange();
      }
    } finally {
      search.close();
    }
  }

  /** Takes the findings of an earlier run. Throws if they are not those of a whole game. */
  restore(findings: Finding[]): void {
    this.summary = this.summarise(findings);
    this.findings = findings;
    this.isDone = true;
  }

  private add(added: Finding[]): void {
    if (added.length === 0) return;
    const length = this.record.entries.length + 1;
    const findings = Array.from({ length }, (_, plies) => this.findings[plies]);
    for (const finding of added) findings[finding.plies] = finding;
    this.findings = findings;
    if (findings.every((finding) => finding !== undefined)) this.summary = this.summarise(findings);
  }

  private summarise(findings: Finding[]): GameReview {
    const { engine } = this.runtime;
    const steps = findings.map(({ standings, luck, seat, loss, grade, misses_win }) => ({
      standings,
      luck,
      seat,
      loss,
      grade,
      misses_win,
    }));
    return withMatch(engine, this.record, (match) =>
      engine.ask('review_game', { match, findings: steps, seats: [...this.seats] }),
    );
  }
}
