import { errorInfoOf } from '../../engine/errors';
import type { Advice, MatchRecord, OpeningName, Seat } from '../../engine/protocol';
import type { Game, Runtime } from '../../kit/games';
import { download } from '../../storage/downloads';
import type { ClientTable } from '../../table/table';
import { Narrator } from '../../texts/narrator';
import type { CoachHost } from '../coach/coach-host';
import { lineLabels, stepsOfLine } from '../coach/lines';
import { openingOf } from '../coach/opening';
import { recordUpTo } from '../coach/records';
import type { Session } from '../controls';
import { annotatedGame } from './annotated-game';
import { keepReview, restoreReview } from './kept-review';
import { isMistake, Retry, type Mistake } from './retry';
import { Review } from './review';
import { ReviewControls } from './review-controls';
import { ReviewTable } from './review-table';
import { moveNumbers } from './review-words';

export interface ReviewHost extends CoachHost {
  leave(): void;
  /** Leaves the review for an analysis of the position after `plies` steps. */
  analyse(plies: number): void;
}

/** A line or a retry, which is played at a table of its own from the position after `from` steps. */
export type Branch = { table: ReviewTable; from: number } & (
  { retry: Retry; advice?: undefined } | { retry?: undefined; advice: Advice; labels: string[] }
);

/** The review of a game on the screen: which move is shown, and what the reader can do with it. */
export class ReviewSession {
  readonly controls = new ReviewControls(this);
  readonly review: Review;
  readonly narrator: Narrator;
  /** The copy of the game that the board shows, unless it shows a branch. */
  readonly table: ReviewTable;
  readonly numbers: string[];
  opening: OpeningName | null = null;
  branch: Branch | undefined;
  /** The plies of the game's position on the board. */
  plies: number;
  /** The mistakes whose better move the reader has seen or found. */
  readonly revealed = new Set<number>();

  /** Until the reader chooses a move, the summary appears as soon as it is ready. */
  private wantsSummary = true;
  /** The game with its clocks and its own notes, for a download. */
  private readonly record: MatchRecord;
  private readonly closing = new AbortController();

  constructor(
    readonly game: Game,
    private readonly runtime: Runtime,
    original: ClientTable,
    readonly host: ReviewHost,
  ) {
    const own = host.readers ?? original.own;
    const record = recordUpTo(original, Infinity);
    this.record = original.record();
    // The clocks of a finished game follow the position on the board.
    const whole = original.snapshot.result ? this.record : record;
    this.table = new ReviewTable(runtime.engine, whole, own);
    this.narrator = new Narrator(game.texts, this.table.setup, own);
    this.review = new Review(runtime, record, own);
    this.numbers = moveNumbers(game.ui, this.narrator, this.table.steps);
    this.plies = this.table.steps.length;
  }

  get session(): Session {
    return (this.branch ?? this).table.session;
  }

  get showsSummary(): boolean {
    return this.wantsSummary && this.review.isDone && !this.branch;
  }

  /** Reads the kept review, or makes one and keeps it. The board opens at `plies`, if given. */
  async start(plies?: number): Promise<void> {
    const { host, review } = this;
    const { signal } = this.closing;
    const owner = host.reviewOwner();
    try {
      await Promise.all([
        restoreReview(review, owner, this.narrator),
        plies === undefined ? this.focus('.plot') : this.show(plies, '.plot'),
      ]);
      signal.throwIfAborted();
      const running = review.isDone ? undefined : review.run(signal, () => host.redraw());
      host.redraw();
      await Promise.all([running?.then(() => keepReview(review, owner)), this.nameOpening()]);
      signal.throwIfAborted();
      host.announce(
        this.narrator.t('ui.review.done'),
        this.showsSummary ? this.controls.spoken : '',
      );
    } catch (thrown) {
      if (signal.aborted) return;
      host.leave();
      await host.view();
      host.showError(errorInfoOf(thrown));
    }
  }

  close(): void {
    this.closing.abort();
    this.setBranch(undefined);
    this.table.close();
  }

  /** Follows the position that the view shows. */
  onLook(plies: number): void {
    if (this.branch) return;
    this.plies = Math.min(plies, this.table.steps.length);
    this.wantsSummary = false;
    this.host.redraw();
  }

