import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { TableFrame, troubleCard, type CommonSheet } from '../board/table-frame';
import type { Steward } from '../board/table-view';
import { isTakeBack, seatsToAct, type ErrorInfo } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadGame, loadRuntime } from '../kit/games';
import { define } from '../kit/light-element';
import { address } from '../board/routes';
import { setupStyles } from '../sheets/setup-styles';
import type { SheetContent } from '../kit/board';
import { playSound } from '../sound/effects';
import { readTable, type Server } from './api';
import { wordsOf } from './chat';
import { followToRematch, seekQuickMatch } from './create-table';
import { lobbyCard, lobbyNarrator } from './lobby';
import { withTranslatedNames } from './generated-names';
import type { ChatLine, EntryNews, NewTable, OfferKind, Request, TableNews } from './messages';
import { OnlineControls } from './online-controls';
import { onlineMenu, onlineSummary } from './room-sheets';
import { roomStyles } from './room-styles';
import './share';
import { writeTicket } from './memberships';
import { arrivals, lapsedOffer, newWatchers, tidingsOfEntry } from './notifications';
import { Visit } from './online-session';

type OwnSheet = 'chat' | 'share';

const HOME = address({ page: 'gallery' });
const RETRY_MS = 3000;
/** After so long, a quick match offers a bot. */
const QUICK_WAIT_MS = 12_000;
/** Faults that pass, and so are worth another try. */
const PASSING = [
  'unreachable',
  'not_downloaded',
  'storage_failed',
  'server_full',
  'rate_limited',
  'too_many_connections',
  'too_many_watchers',
];

/** A table online: its lobby, and then its game. */
export class PlyRoom extends TableFrame<OwnSheet> {
  static override styles = [...roomStyles, setupStyles];
  static override properties: PropertyDeclarations = { server: { attribute: false } };

  declare tableId: string;
  declare server: Server | null;

  private visit: Visit | undefined;
  private steward: Steward | undefined;
  private trouble: ErrorInfo | null = null;
  private complaint = '';
  private tabTitle = '';
  private linesRead = 0;
  private hasWaited = false;
  private isMovingOn = false;
  /** A change of language enters the table anew. */
  private returnsToSettings = false;
  /** An offer of the person's own whose end needs no word. */
  private settled: OfferKind | undefined;
  private timer: number | undefined;

  protected override firstUpdated(): void {
    void this.enter();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    const { ticket, news } = this.visit ?? {};
    if (ticket?.quick && news?.phase === 'waiting') writeTicket(this.tableId, null);
    this.leave();
  }

  protected override focusMain(): void {
    super.focusMain();
    this.renderRoot.querySelector<HTMLElement>('.lobby .sheet')?.focus({ preventScroll: true });
  }

  protected override languageChanged(): void {
    this.returnsToSettings = this.sheets.current === 'settings';
    void this.enter();
  }

  private leave(): void {
    clearTimeout(this.timer);
    this.visit?.leave();
    this.visit = this.steward = undefined;
    this.sheets.current = null;
  }

  private async enter(): Promise<void> {
    this.leave();
    this.requestUpdate();
    try {
      const record = await readTable(this.tableId);
      const [game, runtime] = await Promise.all([
        loadGame(record.game, this.language),
        loadRuntime(record.game),
      ]);
      if (!this.isConnected || this.visit) return;
      this.trouble = null;
      const table = withTranslatedNames(game.texts, record.table);
      this.visit = new Visit(this.tableId, { ...record, table }, game, runtime, {
        changed: () => this.refresh(),
        tableChanged: (before) => this.onTable(before),
        entered: (entry) => this.onEntry(entry),
        said: (line) => this.onLine(line),
        refused: (error) => this.complain(error),
        lostTrack: () => void this.enter(),
      });
    } catch (thrown) {
      this.fail(errorInfoOf(thrown));
    }
  }

  private fail(error: ErrorInfo): void {
    this.leave();
    this.trouble = error;
    if (error.code === 'no_such_table') writeTicket(this.tableId, null);
    if (PASSING.includes(error.code) && this.isConnected) {
      this.timer = window.setTimeout(() => void this.enter(), RETRY_MS);
    }
    this.requestUpdate();
  }

