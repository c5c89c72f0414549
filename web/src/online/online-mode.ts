import { html, nothing, type TemplateResult } from 'lit';
import { address } from '../board/routes';
import { errorCard } from '../board/table-frame';
import type { Session } from '../board/table-view';
import { isTakeBack, seatsToAct, type ErrorInfo } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadGame, loadRuntime } from '../kit/games';
import type { Mode, ModeHost } from '../modes/mode';
import { TableMode, type CommonSheet } from '../modes/table-mode';
import type { SheetContent } from '../kit/board';
import { playSound } from '../sound/effects';
import type { Texts } from '../texts/texts';
import { readTable, type Server } from './api';
import { chatText } from './chat';
import { followToRematch, seekQuickMatch } from './create-table';
import { withTranslatedNames } from './made-up-names';
import { lobbyCard } from './lobby';
import { writeMembership } from './memberships';
import type {
  ChatMessage,
  ClientMessage,
  EntryMessage,
  NewTableRequest,
  OfferKind,
  TableMessage,
} from './messages';
import { arrivalNotices, entryNotice, lapsedOffer, watcherNotices } from './notifications';
import { OnlineControls } from './online-controls';
import { OnlineSession } from './online-session';
import { onlineMenu, onlineSummary } from './online-sheets';
import './share';

