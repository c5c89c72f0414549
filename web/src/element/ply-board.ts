import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Coach } from '../board/coach/coach';
import {
  levelOf,
  type ErrorInfo,
  type MatchRecord,
  type MatchSetup,
  type NewMatch,
} from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadGame, loadRuntime } from '../kit/games';
import { define } from '../kit/light-element';
import { summary } from '../sheets/game-sheets';
import '../sheets/open-form';
import '../sheets/setup-form';
import { againstComputer, pictureOf } from '../table/previews';
import type { SheetContent } from '../kit/board';
import { newDiceKey } from '../engine/dice';
import { today } from '../storage/today';
import type { AppSeam } from '../modes/app-context';
import { MATCH_ATTRIBUTES } from '../modes/attributes';
import { boardStyles } from '../board/board-styles';
import { PageBookmark } from '../modes/save-locator';
import type { PlyBoardElement } from './interface';
import { LocalControls } from '../modes/local/local-controls';
import { localMenu } from '../modes/local/local-menu';
import { firstSitting, matchOf } from '../modes/local/first-session';
import type { Notice } from '../board/panel';
import { Sitting, type Venue } from '../modes/local/local-session';
import { TableFrame, troubleCard, type CommonSheet } from '../board/table-frame';

type OwnSheet = 'setup' | 'open' | 'review' | 'embed';

/** A framework may set the game a moment after it has put the element in the page. */
const LATE_BINDING_MS = 1000;

