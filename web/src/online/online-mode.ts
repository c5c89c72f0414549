import { html, nothing, type TemplateResult } from 'lit';
import { Coach } from '../board/coach/coach';
import { address } from '../board/routes';
import { errorCard } from '../board/table-frame';
import { reviewMenu } from '../board/table-menu';
import type { Session } from '../board/controls';
import { seatsToAct, type ErrorInfo } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadGame, loadRuntime } from '../kit/games';
import type { Mode, ModeHost } from '../modes/mode';
import { TableMode, type CommonSheet } from '../modes/table-mode';
import type { SheetContent } from '../kit/board';
import { playSound } from '../sound/effects';
import { currentProfile } from '../storage/profiles';
import type { ClientTable } from '../table/table';
import type { Texts } from '../texts/texts';
import { readTable, type Server } from './api';
import { chatText } from './chat';
import { seekQuickMatch } from './create-table';
import { withTranslatedNames } from './made-up-names';
import { lobbyCard } from './lobby';
import type {
  ChatMessage,
  ClientMessage,
  EntryMessage,
  NewTableRequest,
  TableMessage,
} from './messages';
import { arrivalNotices, endedOfferNotice, entryNotice, watcherNotices } from './notifications';
import { saveIdOf } from './finished-games';
import { OnlineControls } from './online-controls';
import { chatPanel, identityPanel, sharePanel } from './online-panels';
import { OnlinePlayer } from './online-player';
import { analysisControls, retryLocally, reviewControls } from './online-review';
import { OnlineSession } from './online-session';
import { onlineMenu, onlineSummary } from './online-sheets';
import { mustFollow, otherGameSheet } from './other-game';
import { PendingSeat } from './pending-seat';
import { seatQuestion } from './seat-question';
import { seatLinkView } from './share';

type OwnSheet = 'chat' | 'share' | 'seat' | 'other_game';

const HOME = address({ page: 'gallery' });
const RETRY_MS = 3000;
/** A quick match offers a bot after this long without an opponent. */
const QUICK_WAIT_MS = 12_000;
/** After one of these errors the page tries to connect again. */
const TEMPORARY_ERRORS = [
  'unreachable',
  'not_downloaded',
  'storage_failed',
  'server_full',
  'rate_limited',
  'too_many_connections',
  'too_many_watchers',
];

/** Shows an online table: its lobby, and then its game. */
export class OnlineMode extends TableMode<OwnSheet> implements Mode {
  private readonly player = new OnlinePlayer();
  private session: OnlineSession | undefined;
  /** Set while the game is over, so that it never helps during play. */
  private coach: Coach | undefined;
  /** The game that is on the board. Undefined in the lobby. */
  private shownGame: Session | undefined;
  private readonly pendingSeat: PendingSeat;
  /** Why the table cannot be shown. */
  private error: ErrorInfo | null = null;
  /** Why the server refused the last request. */
  private errorText = '';
  private tabTitle = '';
  private hasWaitedLong = false;
  private isSeekingAgain = false;
  /** A change of language connects again, which closes the settings. They are then reopened. */
  private reopensSettings = false;
  private timer: number | undefined;

  constructor(
    host: ModeHost,
    private readonly tableId: string,
    private readonly server: () => Server | null,
  ) {
    super(host);
    this.pendingSeat = new PendingSeat(tableId, this.player.profile);
  }

  get texts(): Texts | undefined {
    return this.session?.game.texts;
  }

  start(): Promise<void> {
    return this.connect();
  }

  override close(): void {
    super.close();
    this.pendingSeat.drop();
    this.disconnect();
  }

  languageChanged(): void {
    this.reopensSettings = this.sheets.current === 'settings';
    void this.connect();
  }

  protected override focusMain(): void {
    super.focusMain();
    const lobby = this.host.renderRoot.querySelector<HTMLElement>('.lobby .sheet');
    lobby?.focus({ preventScroll: true });
  }

  private disconnect(): void {
    clearTimeout(this.timer);
    this.coach?.close();
    this.session?.close();
    this.session = this.shownGame = this.coach = undefined;
    this.sheets.current = null;
    this.host.requestUpdate();
  }

