import type { Tool } from '../panel';
import type { Coaching } from '../controls';
import { SearchClient } from '../../engine/search-client';
import { changedOptions, seatsToAct, type Position } from '../../engine/protocol';
import { errorInfoOf } from '../../engine/errors';
import { notDownloaded, type Game, type Runtime } from '../../kit/games';
import { address } from '../routes';
import type { MenuItem } from '../../sheets/game-sheets';
import { closeOnBack, hasOwnHistory } from '../../sheets/sheet-history';
import type { ClientTable } from '../../table/table';
import { Narrator } from '../../texts/narrator';
import { Hints } from './hints';
import { isAnnotated, recordUpTo } from './records';
import type { ReviewSession } from '../review/review-session';
import type { CoachHost } from './coach-host';
import type { AnalysisSession } from './analysis-session';

/** Hints, analysis and review for one game at a local table. */
export class Coach {
  /** While an analysis is open, the board shows it instead of the game. */
  analysis: AnalysisSession | undefined;
  /** The same holds for a review. Only one of the two is open at a time. */
  review: ReviewSession | undefined;

  private readonly search: SearchClient;
  private readonly hints: Hints;
  private readonly narrator: Narrator;
  private isClosed = false;
  private watchingBack: AbortController | undefined;

  constructor(
    private readonly game: Game,
    private readonly runtime: Runtime,
    private readonly table: ClientTable,
    private readonly host: CoachHost,
  ) {
    this.search = new SearchClient(runtime.module);
    this.hints = new Hints(this.search, host);
    this.narrator = new Narrator(game.texts, table.setup, table.own);
  }

  close(): void {
    this.isClosed = true;
    this.hints.clear();
    this.closeReview();
    this.analysis?.close();
    this.search.close();
    this.watchingBack?.abort();
  }

  get hintTool(): Tool {
    const use = async () => {
      (await this.host.view())?.lookAt(Infinity);
      if (!Hints.canAsk(this.table) || this.hints.isShownFor(this.table)) return;
      this.host.noteHelp?.('hint', seatsToAct(this.table.snapshot)[0]);
      await this.hints.ask(this.table, this.narrator);
    };
    const label = this.narrator.t('ui.hint');
    return { icon: 'hint', label, use: () => void use(), isDisabled: !Hints.canAsk(this.table) };
  }

  coaching(position: Position | null): Coaching | undefined {
    return this.hints.coaching(position, this.narrator, (advice) => {
      void this.startAnalysis(Infinity).then((analysis) => analysis?.demonstrate(advice));
    });
  }

  /** `plies` is given if the board shows an earlier position than the last. */
  menuItems(plies: number | undefined, isInApp: boolean): MenuItem[] {
    const { game, table, host } = this;
    const { t } = this.narrator;
    const notes: MenuItem[] = isAnnotated(table.record())
      ? [{ icon: 'chat', label: t('ui.tree.notes'), use: () => void this.showNotes(plies, true) }]
      : [];
    if (host.isOff) return notes;
    const items: MenuItem[] = [
      ...notes,
      { icon: 'analysis', label: t('ui.analysis'), use: () => this.analyse(plies ?? Infinity) },
      ...this.reviewItems(plies),
    ];
    const { options, position, entries } = recordUpTo(table, plies ?? Infinity);
    // The explorer shows the game's example if this position's tree is too large.
    if (!isInApp || !game.info.minimax_example || position !== undefined) return items;
    const changed = changedOptions(game.info, options);
    const explorer = address({
      page: 'think',
      game: game.info.id,
      moves: entries.map(({ move }) => move),
      options:
        changed.map(([key, value]) => `${key}=${JSON.stringify(value)}`).join(',') || undefined,
    });
    const explore = () => {
      host.noteHelp?.('analysis');
      location.assign(explorer);
    };
    return [...items, { icon: 'tree', label: t('ui.explorer'), use: explore }];
  }