type OwnSheet = 'chat' | 'share';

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
  private session: OnlineSession | undefined;
  /** The game that is on the board. Undefined in the lobby. */
  private shownGame: Session | undefined;
  /** Why the table cannot be shown. */
  private error: ErrorInfo | null = null;
  /** Why the server refused the last request. */
  private errorText = '';
  private tabTitle = '';
  /** The number of the last chat line that the person has seen. */
  private linesRead = 0;
  private hasWaitedLong = false;
  private isSeekingAgain = false;
  /** A change of language connects again, which closes the settings. They are then reopened. */
  private reopensSettings = false;
  /** The person's own offer that was withdrawn or accepted, and so is not reported as declined. */
  private settledOffer: OfferKind | undefined;
  private timer: number | undefined;

  constructor(
    host: ModeHost,
    private readonly tableId: string,
    private readonly server: () => Server | null,
  ) {
    super(host);
  }

  get texts(): Texts | undefined {
    return this.session?.game.texts;
  }

  start(): Promise<void> {
    return this.connect();
  }

  override close(): void {
    super.close();
    const { membership, state } = this.session ?? {};
    if (membership?.quick && state?.phase === 'waiting') writeMembership(this.tableId, null);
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
    this.session?.close();
    this.session = this.shownGame = undefined;
    this.sheets.current = null;
    this.host.requestUpdate();
  }

  /** Downloads the table's record and its game, and opens a new session. */
  private async connect(): Promise<void> {
    const { host, tableId } = this;
    this.disconnect();
    try {
      const record = await readTable(tableId);
      const [game, runtime] = await Promise.all([
        loadGame(record.game, host.language),
        loadRuntime(record.game),
      ]);
      if (!host.isConnected || this.session) return;
      this.error = null;
      const table = withTranslatedNames(game.texts, record.table);
      this.session = new OnlineSession(tableId, { ...record, table }, game, runtime, {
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

  private fail(error: ErrorInfo): void {
    this.disconnect();
    this.error = error;
    if (error.code === 'no_such_table') writeMembership(this.tableId, null);
    if (TEMPORARY_ERRORS.includes(error.code) && this.host.isConnected) {
      this.timer = window.setTimeout(() => void this.connect(), RETRY_MS);
    }
  }

  /** Returns false, and shows why, if the message could not be sent. */
  private send(message: ClientMessage): boolean {
    this.errorText = '';
    if (message.type === 'decline') this.settledOffer = message.kind;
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
      void this.showGame({ table, earlierScore: state.earlier, save: () => session.save() });
    }
    this.host.requestUpdate();
    this.tableView?.refresh();

    const deadlines = state.seats.flatMap(({ cover_at = 0, claim_at = 0 }) => [cover_at, claim_at]);
    const next = Math.min(...deadlines.filter((time) => time > now), now + 3_600_000);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.refresh(), next - now + 50);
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
    const lapsed = lapsedOffer(narrator, before, state);
    if (lapsed && lapsed !== this.settledOffer)
      this.tableView?.notify({ text: t(`ui.offer.${lapsed}.refused`) });
    this.settledOffer = undefined;

    if (before === session.record.table) void this.onFirstTable();
    else if (state.next !== undefined && before.next === undefined && seat !== null)
      this.goToRematch(state.next);
    // In a quick match, having no seat means that somebody else took the last one first.
    if (membership?.quick && seat === null) void this.seekAgain(membership.quick);
    else if (state.phase === 'expired' && !session.table)
      this.fail({ code: 'table_expired', values: {} });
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
    writeMembership(this.tableId, null);
    this.disconnect();
    try {
      const id = await seekQuickMatch(wanted);
      if (this.host.isConnected) location.replace(address({ page: 'table', id }));
    } catch (thrown) {
      this.fail(errorInfoOf(thrown));
    }
  }

  private goToRematch(id: string): void {
    const membership = this.session?.membership;
    if (membership) followToRematch(membership, id);
    location.assign(address({ page: 'table', id }));
  }

  private onEntry(entry: EntryMessage): void {
    const text = this.session && entryNotice(this.session.narrator, entry);
    if (isTakeBack(entry)) this.settledOffer = 'take_back';
    if (text) this.tableView?.notify({ text });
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
      this.linesRead = line.number;
      this.host.announcer.say(text);
    } else this.tableView?.notify({ text: text.replace(/(?<=^.{70}).{3,}/su, '…') });
  }

  updated(): void {
    const { session } = this;
    if (!session) return;
    const { t } = session.game.texts;
    const isOwnTurn =
      session.state.phase === 'playing' &&
      session.table &&
      seatsToAct(session.table.snapshot).some((seat) => seat === session.seat);
    const title = isOwnTurn ? t('ui.online.title.turn', { game: t('name') }) : t('name');
    if (title !== this.tabTitle) this.host.emit('ply-title', (this.tabTitle = title));
  }

  render(): unknown {
    const { session, error } = this;
    if (error) {
      const texts = this.host.shellTexts;
      const retry = TEMPORARY_ERRORS.includes(error.code) ? () => void this.connect() : undefined;
      const title = texts.t('ui.online.trouble');
      return errorCard(texts, title, texts.explain(error), { retry, home: HOME });
    }
    if (!session || (session.seat === undefined && !session.isDisconnected)) return nothing;
    return html`${this.renderMain(session)} ${this.renderSheet(session.game)}`;
  }

  private renderMain(session: OnlineSession): TemplateResult {
    const { shownGame, sheets } = this;
    const send = (message: ClientMessage) => void this.send(message);
    if (!shownGame) {
      return lobbyCard({
        session,
        send,
        share: this.renderShare(session),
        errorText: this.errorText,
        hasWaitedLong: this.hasWaitedLong,
        isCovered: sheets.current !== null,
        showRules: () => sheets.open('rules'),
      });
    }
    if (sheets.current === 'chat' || this.isChatInView)
      this.linesRead = session.chat.at(-1)?.number ?? 0;
    else this.errorText = '';
    const controls = new OnlineControls(session, shownGame.table, {
      send,
      open: (sheet) => sheets.open(sheet),
      goToRematch: (id) => this.goToRematch(id),
      chat: () => html`<div class="side-chat paper">${this.renderChat(session)}</div>`,
      unreadLines: session.chat.filter(({ number }) => number > this.linesRead).length,
    });
    return this.renderTable(session.game, shownGame, controls);
  }

  private renderShare({ id, state, game }: OnlineSession): TemplateResult {
    return html`<ply-share
      .tableId=${id}
      .code=${state.code}
      .t=${game.texts.t}
      .server=${this.server()}
    ></ply-share>`;
  }

  private renderChat(session: OnlineSession, errorText?: string): TemplateResult {
    return html`<ply-chat
      .narrator=${session.narrator}
      .lines=${session.chat}
      .mode=${session.state.chat}
      .errorText=${errorText}
      .send=${(message: ClientMessage) => this.send(message)}
    ></ply-chat>`;
  }

  protected sheetContent(name: Exclude<CommonSheet, 'board'> | OwnSheet): SheetContent | null {
    const { session, sheets } = this;
    if (!session) return null;
    const { game, table } = session;
    const { t } = game.texts;
    if (name === 'rules') return this.rulesSheet(game, session.startPicture.setup.options);
    if (!table) return null;
    switch (name) {
      case 'settings':
        return this.settingsSheet(game, false);
      case 'share':
        return { title: t('ui.share'), body: this.renderShare(session) };
      case 'chat':
        return { title: t('ui.chat'), body: this.renderChat(session, this.errorText) };
      case 'summary':
        return onlineSummary(session, table);
      case 'menu':
        return onlineMenu(session, table, {
          view: this.tableView,
          open: (sheet) => sheets.open(sheet),
          close: () => sheets.close(),
          send: (message) => void this.send(message),
        });
    }
  }
}