  /** Downloads the table's record and its game, and opens a new session. */
  private async connect(): Promise<void> {
    const { host, tableId, player } = this;
    this.disconnect();
    try {
      await this.pendingSeat.place();
      if (this.pendingSeat.asked) {
        this.error = null;
        host.requestUpdate();
        return;
      }
      const record = await readTable(tableId);
      const [game, runtime] = await Promise.all([
        loadGame(record.game, host.language),
        loadRuntime(record.game),
      ]);
      if (!host.isConnected || this.session) return;
      this.error = null;
      const table = withTranslatedNames(game.texts, record.table);
      this.session = new OnlineSession(tableId, { ...record, table }, game, runtime, player, {
        onChange: () => this.refresh(),
        onTable: (before) => this.onTable(before),
        onEntry: (entry) => this.onEntry(entry),
        onChat: (line) => this.onChat(line),
        onRefusal: (error) => this.showRefusal(error),
        onOutOfSync: () => void this.connect(),
      });
    } catch (thrown) {
      this.fail(errorInfoOf(thrown));
    }
  }

  private answerSeatQuestion(work: () => void): void {
    this.pendingSeat.drop();
    try {
      work();
    } catch (thrown) {
      this.fail(errorInfoOf(thrown));
      return;
    }
    // If another profile was opened, the app builds the page again.
    if (currentProfile().id === this.player.profile.id) void this.connect();
  }

  private fail(error: ErrorInfo): void {
    this.disconnect();
    this.error = error;
    if (error.code === 'no_such_table') this.player.memberships.remove(this.tableId);
    if (!TEMPORARY_ERRORS.includes(error.code)) this.pendingSeat.drop();
    else if (this.host.isConnected)
      this.timer = window.setTimeout(() => void this.connect(), RETRY_MS);
  }

  /** Returns false, and shows why, if the message could not be sent. */
  private send(message: ClientMessage): boolean {
    this.errorText = '';
    try {
      this.session?.send(message);
      return true;
    } catch (thrown) {
      this.showRefusal(errorInfoOf(thrown));
      return false;
    }
  }

  private showRefusal(error: ErrorInfo): void {
    const { session } = this;
    if (!session) return;
    if (session.seat === undefined) {
      this.fail(error);
      return;
    }
    // The answer came too late, and the page has already shown what became of the offer.
    if (error.code === 'no_offer') return;
    this.errorText = session.game.texts.explain(error);
    playSound('refuse');
    this.tableView?.notify({ text: this.errorText });
    this.host.requestUpdate();
  }