  /** Opens the analysis at a point of the game. */
  analyse(plies: number): void {
    void this.startAnalysis(plies);
  }

  /** Shows the game's comments and variations, if it has any, with the engine off. */
  async showNotes(plies = 0, takesFocus = false): Promise<void> {
    if (isAnnotated(this.table.record())) await this.startAnalysis(plies, true, takesFocus);
  }

  /** Downloads the review's code and opens it, at `plies` if that is given. */
  async openReview(plies?: number): Promise<void> {
    const { game, runtime, table, host } = this;
    host.closeSheet();
    try {
      const { ReviewSession } = await import('../review/review-session').catch(notDownloaded);
      if (this.isClosed || this.review) return;
      this.hints.clear();
      this.analysis?.close();
      this.analysis = undefined;
      host.noteHelp?.('analysis');
      // A small table has no room for the clocks beside a review.
      host.pauseBots?.(true);
      this.review = new ReviewSession(game, runtime, table, {
        ...host,
        leave: () => this.leaveReview(),
        analyse: (at) => this.analyse(at),
      });
      this.watchBack();
      await this.review.start(plies);
    } catch (thrown) {
      host.showError(errorInfoOf(thrown));
    }
  }

  leaveReview(): void {
    this.closeReview();
    void this.show();
  }

  private closeReview(): void {
    this.review?.close();
    this.review = undefined;
  }

  private async startAnalysis(plies: number, isForNotes = false, takesFocus = true) {
    const { game, runtime, table, host } = this;
    const { keepAsStudy } = host;
    const search = host.isOff ? undefined : this.search;
    try {
      const { AnalysisSession } = await import('./analysis-session').catch(notDownloaded);
      if (this.isClosed) return undefined;
      const analysis: AnalysisSession = new AnalysisSession(
        game,
        runtime,
        table,
        { plies, search, isForNotes },
        {
          ...host,
          leave: () => this.leaveAnalysis(),
          keep:
            keepAsStudy &&
            (() => {
              keepAsStudy(analysis).catch((thrown: unknown) => host.showError(errorInfoOf(thrown)));
            }),
          openMenu: () => host.open('menu'),
          menuItems: () => [...this.reviewItems(), ...(host.analysisItems?.(analysis) ?? [])],
        },
      );
      this.hints.clear();
      this.closeReview();
      this.analysis?.close();
      this.analysis = analysis;
      host.noteHelp?.('analysis');
      host.pauseBots?.(false);
      this.watchBack();
      await (takesFocus ? this.show() : host.view());
      return analysis;
    } catch (thrown) {
      host.closeSheet();
      host.showError(errorInfoOf(thrown));
      return undefined;
    }
  }

  private reviewItems(plies?: number): MenuItem[] {
    const label = this.narrator.t('ui.review');
    const use = () => this.confirmExit(() => void this.openReview(plies));
    return this.table.steps.length > 0 && !this.host.isOff ? [{ icon: 'chart', label, use }] : [];
  }

  leaveAnalysis(): void {
    this.host.closeSheet();
    this.confirmExit(() => {
      this.analysis?.close();
      this.analysis = undefined;
      void this.show();
    });
  }

  /** Calls `exit`, but lets an open analysis ask first. */
  confirmExit(exit: () => void): void {
    if (this.analysis) void this.analysis.confirmExit(exit);
    else exit();
  }

  /** Lets Back close the top layer, if one is open. Another site keeps its own Back and Escape. */
  private watchBack(): void {
    this.watchingBack?.abort();
    if (!(this.analysis ?? this.review) || !hasOwnHistory()) return;
    const close = () => {
      if (this.review?.branch) this.review.leaveBranch();
      else if (this.review) this.leaveReview();
      else this.leaveAnalysis();
      this.watchBack();
    };
    this.watchingBack = new AbortController();
    closeOnBack(close, this.watchingBack.signal);
  }

  private async show(): Promise<void> {
    this.watchBack();
    this.host.closeSheet();
    (await this.host.view())?.focusBoard();
  }
}
