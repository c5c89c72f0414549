import { html, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { Coach } from '../../board/coach/coach';
import type { Notice } from '../../board/panel';
import {
  levelOf,
  type MatchSetup,
  type NewMatch,
  type Opponent,
  type Participant,
} from '../../engine/protocol';
import { codedError, errorInfoOf } from '../../engine/errors';
import { loadGame, notDownloaded, otherGamesFor } from '../../kit/games';
import { otherGameItem, summary, type MenuItem } from '../../sheets/game-sheets';
import type { SheetContent } from '../../kit/board';
import { loadingBody } from '../../sheets/sheet';
import { askForPersistence, gamesOf } from '../../storage/game-stores';
import { storeToOpen, type GameToOpen } from '../../storage/imported-saves';
import type { LocalKind } from '../../storage/last-setups';
import { currentProfile, listProfiles, watchProfiles } from '../../storage/profiles';
import type { Save } from '../../storage/saves';
import type { ClientTable } from '../../table/table';
import type { Texts } from '../../texts/texts';
import type { AppContext, LibraryMenu, OtherGameSheet } from '../app-context';
import { openAtOwnTable } from '../open-game';
import type { BoardRequest, Mode, ModeHost } from '../mode';
import { TableMode, type CommonSheet } from '../table-mode';
import { appSetup, lastMatch, rememberMatch, usualSetup, withOpenProfile } from './first-setup';
import { helperItems, rememberHelper } from './helper';
import { LadderEnding, matchAgainst, rememberOpponent } from './ladder-ending';
import { LocalControls } from './local-controls';
import { localMenu } from './local-menu';
import type { LocalContext, LocalSession } from './local-session';
import { isBlankProfile, rememberPeople, rivalScoreOf, type RivalScore } from './players';
import { firstRound, nextRound, resume, retry, sameRound } from './starting';

type OwnSheet = 'setup' | 'open' | 'embed' | 'other_game';

/** Most games start with no form, so the board is shown before the forms are downloaded. */
const loadForms = () => import('../../sheets/forms').catch(notDownloaded);

/** Play in this page: against bots, or between people at one screen. */
export default class LocalMode extends TableMode<OwnSheet> implements Mode {
  private context: LocalContext;
  /** Null until the first game has been set up. */
  private session: LocalSession | null = null;
  private coach: Coach | undefined;
  /** The setup form's initial values while there is no game. */
  private defaultSetup: MatchSetup | undefined;
  /** The file that was dropped, or the text that was pasted, for the Open sheet. */
  private dropped: File | string | null = null;
  /** The game that the Open sheet has added. The sheet replaces it if it reads the file again. */
  private added: Save | undefined;
  /** Changes that wait for the database run one at a time. */
  private queue = Promise.resolve();
  private rivalScore: RivalScore | undefined;
  private otherGameSheet: OtherGameSheet | undefined;
  private ladder: LadderEnding | undefined;
  /** True if the open profile is known to hold nothing, so that a typed name may have it. */
  private isProfileBlank = false;
  private wasPausedByApp = false;
  private isClosed = false;
  private readonly stopWatching: () => void;

  constructor(
    host: ModeHost,
    private readonly request: BoardRequest,
  ) {
    super(host);
    const profile = currentProfile();
    this.context = {
      ...request.context,
      profile,
      games: gamesOf(profile),
      hasCoach: request.hasCoach && request.context.game.info.coach,
      onScoreChange: () => this.tableView?.refresh(),
      onSave: (save) => this.onSave(save),
      onMoveLost: () => this.tableView?.notify({ text: this.texts.t('ui.other_tab') }),
    };
    // The app leaves the table by itself when another person takes over.
    this.stopWatching = watchProfiles(() => {
      if (!this.app && currentProfile().id !== profile.id) request.reload();
    });
  }

  get texts(): Texts {
    return this.context.game.texts;
  }

  private get app(): AppContext | undefined {
    return this.request.app();
  }

  protected override get isPaused(): boolean {
    return super.isPaused || (this.app?.isPaused ?? false);
  }

  /** Resumes the saved game, or starts a new one if the seats are given, or opens the setup form. */
  async start(): Promise<void> {
    const { context, app } = this;
    const { match, mayResume } = this.request;
    let session: LocalSession | null = null;
    let notice: Notice | null = null;
    try {
      const save = mayResume && (await context.saveLocator.find(context.games, context.profile.id));
      if (save && !this.isClosed) session = await resume(context, save);
    } catch (thrown) {
      notice = { text: this.texts.explain(errorInfoOf(thrown)) };
    }
    if (this.isClosed) return session?.close();
    const repeated = app?.repeats && !session ? lastMatch(context, app.kind) : undefined;
    if (repeated) session = firstRound(context, repeated);
    if (match.seats) session ??= firstRound(context, app ? withOpenProfile(context, match) : match);
    // A board on another site must not take the focus from its page.
    const takesFocus = app !== undefined;
    if (session) {
      await this.show(session, notice, takesFocus);
    } else {
      await this.showFirstSetup(takesFocus);
    }
    // The page may go offline later. A failure is reported if the person opens a form.
    loadForms().catch(() => undefined);
    // Old saves that cannot be removed now are removed at a later visit.
    context.games.removeExpired(context.profile.id).catch(() => undefined);
  }

  private async showFirstSetup(takesFocus: boolean): Promise<void> {
    const { context, app } = this;
    const isBlank = app && isBlankProfile(context.profile, context.games).catch(() => false);
    await loadForms();
    this.isProfileBlank = (await isBlank) ?? false;
    if (this.isClosed) return;
    const { match } = this.request;
    this.defaultSetup = app ? appSetup(context, app.kind) : usualSetup(context, match);
    this.sheets.open('setup', takesFocus);
  }

  private onSave({ isListed, picture }: Save): void {
    if (isListed) this.isProfileBlank = false;
    if (isListed && this.app) askForPersistence();
    if (picture.position.result) this.enqueue(() => this.readRivalScore());
    // The clock has run out behind an analysis.
    if (picture.position.result && this.coach?.analysis && !this.session?.table.isReadOnly)
      this.coach.leaveAnalysis();
    if (picture.position.result && this.coach?.review) this.coach.leaveReview();
  }

  private async readRivalScore(): Promise<void> {
    const { session } = this;
    const score = session && (await rivalScoreOf(session.details.players, this.context.games));
    if (this.session !== session || !score) return;
    this.rivalScore = score;
    this.host.requestUpdate();
    this.tableView?.requestUpdate();
  }

  private enqueue(change: () => Promise<void>): void {
    this.queue = this.queue.then(change).catch((thrown: unknown) => {
      this.tableView?.notify({ text: this.texts.explain(errorInfoOf(thrown)) });
    });
  }

  override close(): void {
    super.close();
    this.isClosed = true;
    this.stopWatching();
    this.setSession(null);
    this.app?.onPlayState(null);
  }

  updated(): void {
    const { app } = this;
    // An ad takes the focus away.
    if (this.wasPausedByApp && !app?.isPaused) this.focusMain();
    this.wasPausedByApp = app?.isPaused ?? false;

    const table = this.session?.table;
    // A sheet that the board has opened, such as a deed, is a part of play.
    const isCopyShown = this.coach?.analysis ?? this.coach?.review;
    const isInView = (this.sheets.current ?? 'board') === 'board' && !isCopyShown;
    const isActive = isInView && !table?.snapshot.result;
    app?.onPlayState(table ? { table, isActive, isTimed: !!table.clocks } : null);
  }

  languageChanged(): void {
    if (this.session) void this.reloadTexts();
    else this.request.reload();
  }

  /** Changes the language, and keeps the table, its clocks, and the settings if they are open. */
  private async reloadTexts(): Promise<void> {
    const { context, host } = this;
    const { language } = host;
    try {
      const game = await loadGame(context.game.info.id, language);
      if (this.context !== context || host.language !== language || !this.session) return;
      this.context = { ...context, game };
      this.resetCoach();
      if (this.sheets.current !== 'settings') this.sheets.current = null;
      host.requestUpdate();
    } catch (thrown) {
      this.tableView?.notify({ text: this.texts.explain(errorInfoOf(thrown)) });
    }
  }

  private setSession(session: LocalSession | null): void {
    const previous = this.session;
    this.session = session;
    const isSamePair =
      String(previous?.details.players.toSorted()) === String(session?.details.players.toSorted());
    // The line stays from round to round, so that the board does not move.
    if (!isSamePair) this.rivalScore = undefined;
    this.enqueue(() => this.readRivalScore());
    this.resetLadder(session);
    this.resetCoach();
    previous?.close();
    this.host.requestUpdate();
  }

  /** Puts a game on the board, and closes any sheet. */
  private async show(session: LocalSession, notice: Notice | null, takesFocus = true) {
    if (this.isClosed) {
      session.close();
      return;
    }
    this.setSession(session);
    this.sheets.current = null;
    const view = await this.updatedView();
    if (session.table.isReadOnly) await this.coach?.showNotes();
    view?.notify(notice);
    if (takesFocus) view?.focusBoard();
  }

  private resetLadder(session: LocalSession | null): void {
    const play = (opponent: Opponent, earlier: LocalSession) => {
      const match = matchAgainst(opponent, this.context.game, earlier);
      if (this.app) rememberOpponent(this.context, opponent, match);
      void this.show(firstRound(this.context, match, earlier), null);
    };
    const ladder = (this.ladder = session ? new LadderEnding(session, play) : undefined);
    this.enqueue(async () => {
      await ladder?.read(this.context);
      this.tableView?.requestUpdate();
    });
  }

  private resetCoach(): void {
    const { app, host, session } = this;
    const { game, runtime } = this.context;
    this.coach?.close();
    this.coach = undefined;
    if (!session) return;
    this.coach = new Coach(game, runtime, session.table, {
      isOff: !this.context.hasCoach,
      redraw: () => {
        host.requestUpdate();
        this.tableView?.requestUpdate();
      },
      announce: (...parts) => host.announcer.say(...parts),
      showError: (error) => this.tableView?.notify({ text: game.texts.explain(error) }),
      view: () => this.updatedView(),
      open: (sheet) => this.sheets.open(sheet),
      closeSheet: () => this.sheets.close(),
      noteHelp: (kind, seat) => session.table.noteHelp(kind, seat),
      analysisItems: ({ table }) =>
        this.libraryItems(table, () => ({ record: table.chapter(), path: table.path })),
      keepAsStudy: app && (({ table }) => app.openAsStudy([table.chapter()], table.path)),
      pauseBots: (stopsClock) => session.table.setPaused(true, stopsClock),
      reviewOwner: () => ({ profile: this.context.profile, id: session.key.id }),
      readers: session.details.own,
      retry: (plies) => this.playComputerFrom(plies),
    });
  }

  /** The first game starts from the board's `position` and `moves`, if they fit the new setup. */
  private startFromSetup(match: NewMatch): void {
    const { position = '', moves = '' } = this.session ? {} : this.request.match;
    if (this.app) {
      const guest = this.texts.t('ui.profile.guest');
      rememberPeople(match.seats as Participant[], guest, this.isProfileBlank);
      this.context.profile = currentProfile();
      rememberMatch(this.context, match);
    }
    let session: LocalSession;
    try {
      session = firstRound(this.context, { ...match, position, moves });
    } catch {
      session = firstRound(this.context, match);
    }
    void this.show(session, null);
  }

  /** A restart asks no question. The old game is deleted unless it is worth keeping, and is offered back. */
  private restart(old: LocalSession): void {
    const { t } = this.texts;
    const { games } = this.context;
    const { key, table } = old;
    const isOver = table.snapshot.result !== null;
    const { session, keepsOld } = sameRound(this.context, old);
    const bringBack = async () => {
      await games.setDeleted(key, false);
      const save = await games.read(key);
      if (!save) throw codedError('save_missing');
      const isUnused = !session.table.snapshot.begun;
      await this.show(await resume(this.context, save), null);
      if (isUnused) await games.erase([session.key]);
    };
    const button = { label: t('ui.restart.regret'), use: () => this.enqueue(bringBack) };
    void this.show(session, { text: t('ui.restart.done'), ...(!isOver && { button }) });
    if (!keepsOld) this.enqueue(() => games.setDeleted(key, true));
  }

  /** Starts a new game against the computer from the position after `plies` steps. */
  private playComputerFrom(plies: number): void {
    const { session } = this;
    if (!session) return;
    // Trying moves in a copy helps with a game that is not over.
    session.table.noteHelp('analysis');
    void this.show(retry(this.context, session, plies), null);
  }

  /** Loads a record from the Open sheet. `text` goes in the status line; null keeps the sheet open. */
  private async openRecord(game: GameToOpen, text: string | null): Promise<void> {
    const { games, saveLocator } = this.context;
    if (this.added) await games.erase([this.added]);
    const { save, isNew } = await storeToOpen(game, saveLocator.board);
    const session = await resume(this.context, save);
    if (text === null && !this.isClosed) {
      this.added = isNew ? save : undefined;
      this.setSession(session);
      return;
    }
    this.added = undefined;
    const { setup, snapshot } = session.table;
    const button = {
      label: this.texts.t('ui.play_on.against_computer'),
      use: () => this.playComputerFrom(snapshot.plies),
    };
    const lacksBots = !snapshot.result && !setup.seats.some(levelOf);
    await this.show(session, { text: text ?? '', ...(lacksBots && { button }) });
  }

  private showOpenSheet(dropped: File | string | null): void {
    this.dropped = dropped;
    this.added = undefined;
    this.sheets.open('open');
  }

  /** Play something else, if this is the app and another game can seat these people. */
  private otherGameItems(): MenuItem[] {
    const { app, session } = this;
    const others = otherGamesFor(session?.table.own.length ?? 0, this.context.game.info.id);
    if (!app || others.length === 0) return [];
    return [otherGameItem(this.texts.t, () => this.sheets.open('other_game'))];
  }

  private libraryItems(table: ClientTable, shown: Parameters<LibraryMenu>[2]): MenuItem[] {
    const host = {
      showSheet: (content: SheetContent) => this.showSheet(content),
      noteHelp: () => this.session?.table.noteHelp('analysis'),
      confirmExit: (exit: () => void) => this.coach?.confirmExit(exit),
      fail: (thrown: unknown) => {
        this.sheets.close();
        this.tableView?.notify({ text: this.texts.explain(errorInfoOf(thrown)) });
      },
    };
    return this.app?.libraryMenu(this.context, table, shown, host) ?? [];
  }

  private helperItems({ table }: LocalSession): MenuItem[] {
    return helperItems(this.texts, table, (seat, text) => {
      if (this.app) rememberHelper(this.context, table.setup, seat);
      this.sheets.close();
      this.tableView?.notify({ text, isMinor: true });
    });
  }

  /** The body of the open sheet, or a progress bar until the forms have been downloaded. */
  private formBody(body: TemplateResult): TemplateResult {
    return customElements.get('ply-open') ? body : this.progressOf(loadForms());
  }

  /** Stands in for the open sheet's body until its code has come. A failure closes the sheet. */
  private progressOf(download: Promise<unknown>): TemplateResult {
    const sheet = this.sheets.current;
    download.then(
      () => this.host.requestUpdate(),
      (thrown: unknown) => {
        if (this.sheets.current !== sheet) return;
        this.sheets.close();
        this.tableView?.notify({ text: this.texts.explain(errorInfoOf(thrown)) });
      },
    );
    return loadingBody;
  }

  onDrag(event: DragEvent): void {
    if (!this.session || !event.dataTransfer?.types.includes('Files')) return;
    event.preventDefault();
    if (event.type === 'drop') this.showOpenSheet(event.dataTransfer.files[0] ?? null);
  }

  private onPaste(event: ClipboardEvent): void {
    const text = event.clipboardData?.getData('text/plain').trim();
    if (!text || (event.target as Element).matches('input, textarea')) return;
    event.preventDefault();
    this.showOpenSheet(text);
  }

  render(): unknown {
    const { context, session, app } = this;
    const { game } = context;
    if (!session) {
      const goHome = app ? () => location.assign(app.home) : null;
      return this.renderSheet(game, goHome);
    }
    const { analysis, review } = this.coach ?? {};
    const table = this.renderTable(
      game,
      review?.session ?? analysis ?? session,
      review?.controls ?? analysis ?? this.controlsOf(session),
      (event) => this.onPaste(event),
    );
    // A change of language makes a new context, and so a new view.
    return html`${keyed(context, table)} ${this.renderSheet(game)}`;
  }

  private controlsOf(session: LocalSession): LocalControls {
    return new LocalControls(this.context.game, session.table, {
      home: this.app?.home,
      coach: this.context.hasCoach ? this.coach : undefined,
      rivalScore: session.evening ? undefined : this.rivalScore,
      ladder: this.ladder,
      open: (sheet) => this.sheets.open(sheet),
      otherGame: this.otherGameItems(),
      restart: () => this.restart(session),
      nextRound: () => void this.show(nextRound(this.context, session), null),
      playComputerFrom: (plies) => this.playComputerFrom(plies),
      attempt: (change, announcement = '') => {
        this.host.announcer.say(announcement);
        this.tableView?.attempt(change);
      },
    });
  }

  protected sheetContent(name: Exclude<CommonSheet, 'board'> | OwnSheet): SheetContent | null {
    const { app, coach, session } = this;
    const { game, runtime } = this.context;
    const { t } = game.texts;
    if (name === 'setup') {
      const body = html`<ply-setup
        .game=${game}
        .engine=${runtime.engine}
        .initial=${this.session?.nextSetup ?? this.defaultSetup}
        .invite=${app?.invite}
        .lastMatch=${app && ((kind: LocalKind) => lastMatch(this.context, kind))}
        .people=${this.app && !this.context.profile.isGuest ? listProfiles() : []}
        .hasHelper=${this.context.hasCoach}
        .start=${(match: NewMatch) => this.startFromSetup(match)}
      ></ply-setup>`;
      return { title: t('name'), body: this.formBody(body) };
    }
    if (!session) return null;
    const { table } = session;
    switch (name) {
      case 'rules':
        return this.rulesSheet(game, table.setup);
      case 'summary':
        return { title: t('ui.summary'), body: summary(game, table), isReading: true };
      case 'settings':
        return this.settingsSheet(game, true);
      case 'open': {
        const body = html`<ply-open
          .game=${game}
          .texts=${game.texts}
          .setup=${table.setup}
          .openStudy=${app?.openAsStudy}
          .dropped=${this.dropped}
          .open=${(opened: GameToOpen, notice: string | null) => this.enqueue(() => this.openRecord(opened, notice))}
          .openOther=${app && openAtOwnTable}
        ></ply-open>`;
        return { title: t('ui.open'), body: this.formBody(body) };
      }
      case 'other_game': {
        const isOpen = () => this.sheets.current === name && !this.isClosed;
        if (this.otherGameSheet) return this.otherGameSheet(this.context, session, isOpen);
        const download = async () => (this.otherGameSheet = await app?.loadOtherGames());
        return { title: t('ui.other_game'), body: this.progressOf(download()) };
      }
      case 'embed': {
        const plies = this.tableView?.earlierPlies ?? table.settled.plies;
        return app?.embedSheet?.(game, table, plies) ?? null;
      }
      case 'menu':
        return localMenu(game, table, {
          view: this.tableView,
          app,
          coach,
          otherGame: this.otherGameItems(),
          helpers: this.helperItems(session),
          library: this.libraryItems(table, () => ({
            record: table.record(),
            path: Array<number>(this.tableView?.earlierPlies ?? table.settled.plies).fill(0),
          })),
          open: (sheet) => (sheet === 'open' ? this.showOpenSheet(null) : this.sheets.open(sheet)),
          close: () => this.sheets.close(),
        });
    }
  }
}