  /** Renders the session now, and again when an absent player may next be covered or claimed. */
  private refresh(): void {
    const { session } = this;
    if (!session) return;
    const { table, state, now } = session;
    if (table && !this.shownGame) {
      void this.showGame({ table, earlierScore: state.earlier });
    }
    if (table && state.phase === 'over' && session.game.info.coach && table.own.length > 0)
      this.coach ??= this.newCoach(session, table);
    this.host.requestUpdate();
    this.tableView?.refresh();

    const deadlines = state.seats.flatMap(({ cover_at = 0, claim_at = 0 }) => [cover_at, claim_at]);
    const next = Math.min(...deadlines.filter((time) => time > now), now + 3_600_000);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.refresh(), next - now + 50);
  }

  private newCoach({ game, runtime }: OnlineSession, table: ClientTable): Coach {
    const { host, sheets } = this;
    const showError = (error: ErrorInfo) =>
      this.tableView?.notify({ text: game.texts.explain(error) });
    return new Coach(game, runtime, table, {
      redraw: () => {
        host.requestUpdate();
        this.tableView?.requestUpdate();
      },
      announce: (...parts) => host.announcer.say(...parts),
      showError,
      view: () => this.updatedView(),
      open: (sheet) => sheets.open(sheet),
      closeSheet: () => sheets.close(),
      reviewOwner: () => ({ profile: this.player.profile, id: saveIdOf(this.tableId) }),
      retry: (plies) => {
        sheets.close();
        retryLocally(table, plies).catch((thrown: unknown) => showError(errorInfoOf(thrown)));
      },
      retryLabel: game.texts.t('ui.review.retry.leave'),
    });
  }

  private async showGame(game: Session): Promise<void> {
    this.shownGame = game;
    this.sheets.current = null;
    await this.updatedView();
    this.focusMain();
    if (this.reopensSettings) this.sheets.open('settings');
    this.reopensSettings = false;
  }

  private onTable(before: TableMessage): void {
    const { session } = this;
    if (!session) return;
    const { state, membership, seat, narrator } = session;
    const { announcer } = this.host;
    const { t } = narrator;
    announcer.say(
      ...arrivalNotices(narrator, before, state),
      ...watcherNotices(narrator, before, state),
    );
    if (before.phase === 'waiting' && state.phase === 'playing') {
      announcer.say(t('ui.lobby.started'));
      playSound('gain');
    }
    const ended = endedOfferNotice(narrator, before, state);
    if (ended) this.tableView?.notify({ text: ended, isMinor: true });

    if (state.next !== undefined && mustFollow(session, before)) this.goToRematch(state.next);
    else if (before === session.record.table) void this.onFirstTable();
    // The chooser covers the status line, where another player's offer is asked.
    const offer = state.offers.other_game ?? state.offers.rematch;
    const hasNewOffer =
      offer && offer.id !== (before.offers.other_game ?? before.offers.rematch)?.id;
    if (hasNewOffer && this.sheets.current === 'other_game') this.sheets.close();
    // In a quick match, having no seat means that somebody else took the last one first.
    if (membership?.quick && seat === null) void this.seekAgain(membership.quick);
    else if (state.closed && !before.closed && session.isHost) location.replace(HOME);
    else if (state.phase === 'expired' && !session.table)
      this.fail({ code: state.closed ? 'table_closed' : 'table_expired', values: {} });
  }

  private async onFirstTable(): Promise<void> {
    const { host } = this;
    window.setTimeout(() => {
      this.hasWaitedLong = true;
      host.requestUpdate();
    }, QUICK_WAIT_MS);
    host.requestUpdate();
    await host.updateComplete;
    this.focusMain();
  }

  private async seekAgain(wanted: NewTableRequest): Promise<void> {
    if (this.isSeekingAgain) return;
    this.isSeekingAgain = true;
    this.player.memberships.remove(this.tableId);
    this.disconnect();
    try {
      const id = await seekQuickMatch(wanted, this.player.memberships);
      if (this.host.isConnected) location.replace(address({ page: 'table', id }));
    } catch (thrown) {
      this.fail(errorInfoOf(thrown));
    }
  }

  private goToRematch(id: string): void {
    this.player.memberships.followToRematch(
      this.tableId,
      id,
      this.session?.state.offers.other_game?.game,
    );
    location.assign(address({ page: 'table', id }));
  }

  private onEntry(entry: EntryMessage): void {
    const text = this.session && entryNotice(this.session.narrator, entry);
    if (text) this.tableView?.notify({ text, isMinor: true });
  }

  private get isChatInView(): boolean {
    return [...this.host.renderRoot.querySelectorAll<HTMLElement>('ply-chat')].some(
      ({ offsetParent }) => offsetParent,
    );
  }

  private onChat(line: ChatMessage): void {
    const { session } = this;
    if (!session) return;
    const { narrator } = session;
    const text = narrator.t('ui.chat.line', {
      name: narrator.name(line.seat),
      text: chatText(narrator, line),
    });
    const isSeen = this.isChatInView || line.seat === session.seat;
    if (isSeen) {
      session.chat.markRead();
      this.host.announcer.say(text);
    } else this.tableView?.notify({ text: text.replace(/(?<=^.{70}).{3,}/su, '…'), isMinor: true });
  }

  updated(): void {
    const { session } = this;
    if (!session) return;
    const { t } = session.game.texts;
    const isOwnTurn =
      session.state.phase === 'playing' &&
      session.table &&
      seatsToAct(session.table.snapshot).some((seat) => seat === session.seat);
    const due = isOwnTurn ? 'turn' : session.state.may?.start && 'ready';
    const title = due ? t(`ui.online.title.${due}`, { game: t('name') }) : t('name');
    if (title !== this.tabTitle) this.host.emit('ply-title', (this.tabTitle = title));
  }

  render(): unknown {
    const { session, error } = this;
    if (error) {
      const texts = this.host.shellTexts;
      const retry = TEMPORARY_ERRORS.includes(error.code) ? () => void this.connect() : undefined;
      const title = texts.t(
        error.code === 'table_closed' ? 'ui.lobby.closed' : 'ui.online.trouble',
      );
      const hasMove = retry && this.player.memberships.read(this.tableId)?.pendingMove;
      const reason = `${texts.explain(error)} ${hasMove ? texts.t('ui.online.unsent.about') : ''}`;
      return errorCard(texts, title, reason.trim(), { retry, home: HOME });
    }
    if (this.pendingSeat.asked)
      return seatQuestion(this.host.shellTexts, this.pendingSeat.asked, (work) =>
        this.answerSeatQuestion(work),
      );
    if (!session || (session.seat === undefined && !session.isDisconnected)) return nothing;
    return html`${this.renderMain(session)} ${this.renderSheet(session.game)}`;
  }

  private renderMain(session: OnlineSession): TemplateResult {
    const { shownGame, sheets } = this;
    if (!shownGame) {
      return lobbyCard({
        session,
        send: (message) => void this.send(message),
        share: sharePanel(session, this.server()),
        identity: this.renderIdentity(session),
        errorText: this.errorText,
        hasWaitedLong: this.hasWaitedLong,
        isCovered: sheets.current !== null,
        showRules: () => sheets.open('rules'),
      });
    }
    if (sheets.current === 'chat' || this.isChatInView) session.chat.markRead();
    else this.errorText = '';
    const controls = this.controlsOf(session, shownGame.table);
    const { analysis, review } = this.coach ?? {};
    if (review)
      return this.renderTable(
        session.game,
        review.session,
        reviewControls(review.controls, controls),
      );
    return analysis
      ? this.renderTable(session.game, analysis, analysisControls(analysis, controls))
      : this.renderTable(session.game, shownGame, controls);
  }

  private controlsOf(session: OnlineSession, table: ClientTable): OnlineControls {
    return new OnlineControls(session, table, {
      send: (message) => void this.send(message),
      open: (sheet) => this.sheets.open(sheet),
      goToRematch: (id) => this.goToRematch(id),
      chat: () => html`<div class="side-chat paper">${this.renderChat(session)}</div>`,
      unreadLines: session.chat.countUnread(session.seat),
      identity: this.renderIdentity(session),
      openReview: this.coach && (() => void this.coach?.openReview()),
    });
  }

  private renderIdentity(session: OnlineSession): unknown {
    return identityPanel(session, this.player, () => this.sheets.open('seat'));
  }

  private renderChat(session: OnlineSession, errorText?: string): TemplateResult {
    return chatPanel(session, (message) => this.send(message), errorText);
  }

  protected sheetContent(name: Exclude<CommonSheet, 'board'> | OwnSheet): SheetContent | null {
    const { session, sheets } = this;
    if (!session) return null;
    const { game, table } = session;
    const { t } = game.texts;
    if (name === 'rules') return this.rulesSheet(game, session.startPicture.setup);
    if (name === 'seat') {
      const { id, membership } = session;
      const body = membership && seatLinkView(t, id, membership, this.server());
      return body && { title: t('ui.seat'), body };
    }
    if (!table) return null;
    switch (name) {
      case 'other_game':
        return otherGameSheet(session, table, () => sheets.close());
      case 'settings':
        return this.settingsSheet(game, false);
      case 'share':
        return { title: t('ui.share'), body: sharePanel(session, this.server()) };
      case 'chat':
        return { title: t('ui.chat'), body: this.renderChat(session, this.errorText) };
      case 'summary':
        return onlineSummary(session, table);
      case 'menu': {
        const host = {
          view: this.tableView,
          open: (sheet: CommonSheet | OwnSheet) => sheets.open(sheet),
          close: () => sheets.close(),
          send: (message: ClientMessage) => void this.send(message),
        };
        return this.coach?.review ? reviewMenu(game, host) : onlineMenu(session, table, host);
      }
    }
  }
}