  private ask(request: Request): boolean {
    this.complaint = '';
    if (request.type === 'decline') this.settled = request.kind;
    try {
      this.visit?.ask(request);
      return true;
    } catch (thrown) {
      this.complain(errorInfoOf(thrown));
      return false;
    }
  }

  private complain(error: ErrorInfo): void {
    const { visit } = this;
    if (!visit) return;
    if (visit.seat === undefined) {
      this.fail(error);
      return;
    }
    this.complaint = visit.game.texts.explain(error);
    playSound('refuse');
    this.tableView?.notify({ text: this.complaint });
    this.requestUpdate();
  }

  /** Shows the visit as it is, and again when the next wait for an absent person or an opponent ends. */
  private refresh(): void {
    const { visit } = this;
    if (!visit) return;
    const { table, news, now } = visit;
    if (table && !this.steward)
      void this.begin({ table, tally: news.earlier, save: () => visit.save() });
    this.requestUpdate();
    this.tableView?.refresh();

    const ends = news.seats.flatMap(({ cover_at = 0, claim_at = 0 }) => [cover_at, claim_at]);
    const next = Math.min(...ends.filter((end) => end > now), now + 3_600_000);
    clearTimeout(this.timer);
    this.timer = window.setTimeout(() => this.refresh(), next - now + 50);
  }

  private async begin(steward: Steward): Promise<void> {
    this.steward = steward;
    this.sheets.current = null;
    await this.updatedView();
    this.focusMain();
    if (this.returnsToSettings) this.sheets.open('settings');
    this.returnsToSettings = false;
  }

  private onTable(before: TableNews): void {
    const { visit } = this;
    if (!visit) return;
    const { news, ticket, seat } = visit;
    const narrator = lobbyNarrator(visit);
    const { t } = narrator;
    this.announcer.say(...arrivals(narrator, before, news), ...newWatchers(narrator, before, news));
    if (before.phase === 'waiting' && news.phase === 'playing') {
      this.announcer.say(t('ui.lobby.started'));
      playSound('gain');
    }
    const lapsed = lapsedOffer(narrator, before, news);
    if (lapsed && lapsed !== this.settled)
      this.tableView?.notify({ text: t(`ui.offer.${lapsed}.refused`) });
    this.settled = undefined;

    if (before === visit.record.table) void this.arrive();
    else if (news.next !== undefined && before.next === undefined && seat !== null)
      this.goTo(news.next);
    // Somebody else was quicker.
    if (ticket?.quick && seat === null) void this.seekAgain(ticket.quick);
    else if (news.phase === 'expired' && !visit.table)
      this.fail({ code: 'table_expired', values: {} });
  }

  private async arrive(): Promise<void> {
    window.setTimeout(() => {
      this.hasWaited = true;
      this.requestUpdate();
    }, QUICK_WAIT_MS);
    this.requestUpdate();
    await this.updateComplete;
    this.focusMain();
  }

  private async seekAgain(wanted: NewTable): Promise<void> {
    if (this.isMovingOn) return;
    this.isMovingOn = true;
    writeTicket(this.tableId, null);
    this.leave();
    try {
      const id = await seekQuickMatch(wanted);
      if (this.isConnected) location.replace(address({ page: 'table', id }));
    } catch (thrown) {
      this.fail(errorInfoOf(thrown));
    }
  }

  private goTo(id: string): void {
    const ticket = this.visit?.ticket;
    location.assign(address({ page: 'table', id: ticket ? followToRematch(ticket, id) : id }));
  }

  private onEntry(entry: EntryNews): void {
    const text = this.visit && tidingsOfEntry(lobbyNarrator(this.visit), entry);
    if (isTakeBack(entry)) this.settled = 'take_back';
    if (text) this.tableView?.notify({ text });
  }

  private get isChatInView(): boolean {
    return [...this.renderRoot.querySelectorAll<HTMLElement>('ply-chat')].some(
      ({ offsetParent }) => offsetParent,
    );
  }

