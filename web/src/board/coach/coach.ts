import type { TemplateResult } from 'lit';
import type { Tool } from '../panel';
import type { Coaching, TableView } from '../table-view';
import { Bots } from '../../engine/bots';
import { changedOptions, type Position } from '../../engine/protocol';
import type { Game, Runtime } from '../../kit/games';
import { address } from '../routes';
import type { MenuItem } from '../../sheets/game-sheets';
import type { Table } from '../../table/table';
import { Narrator } from '../../texts/narrator';
import { Hints } from './hints';
import { recordUpTo } from './records';
import { Review } from './review';
import { reviewSheet } from './review-sheet';
import type { Stage } from './coach-host';
import { Study } from './analysis-session';

export interface CoachHost extends Stage {
  /** Settles when what was asked for is on the screen. */
  view(): Promise<TableView | null>;
  open(sheet: 'rules' | 'review'): void;
  closeSheet(): void;
  retry(plies: number): void;
}

/** Hints, analysis and review for one game at a local table. */
export class Coach {
  /** While there is one, it is on the board in the game's place. */
  study: Study | undefined;

  private readonly thinker: Bots;
  private readonly reviewer: Bots;
  private readonly hints: Hints;
  private readonly narrator: Narrator;
  private review: Review | undefined;

  constructor(
    private readonly game: Game,
    private readonly runtime: Runtime,
    private readonly table: Table,
    private readonly host: CoachHost,
  ) {
    this.thinker = new Bots(runtime.module, runtime.engine);
    this.reviewer = new Bots(runtime.module, runtime.engine);
    this.hints = new Hints(this.thinker, host);
    this.narrator = new Narrator(game.texts, table.setup, table.own);
  }

  close(): void {
    this.hints.drop();
    this.review?.stop();
    this.study?.close();
    this.thinker.close();
    this.reviewer.close();
  }

  get hintTool(): Tool {
    const use = async () => {
      (await this.host.view())?.lookAt(Infinity);
      if (Hints.canAsk(this.table)) await this.hints.ask(this.table, this.narrator);
    };
    const label = this.narrator.t('ui.hint');
    return { icon: 'hint', label, use: () => void use(), isOff: !Hints.canAsk(this.table) };
  }

  coaching(position: Position | null): Coaching | undefined {
    return this.hints.coaching(position, this.narrator, (advice) => {
      const study = this.begin();
      void study.demonstrate(advice);
      void this.show(Infinity);
    });
  }

  /** `plies` are those of the position on the board, if that is an earlier one. */
  menuItems(plies: number | undefined, isInApp: boolean): MenuItem[] {
    const { game, table, host } = this;
    const { t } = this.narrator;
    const items: MenuItem[] = [
      { icon: 'analysis', label: t('ui.analysis'), use: () => this.analyse(plies ?? Infinity) },
    ];
    if (table.steps.length > 0)
      items.push({ icon: 'chart', label: t('ui.review'), use: () => host.open('review') });
    const { options, position, entries } = recordUpTo(table, plies ?? Infinity);
    if (!isInApp || !game.info.solver || position !== undefined) return items;
    const changed = changedOptions(game.info, options);
    const explorer = address({
      page: 'think',
      game: game.info.id,
      moves: entries.map(({ move }) => move).join(',') || '-',
      options:
        changed.map(([key, value]) => `${key}=${JSON.stringify(value)}`).join(',') || undefined,
    });
    return [
      ...items,
      { icon: 'tree', label: t('ui.explorer'), use: () => location.assign(explorer) },
    ];
  }

  /** Opens the analysis at a point of the game. */
  analyse(plies: number): void {
    this.begin();
    void this.show(plies);
  }

  /** The review goes on for as long as its sheet is open. */
  reviewSheet(): TemplateResult {
    const { host, table } = this;
    if (this.review?.steps !== table.steps) {
      this.review?.stop();
      this.review = new Review(table, this.reviewer, host);
    }
    void this.review.run();
    return reviewSheet(this.game, this.review, {
      cancel: () => host.closeSheet(),
      study: (plies) => this.analyse(plies),
      retry: (plies) => host.retry(plies),
    });
  }

  stopReview(): void {
    this.review?.stop();
    this.reviewer.close();
  }

  private begin(): Study {
    const { host } = this;
    this.hints.drop();
    this.study?.close();
    this.table.hold(true);
    this.study = new Study(this.game, this.runtime, this.table, this.thinker, {
      ...host,
      leave: () => this.leave(),
      reopen: (at) => this.analyse(at),
      play: (move) => void host.view().then((view) => view?.play(move)),
    });
    return this.study;
  }

  private leave(): void {
    this.study?.close();
    this.study = undefined;
    void this.show(Infinity);
  }

  private async show(plies: number): Promise<void> {
    this.host.closeSheet();
    const view = await this.host.view();
    if (Number.isFinite(plies)) view?.lookAt(plies);
    view?.focusBoard();
  }
}