  /** Shows the game after `plies` steps. `focused` selects the element that gets the focus. */
  async show(plies: number, focused?: string): Promise<void> {
    this.setBranch(undefined);
    this.onLook(plies);
    (await this.host.view())?.lookAt(plies);
    if (focused) await this.focus(focused);
  }

  leaveBranch(): void {
    void this.show(this.plies, '.plot');
  }

  async toggleSummary(): Promise<void> {
    const wantsSummary = !this.showsSummary;
    if (this.branch) await this.show(this.plies);
    this.wantsSummary = wantsSummary;
    this.host.redraw();
    this.host.announce(this.controls.spoken);
  }

  /** The reader's mistake before or after the move that is shown. From the summary, it goes round. */
  mistakeTowards(direction: 1 | -1): Mistake | undefined {
    const { summary, findings } = this.review;
    const shown = this.showsSummary ? -direction * Infinity : this.plies - 1;
    const plies =
      direction > 0
        ? summary?.mistakes.find((at) => at > shown)
        : summary?.mistakes.findLast((at) => at < shown);
    const finding = plies === undefined ? undefined : findings[plies];
    return isMistake(finding) ? finding : undefined;
  }

  /** During a retry this starts another, so that its answer stays hidden too. */
  showMistake(direction: 1 | -1): void {
    const mistake = this.mistakeTowards(direction);
    if (mistake && this.branch?.retry) this.retry(mistake);
    else if (mistake) void this.show(mistake.plies + 1);
  }

  mayRetry(seat: Seat | undefined): boolean {
    return seat !== undefined && this.table.own.includes(seat);
  }

  reveal(plies: number): void {
    this.revealed.add(plies);
    this.host.announce(this.controls.spoken);
    void this.focus('.better button');
  }

  /** Plays the line of an advice about the move that is shown. */
  playLine(advice: Advice): void {
    const from = this.plies - 1;
    const { engine } = this.runtime;
    const steps = stepsOfLine(engine, recordUpTo(this.table, from), advice.line);
    const table = this.tableAt(from);
    this.setBranch({ table, from, advice, labels: lineLabels(this.game.ui, this.narrator, steps) });
    void table.playLine(advice.line);
    void this.focus('.choices button');
  }

  retry(mistake: Mistake): void {
    const { host } = this;
    const from = mistake.plies;
    const table = this.tableAt(from);
    const onChange = () => {
      const { kind } = retry.state;
      if (kind === 'right' || kind === 'answer') this.revealed.add(from);
      if (kind !== 'judging') host.announce(this.controls.spoken);
      if (kind === 'asking') void host.view().then((view) => view?.focusBoard());
      else if (kind === 'judging') host.redraw();
      else void this.focus('.choices button');
    };
    const showError: CoachHost['showError'] = (error) => host.showError(error);
    const retry = new Retry(this.runtime, table, mistake, { onChange, showError });
    this.plies = from + 1;
    this.wantsSummary = false;
    this.setBranch({ table, from, retry });
    void host.view().then((view) => view?.focusBoard());
  }

  download(): void {
    const { game, host, record, review, narrator } = this;
    try {
      const { format, text } = annotatedGame(
        this.runtime.engine,
        game.info,
        record,
        review,
        narrator,
      );
      download(`${game.info.id}-review`, text, format);
    } catch (thrown) {
      host.showError(errorInfoOf(thrown));
    }
  }

  private async nameOpening(): Promise<void> {
    this.opening = await openingOf(this.game.ui, this.runtime.engine, this.review.record);
    if (!this.closing.signal.aborted) this.host.redraw();
  }

  private tableAt(plies: number): ReviewTable {
    return new ReviewTable(this.runtime.engine, recordUpTo(this.table, plies), this.table.own);
  }

  private setBranch(branch: Branch | undefined): void {
    this.branch?.retry?.close();
    this.branch?.table.close();
    this.branch = branch;
    this.host.redraw();
  }

  private async focus(selector: string): Promise<void> {
    this.host.redraw();
    const view = await this.host.view();
    view?.querySelector<HTMLElement>(`ply-review ${selector}`)?.focus({ preventScroll: true });
  }
}