  private onLine(line: ChatLine): void {
    const { visit } = this;
    if (!visit) return;
    const narrator = lobbyNarrator(visit);
    const text = narrator.t('ui.chat.line', {
      name: narrator.name(line.seat),
      text: wordsOf(narrator, line),
    });
    const isSeen = this.isChatInView || line.seat === visit.seat;
    if (isSeen) {
      this.linesRead = line.number;
      this.announcer.say(text);
    } else this.tableView?.notify({ text: text.replace(/(?<=^.{70}).{3,}/su, '…') });
  }

  protected override updated(): void {
    const { visit } = this;
    if (!visit) return;
    const { t } = visit.game.texts;
    const isOwnTurn =
      visit.news.phase === 'playing' &&
      visit.table &&
      seatsToAct(visit.table.snapshot).some((seat) => seat === visit.seat);
    const title = isOwnTurn ? t('ui.online.title.turn', { game: t('name') }) : t('name');
    if (title !== this.tabTitle) this.emit('ply-title', (this.tabTitle = title));
  }

  protected override render(): TemplateResult {
    const { visit, trouble, sheets } = this;
    const texts = visit?.game.texts ?? this.shellTexts;
    if (trouble) {
      const retry = PASSING.includes(trouble.code) ? () => void this.enter() : undefined;
      const title = texts.t('ui.online.trouble');
      return this.renderFrame(
        texts,
        troubleCard(texts, title, texts.explain(trouble), { retry, home: HOME }),
      );
    }
    if (!visit || (visit.seat === undefined && !visit.isCutOff))
      return this.renderFrame(texts, nothing);
    const content = sheets.current && this.sheetContent(sheets.current, visit);
    const sheet = content ? sheets.render(content, texts.t, () => sheets.close()) : nothing;
    return this.renderFrame(texts, html`${this.renderMain(visit)} ${sheet}`);
  }

  private renderMain(visit: Visit): TemplateResult {
    const { steward, sheets } = this;
    const ask = (request: Request) => void this.ask(request);
    if (!steward) {
      return lobbyCard({
        visit,
        ask,
        share: this.share(visit),
        complaint: this.complaint,
        hasWaited: this.hasWaited,
        isCovered: sheets.current !== null,
        showRules: () => sheets.open('rules'),
      });
    }
    if (sheets.current === 'chat' || this.isChatInView)
      this.linesRead = visit.chat.at(-1)?.number ?? 0;
    else this.complaint = '';
    const controls = new OnlineControls(visit, steward.table, {
      ask,
      open: (sheet) => sheets.open(sheet),
      goTo: (id) => this.goTo(id),
      chat: () => html`<div class="side-chat paper">${this.chat(visit)}</div>`,
      unreadLines: visit.chat.filter(({ number }) => number > this.linesRead).length,
    });
    return this.renderTable(visit.game, steward, controls);
  }

  private share({ id, news, game }: Visit): TemplateResult {
    return html`<ply-share
      .tableId=${id}
      .code=${news.code}
      .t=${game.texts.t}
      .server=${this.server}
    ></ply-share>`;
  }

  private chat(visit: Visit, complaint?: string): TemplateResult {
    return html`<ply-chat
      .narrator=${lobbyNarrator(visit)}
      .lines=${visit.chat}
      .mode=${visit.news.chat}
      .complaint=${complaint}
      .ask=${(request: Request) => this.ask(request)}
    ></ply-chat>`;
  }

  private sheetContent(name: CommonSheet | OwnSheet, visit: Visit): SheetContent | null {
    const { game, table } = visit;
    const { t } = game.texts;
    const { sheets } = this;
    if (name === 'rules') return this.rulesSheet(game, visit.opening.setup.options);
    if (!table) return null;
    switch (name) {
      case 'board':
        return this.boardSheet;
      case 'settings':
        return this.settingsSheet(game, false);
      case 'share':
        return { title: t('ui.share'), body: this.share(visit) };
      case 'chat':
        return { title: t('ui.chat'), body: this.chat(visit, this.complaint) };
      case 'summary':
        return { title: t('ui.summary'), body: onlineSummary(visit, table), isReading: true };
      case 'menu': {
        const body = onlineMenu(visit, table, {
          view: this.tableView,
          open: (sheet) => sheets.open(sheet),
          close: () => sheets.close(),
          ask: (request) => void this.ask(request),
        });
        return { title: t('name'), body };
      }
    }
  }
}

define('ply-room', PlyRoom);
