import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {
  isAborted,
  isDraw,
  seatsToAct,
  winnerOf,
  type Position,
  type Actor,
  type Seat,
  type Step,
} from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import type { Game } from '../kit/games';
import type { Board, BoardHost } from '../kit/board';
import { seatIcon } from '../kit/game-ui';
import { define, LightElement } from '../kit/light-element';
import { playSound } from '../sound/effects';
import { tallyAfter, type Tally } from '../storage/saves';
import { settings } from '../storage/settings';
import { store } from '../storage/store';
import type { Table } from '../table/table';
import { Narrator } from '../texts/narrator';
import type { Announcer } from './announcer';
import './marks';
import type { Mark } from './marks';
import './move-list';
import { statusLine, toolbar, type Notice, type Tool } from './panel';
import { Playback } from './playback';
import { playerStyles } from './player-styles';
import { playerCards } from './players';
import { statusOf, type Status } from './status';
import { tableStyles } from './table-styles';

const NOTICE_MS = 4000;
const OFFER_MS = 9000;

/** Whoever looks after a table. A new one begins a new game on the screen. */
export interface Steward {
  readonly table: Table;
  /** Of the earlier rounds. */
  readonly tally: Tally;
  /** Whose side the board is seen from, where that is not the table's own people's. */
  readonly seenBy?: readonly Seat[];
  /** Its moves are not those of a game, and the page is not told of them. */
  readonly isTrial?: boolean;
  /** The match has changed. */
  save(): void;
}

/** What the coach has to show of a position. */
export interface Coaching {
  card: TemplateResult;
  marks: Mark[];
}

/** What differs on the screen between a game in this page, one online, and a study. */
export interface Controls {
  amend(status: Status, playback: Playback): Status;
  tools(): Tool[];
  /** What a seat's card says in place of its role. */
  remarkOn(seat: Seat): string | undefined;
  presenceOf?(seat: Seat): 'here' | 'away' | 'covered' | undefined;
  /** Goes below the moves. */
  extra?(): TemplateResult;
  /** `position` is the one on the board, or null while a step is being shown. */
  coaching?(position: Position | null): Coaching | undefined;
  /** Where a move may be made in an earlier position: drops what came after that. */
  branchAt?(plies: number): void;
}

/** What the table needs of the element round it. */
export interface TableHost extends Pick<BoardHost<unknown>, 'openSheet' | 'closeSheet'> {
  controls: Controls;
  announcer: Announcer;
  emit: (type: string, detail: unknown) => void;
}

/** A game in play: the board, and beside it the players, the status, the moves and the buttons. */
export class TableView extends LightElement {
  static override styles = [tableStyles, playerStyles];
  static override properties: PropertyDeclarations = {
    game: { attribute: false },
    steward: { attribute: false },
    isCovered: { attribute: false },
  };

  declare game: Game;
  declare steward: Steward;
  /** A sheet lies over the table, so the computer waits. */
  declare isCovered: boolean;
  declare host: TableHost;

  private board!: Board;
  private narrator!: Narrator;
  private playback: Playback | undefined;
  /** What a screen reader was last told unasked. */
  private news = '';
  private notice: Notice | null = null;
  private noticeTimer: number | undefined;

  private get table(): Table {
    return this.steward.table;
  }

  /** Of the position on the board, if that is an earlier one. */
  get reviewedPlies(): number | undefined {
    return this.playback?.reviewed?.plies;
  }

  focusBoard(): void {
    if (this.hasUpdated) this.board.focus({ preventScroll: true });
  }

  notify(notice: Notice | null): void {
    clearTimeout(this.noticeTimer);
    this.notice = notice;
    this.requestUpdate();
    if (!notice) return;
    const label = notice.offer?.label;
    this.host.announcer.say(
      notice.text,
      label ? this.narrator.t('ui.notice.offer', { label }) : '',
    );
    const lasts = notice.offer ? OFFER_MS : Math.max(NOTICE_MS, notice.text.length * 80);
    this.noticeTimer = window.setTimeout(() => this.notify(null), lasts);
  }

