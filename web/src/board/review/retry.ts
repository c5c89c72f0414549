import { errorInfoOf } from '../../engine/errors';
import type { Advice, Finding, Seat } from '../../engine/protocol';
import { SearchClient } from '../../engine/search-client';
import type { Runtime } from '../../kit/games';
import type { CoachScreen } from '../coach/coach-host';
import { recordUpTo } from '../coach/records';
import type { ReviewTable } from './review-table';

export type Mistake = Finding & { seat: Seat; played: Advice; better: Advice };

export const isMistake = (finding: Finding | undefined): finding is Mistake =>
  finding?.played !== undefined && finding.better !== undefined;

export type RetryState =
  | { kind: 'asking' | 'judging' | 'answer' }
  /** "same" is the move of the game again. */
  | { kind: 'right' | 'wrong' | 'same'; finding: Finding };

/** A person's attempts at a better move than a mistake. `table` ends just before the mistake. */
export class Retry {
  state: RetryState = { kind: 'asking' };

  private readonly search: SearchClient;
  private judging = new AbortController();

  constructor(
    { module }: Runtime,
    readonly table: ReviewTable,
    readonly mistake: Mistake,
    private readonly screen: Pick<CoachScreen, 'showError'> & { onChange(): void },
  ) {
    this.search = new SearchClient(module);
    this.allowMove();
  }

  close(): void {
    this.judging.abort();
    this.search.close();
  }

  askAgain(): void {
    this.judging.abort();
    this.allowMove();
    this.table.reset();
    this.change({ kind: 'asking' });
  }

  showAnswer(): void {
    this.judging.abort();
    this.playAgain(this.mistake.better);
    this.change({ kind: 'answer' });
  }

  playAgain({ line }: Advice): void {
    this.table.asked = undefined;
    this.table.reset();
    void this.table.playLine(line);
  }

  private allowMove(): void {
    this.table.asked = { seat: this.mistake.seat, onMove: (move) => void this.judge(move) };
  }

  private change(state: RetryState): void {
    this.state = state;
    this.screen.onChange();
  }

  private async judge(move: string): Promise<void> {
    const { signal } = (this.judging = new AbortController());
    this.change({ kind: 'judging' });
    try {
      const finding = await this.findingFor(move, signal);
      signal.throwIfAborted();
      const wrong = finding === this.mistake ? 'same' : 'wrong';
      this.change({ kind: finding.played ? wrong : 'right', finding });
      if (finding.played) await this.table.playLine(finding.played.line.slice(1));
    } catch (thrown) {
      if (signal.aborted) return;
      this.askAgain();
      this.screen.showError(errorInfoOf(thrown));
    }
  }

  /** The review's own two moves are not searched again, so that it never contradicts itself. */
  private async findingFor(move: string, signal: AbortSignal): Promise<Finding> {
    const { mistake, table } = this;
    const { plies, seat, standings, played, better } = mistake;
    if (move === played.move) return mistake;
    if (move === better.move) return { plies, seat, standings, grade: 'best', remark: better };
    return this.search.reviewLastStep(recordUpTo(table, plies + 1), signal);
  }
}