/** `<ply-board>`: one game, playable on any page. docs/embedding.md is its manual. */
export class PlyBoard extends TableFrame<OwnSheet> implements PlyBoardElement {
  static override styles = boardStyles;
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(MATCH_ATTRIBUTES.map((name) => [name, {}])),
    coach: {},
    app: { attribute: false },
  };

  declare game: string | null | undefined;
  declare seats: string | null | undefined;
  declare options: string | null | undefined;
  declare position: string | null | undefined;
  declare moves: string | null | undefined;
  declare clock: string | null | undefined;
  declare coach: string | null | undefined;
  declare app: AppSeam | undefined;

  private dropped: File | string | null = null;
  /** The game that the open sheet has put on the table, and may replace as it reads the file again. */
  private underOpenSheet: Sitting | undefined;
  private pageBookmark: PageBookmark | undefined;
  private wasPaused = false;
  private venue: Venue | undefined;
  private sitting: Sitting | null = null;
  private tutor: Coach | undefined;
  /** What the setup form offers while there is no game. */
  private proposed: MatchSetup | undefined;
  private trouble: ErrorInfo | null = null;
  /** Stands for the latest call of `load`, so that an earlier one can tell that it is stale. */
  private loading: object | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) void this.load(true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.loading = undefined;
    this.clear();
    this.pageBookmark?.release();
    this.app?.watch(null);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || MATCH_ATTRIBUTES.some((name) => changed.has(name))) {
      const attributes = ['id' as const, ...MATCH_ATTRIBUTES].map(
        (name) => [name, this[name]] as const,
      );
      this.pageBookmark?.release();
      this.pageBookmark = new PageBookmark(Object.fromEntries(attributes));
      void this.load(!this.hasUpdated);
    } else if (changed.has('coach')) {
      void this.load(true);
    }
  }

  protected override updated(): void {
    // An ad takes the focus with it.
    if (this.wasPaused && !this.app?.isPaused) this.focusMain();
    this.wasPaused = this.app?.isPaused ?? false;

    const table = this.sitting?.table;
    // A board's own sheet, such as a deed, is a part of play.
    const isOpen = (this.sheets.current ?? 'board') === 'board' && !this.tutor?.analysis;
    this.app?.watch(
      table ? { table, isOn: isOpen && !table.snapshot.result, isTimed: !!table.clocks } : null,
    );
  }

  protected override get isCovered(): boolean {
    return super.isCovered || (this.app?.isPaused ?? false);
  }

  protected override languageChanged(): void {
    if (this.sitting) void this.retell();
    else void this.load(true);
  }

  /** Keeps the table, with its clocks, and the settings if they are open. */
  private async retell(): Promise<void> {
    const { venue: before, language } = this;
    if (!before) return;
    try {
      const game = await loadGame(before.game.info.id, language);
      if (this.venue !== before || this.language !== language || !this.sitting) return;
      this.venue = { ...before, game };
      this.tutor?.close();
      this.tutor = this.coachFor(this.venue, this.sitting);
      if (this.sheets.current !== 'settings') this.sheets.current = null;
      this.requestUpdate();
    } catch (thrown) {
      this.tableView?.notify({ text: this.texts.explain(errorInfoOf(thrown)) });
    }
  }

  private clear(): void {
    this.tutor?.close();
    this.tutor = undefined;
    this.sitting?.table.close();
    this.sitting = null;
    this.venue = undefined;
    this.trouble = null;
    this.sheets.current = null;
    this.requestUpdate();
  }

  private async load(mayResume: boolean): Promise<void> {
    const loading = (this.loading = {});
    this.clear();
    const { app, pageBookmark, language } = this;
    const bookmark = app?.bookmark ?? pageBookmark;
    if (this.isConnected) pageBookmark?.hold();
    try {
      if (!this.game) await new Promise((resolve) => setTimeout(resolve, LATE_BINDING_MS));
      const match = matchOf(this);
      const [game, runtime] = await Promise.all([
        loadGame(match.game, language),
        loadRuntime(match.game),
      ]);
      if (this.loading !== loading || !this.isConnected || !bookmark) return;
      this.venue = { game, runtime, bookmark };
      const { sitting, mishap } = firstSitting(this.venue, match, mayResume);
      if (sitting) {
        await this.seat(sitting, mishap && { text: game.texts.explain(mishap) }, !!this.app);
        if (this.app?.opens && this.tutor) this.sheets.open(this.app.opens);
        return;
      }
      this.proposed = pictureOf(runtime.engine, { ...game.quick, ...match }).setup;
      this.sheets.open('setup', !!this.app);
    } catch (thrown) {
      await this.updateComplete;
      await this.shellTextsLoaded;
      if (this.loading !== loading) return;
      this.trouble = errorInfoOf(thrown);
      this.emit('ply-error', {
        code: this.trouble.code,
        message: this.texts.explain(this.trouble),
      });
      this.requestUpdate();
    }
  }

  private get texts() {
    return this.venue?.game.texts ?? this.shellTexts;
  }

  private replaceSitting(sitting: Sitting): void {
    this.tutor?.close();
    this.sitting?.table.close();
    this.sitting = sitting;
    this.tutor = this.venue && this.coachFor(this.venue, sitting);
    this.requestUpdate();
  }

  private async seat(sitting: Sitting, notice: Notice | null, takesFocus = true): Promise<void> {
    this.replaceSitting(sitting);
    this.sheets.current = null;
    const view = await this.updatedView();
    view?.notify(notice);
    if (takesFocus) view?.focusBoard();
  }

  private coachFor({ game, runtime }: Venue, { table }: Sitting): Coach | undefined {
    if (!game.info.coach || this.coach === 'off') return undefined;
    return new Coach(game, runtime, table, {
      redraw: () => {
        this.requestUpdate();
        this.tableView?.requestUpdate();
      },
      announce: (...parts) => this.announcer.say(...parts),
      showError: (error) => this.tableView?.notify({ text: game.texts.explain(error) }),
      view: () => this.updatedView(),
      open: (sheet) => this.sheets.open(sheet),
      closeSheet: () => this.sheets.close(),
      retry: (plies) => this.challenge(plies),
    });
  }

  /** There is no question first, so the game that was given up can be had back for a while. */
  private restart(sitting: Sitting): void {
    const { t } = this.texts;
    const given = sitting.table.snapshot.result ? null : sitting.keepsake();
    const fresh = sitting.restarted();
    const offer = given && {
      label: t('ui.restart.regret'),
      accept: () => void this.seat(given(), null),
    };
    void this.seat(fresh, { text: t('ui.restart.done'), ...(offer && { offer }) });
  }

  private controlsOf({ game }: Venue, sitting: Sitting): LocalControls {
    return new LocalControls(game, sitting.table, {
      home: this.app?.home,
      coach: this.tutor,
      open: (sheet) => this.sheets.open(sheet),
      restart: () => this.restart(sitting),
      nextRound: () => void this.seat(sitting.nextRound(), null),
      challenge: (plies) => this.challenge(plies),
      attempt: (change, announcement = '') => {
        this.announcer.say(announcement);
        this.tableView?.attempt(change);
      },
    });
  }

  /** `text` is for the status line. Without one the sheet stays open. */
  private adopt(venue: Venue, record: MatchRecord, text: string | null): void {
    const { t } = this.texts;
    const sitting = this.underOpenSheet?.replacedBy(record) ?? Sitting.adopt(venue, record);
    if (text === null) {
      this.underOpenSheet = sitting;
      this.replaceSitting(sitting);
      return;
    }
    const { setup, snapshot } = sitting.table;
    const offer = {
      label: t('ui.play_on.against_computer'),
      accept: () => this.challenge(snapshot.plies),
    };
    const lacksBots = !snapshot.result && !setup.seats.some(levelOf);
    void this.seat(sitting, { text, ...(lacksBots && { offer }) });
  }

  private challenge(plies: number): void {
    const { venue, sitting } = this;
    if (!venue || !sitting) return;
    const { table } = sitting;
    // The game's own dice have shown what they will bring.
    const record = {
      ...table.record(),
      date: today(),
      dice: newDiceKey(),
      entries: table.steps.slice(0, plies),
    };
    void this.seat(
      Sitting.adopt(venue, againstComputer(venue.runtime.engine, record, table.setup)),
      null,
    );
  }

  private offerToOpen(dropped: File | string | null): void {
    this.dropped = dropped;
    this.underOpenSheet = undefined;
    this.sheets.open('open');
  }

  /** A file that is dragged over the board may be dropped there. */
  private onDrag(event: DragEvent): void {
    if (!this.sitting || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') this.offerToOpen(event.dataTransfer.files[0] ?? null);
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').trim();
    if (!text || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    this.offerToOpen(text);
  }

  protected override render(): TemplateResult {
    const { texts, venue, sitting } = this;
    const study = this.tutor?.analysis;
    if (this.sheets.current !== 'review') this.tutor?.stopReview();
    const onPaste = (event: ClipboardEvent) => this.onPaste(event);
    const table =
      venue && sitting
        ? keyed(
            venue,
            this.renderTable(
              venue.game,
              study ?? sitting,
              study ?? this.controlsOf(venue, sitting),
              onPaste,
            ),
          )
        : nothing;
    const content = html`${table} ${this.renderSheet()} ${this.renderTrouble()}`;
    return this.renderFrame(texts, content, (event) => this.onDrag(event));
  }

  private renderTrouble() {
    const { trouble, texts } = this;
    if (!trouble) return nothing;
    const retry = trouble.code === 'not_downloaded' ? () => void this.load(true) : undefined;
    const ways = { retry, home: this.app?.home };
    return troubleCard(texts, texts.t('ui.trouble'), texts.explain(trouble), ways);
  }

  private renderSheet() {
    const { venue, sheets, sitting, app } = this;
    const content = venue && sheets.current && this.sheetContent(sheets.current, venue);
    if (!content) return nothing;
    const goHome = app ? () => location.assign(app.home) : null;
    return sheets.render(content, this.texts.t, sitting ? () => sheets.close() : goHome);
  }

  private sheetContent(name: CommonSheet | OwnSheet, venue: Venue): SheetContent | null {
    const { game } = venue;
    const { t } = game.texts;
    const table = this.sitting?.table;
    if (name === 'setup') {
      const body = html`<ply-setup
        .game=${game}
        .engine=${venue.runtime.engine}
        .initial=${table?.setup ?? this.proposed}
        .invite=${this.app?.invite}
        .start=${(match: NewMatch) => this.begin(venue, match)}
      ></ply-setup>`;
      return { title: t('name'), body };
    }
    if (!table) return null;
    switch (name) {
      case 'board':
        return this.boardSheet;
      case 'rules':
        return this.rulesSheet(game, table.setup.options);
      case 'summary':
        return { title: t('ui.summary'), body: summary(game, table), isReading: true };
      case 'review':
        return this.tutor
          ? { title: t('ui.review'), body: this.tutor.reviewSheet(), isReading: true }
          : null;
      case 'settings':
        return this.settingsSheet(game, true);
      case 'open': {
        const body = html`<ply-open
          .game=${game}
          .setup=${table.setup}
          .dropped=${this.dropped}
          .open=${(record: MatchRecord, notice: string | null) => this.adopt(venue, record, notice)}
          .openOther=${this.app?.openOther}
        ></ply-open>`;
        return { title: t('ui.open'), body };
      }
      case 'embed': {
        const plies = this.tableView?.reviewedPlies ?? table.snapshot.plies;
        return this.app?.embedSheet?.(game, table, plies) ?? null;
      }
      case 'menu':
        return {
          title: t('name'),
          body: localMenu(game, table, {
            view: this.tableView,
            app: this.app,
            coach: this.tutor,
            open: (sheet) => (sheet === 'open' ? this.offerToOpen(null) : this.sheets.open(sheet)),
            close: () => this.sheets.close(),
          }),
        };
    }
  }

  /** The page's own position and moves hold for the first game, as long as they still fit. */
  private begin(venue: Venue, match: NewMatch): void {
    const { position = '', moves = '' } = this.sitting ? {} : matchOf(this);
    let sitting: Sitting;
    try {
      sitting = Sitting.deal(venue, { ...match, position, moves });
    } catch {
      sitting = Sitting.deal(venue, match);
    }
    void this.seat(sitting, null);
  }
}

define('ply-board', PlyBoard);