  /** Makes a change at the table, or says why it cannot be made. */
  attempt(change: () => void): boolean {
    try {
      this.notify(null);
      change();
      return true;
    } catch (thrown) {
      playSound('refuse');
      this.notify({ text: this.game.texts.explain(errorInfoOf(thrown)) });
      return false;
    }
  }

  /** Something that the controls show has changed. */
  refresh(): void {
    if (this.playback) this.announceNews(this.playback);
    this.requestUpdate();
  }

  /** Lets the table think again, after a setting that it follows has changed. */
  settingsChanged(): void {
    this.table.hold(true);
    this.requestUpdate();
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.noticeTimer);
    this.playback?.stop();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.board = this.makeBoard();
    if (changed.has('steward') || changed.has('game')) {
      this.narrator = new Narrator(
        this.game.texts,
        this.table.setup,
        this.table.own,
        this.steward.seenBy,
      );
    }
    const playback = changed.has('steward') || !this.playback ? this.sitDown() : this.playback;
    this.table.hold(this.isCovered || playback.reviewed !== null);
    this.board.narrator = this.narrator;
    this.board.showsMoveNumbers = settings().moveNumbers;
    this.board.steps = this.table.steps;
    this.board.position = playback.position;
    const branchers =
      playback.reviewed && this.host.controls.branchAt ? seatsToAct(playback.reviewed) : [];
    this.board.actors = playback.isLive ? this.table.actors : branchers;
    this.board.ariaLabel = this.narrator.t('ui.board', { game: this.narrator.t('name') });
  }

  private makeBoard(): Board {
    const board = new this.game.ui.board();
    board.tabIndex = -1;
    board.role = 'group';
    board.play = (move, actor) => this.play(move, actor);
    board.host = {
      preview: (move) => {
        try {
          return this.table.preview(this.table.actors[0] ?? 'chance', move);
        } catch (thrown) {
          return errorInfoOf(thrown);
        }
      },
      announce: (text) => this.host.announcer.say(text),
      explain: (text) => this.notify({ text }),
      openSheet: (content) => this.host.openSheet(content),
      closeSheet: () => this.host.closeSheet(),
    };
    return board;
  }

  private sitDown(): Playback {
    const { steward, table } = this;
    this.playback?.stop();
    this.board.reset();
    this.notice = null;
    const playback = new Playback(table, this.board, {
      redraw: async () => {
        this.requestUpdate();
        await this.updateComplete;
        await this.board.updateComplete;
      },
      stepBegins: (step) => this.announceStep(step),
      caughtUp: () => this.announceTurn(playback),
      resultAppears: () => this.announceResult(playback),
    });
    this.playback = playback;
    const emit: TableHost['emit'] = steward.isTrial ? () => undefined : this.host.emit;
    table.open({
      stepped: (step, snapshot) => {
        steward.save();
        this.requestUpdate();
        // The page's listeners run later, so that they find the table at rest.
        queueMicrotask(() => {
          emit('ply-move', { seat: step.actor, move: step.move });
          if (snapshot.result) emit('ply-end', snapshot.result);
        });
        return playback.show(step, snapshot);
      },
      jumped: () => {
        steward.save();
        playback.jump();
        const { result } = table.snapshot;
        if (!result) this.announceTurn(playback);
        else {
          this.announceResult(playback);
          queueMicrotask(() => emit('ply-end', result));
        }
      },
      clocked: () => this.requestUpdate(),
      confirmed: () => {
        this.requestUpdate();
        if (playback.isLive) this.announceTurn(playback);
      },
      failed: (error) => this.notify({ text: this.game.texts.explain(error) }),
    });
    this.announceTurn(playback);
    return playback;
  }

  /** For whoever is to act, unless told otherwise. Says whether the move was made. */
  play(move: string, actor?: Actor): boolean {
    const { playback, table } = this;
    if (playback?.reviewed) this.host.controls.branchAt?.(playback.reviewed.plies);
    if (playback?.reviewed) playback.jump();
    else if (playback?.isLive && table.actors[0] !== undefined) {
      const acting = actor ?? table.actors[0];
      return table.actors.includes(acting) && this.attempt(() => table.play(acting, move));
    }
    return false;
  }

  private status(playback: Playback): Status {
    const play = (move: string) => this.play(move);
    const plain = statusOf(this.table, playback, this.game.ui, this.narrator, play);
    return this.host.controls.amend(plain, playback);
  }

  private announceStep({ events }: Step): void {
    this.host.announcer.say(...events.map((event) => this.narrator.event(event)));
  }

  private announceStatus(playback: Playback, more = ''): void {
    const { headline, detail } = this.status(playback);
    this.host.announcer.say(this.narrator.t('ui.status.spoken', { headline, detail }), more);
  }

  private announceNews(playback: Playback): void {
    const { isNews, detail, offers } = this.status(playback);
    const label = offers?.[0]?.label;
    if (isNews && detail !== this.news) {
      this.announceStatus(playback, label && this.narrator.t('ui.notice.offer', { label }));
    }
    this.news = isNews ? detail : '';
  }

  private announceTurn(playback: Playback): void {
    this.announceNews(playback);
    if (this.table.actors.length === 0) return;
    this.announceStatus(playback, this.game.ui.spokenChoices?.(playback.position, this.narrator));
  }

  private announceResult(playback: Playback): void {
    const { result } = playback.live;
    if (!result) return;
    const winner = winnerOf(result);
    const { you } = this.narrator;
    const label = this.status(playback).offers?.[0]?.label;
    if (isDraw(result)) playSound('draw');
    else if (winner !== null && (you === null || you === winner)) playSound('win');
    else if (!isAborted(result)) playSound('lose');
    this.announceStatus(playback, label && this.narrator.t('ui.notice.offer', { label }));
  }

  /** Shows the position after so many steps. */
  lookAt(plies: number): void {
    const { playback } = this;
    if (!playback || (playback.isLive && plies >= playback.live.plies)) return;
    playback.jump(plies);
    const step = this.table.steps[playback.position.plies - 1];
    if (step && playback.reviewed) this.announceStep(step);
    this.announceStatus(playback);
  }

  protected override update(changed: PropertyValues): void {
    // A button that has the focus may be about to go, and the focus must not go with it.
    const hadFocus = this.hasFocus;
    super.update(changed);
    if (hadFocus && !this.contains(this.focused)) this.focusBoard();
  }

  protected override render(): TemplateResult | typeof nothing {
    const { playback, narrator, table, game } = this;
    if (!playback) return nothing;
    const status = this.status(playback);
    const { ui } = game;
    const { controls } = this.host;
    const { position, reviewed, live } = playback;
    const mark = status.seat === null ? null : seatIcon(ui, narrator, position.view, status.seat);
    const tally = tallyAfter(this.steward.tally, playback.isResultShown ? live.result : null);
    // Only a game that is over has time for the clocks of an earlier position.
    const earlierClocks = live.result ? reviewed?.clocks : undefined;
    const clocks =
      earlierClocks?.map(({ left_ms: left }) => ({ left, isRunning: false })) ?? table.clocks;
    const coaching = controls.coaching?.(playback.isLive || reviewed ? position : null);
    const marks = coaching?.marks.length
      ? html`<ply-marks .board=${this.board} .marks=${coaching.marks}></ply-marks>`
      : nothing;
    return html`<div class="stage">${this.board}${marks}</div>
      <div class="panel">
        ${statusLine(status, mark, this.notice)}
        ${playerCards({ ui, narrator, position, marked: status.seat, tally, clocks, controls })}
        ${coaching?.card}
        <ply-moves
          .ui=${game.ui}
          .narrator=${narrator}
          .steps=${table.steps}
          .played=${playback.live.plies}
          .shown=${playback.position.plies}
          .review=${(plies: number) => this.lookAt(plies)}
        ></ply-moves>
        ${controls.extra?.()} ${toolbar(controls.tools())}
        ${store.isDurable ? nothing : html`<p class="footnote">${narrator.t('ui.unsaved')}</p>`}
      </div>`;
  }
}

define('ply-table', TableView);
