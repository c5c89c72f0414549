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
  type SeriesScore,
  type Step,
} from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import type { Game } from '../kit/games';
import type { Board, BoardHost } from '../kit/board';
import { seatIcon } from '../kit/game-ui';
import { define, LightElement } from '../kit/light-element';
import { playSound } from '../sound/effects';
import { gamesOf } from '../storage/game-stores';
import { settings } from '../storage/settings';
import type { ClientTable } from '../table/table';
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
import { TextFitter } from './text-fitter';

const NOTICE_MS = 4000;
const NOTICE_WITH_BUTTON_MS = 9000;
const NO_SCORE: SeriesScore = { wins: [], draws: 0 };

/** A table and its context. When the view gets a new session, it shows a new game. */
export interface Session {
  readonly table: ClientTable;
  /** The score of the rounds before this game. */
  readonly earlierScore?: SeriesScore;
  /** The moves that the game was set up with. */
  readonly opening?: string;
  /** The seats from whose side the board is shown, if they are not `table.own`. */
  readonly seenBy?: readonly Seat[];
  /** True if the page gets no `ply-move` or `ply-end` events, as in analysis. */
  readonly isSilent?: boolean;
  /** Called after every change of the match. */
  save?(): void;
}

/** The coach's card and board marks for one position. */
export interface Coaching {
  card: TemplateResult;
  marks: Mark[];
}

/** The parts of the screen that differ between a local game, an online game and analysis. */
export interface Controls {
  /** Returns the status line, given the one that follows from the match alone. */
  amend(status: Status, playback: Playback): Status;
  tools(): Tool[];
  /** The text that a seat's card shows in place of its role. */
  seatNote?(seat: Seat): string | undefined;
  presenceOf?(seat: Seat): 'here' | 'away' | 'covered' | undefined;
  /** Content to show below the move list. */
  extra?(): TemplateResult;
  /** `position` is the one on the board, or null while a step is being shown. */
  coaching?(position: Position | null): Coaching | undefined;
  /** Takes back the steps after `plies`. With this method, moves may be made in earlier positions. */
  branchAt?(plies: number): void;
}

/** What the view needs of the mode that shows it. */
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
    session: { attribute: false },
    isPaused: { attribute: false },
  };

  declare game: Game;
  declare session: Session;
  /** True while bots and local clocks have to wait, as when a sheet is open. */
  declare isPaused: boolean;
  declare host: TableHost;

  private board!: Board;
  private narrator!: Narrator;
  private playback: Playback | undefined;
  /** The last detail that was announced because of `Status.isAnnounced`. */
  private announcedDetail = '';
  /** The score of the series with this game's result, if it has one. */
  private finalScore: SeriesScore | undefined;
  private notice: Notice | null = null;
  private noticeTimer: number | undefined;
  private savingProblem: string | undefined;
  private stopWatchingSaves: (() => void) | undefined;

  constructor() {
    super();
    new TextFitter(this, '.headline, .who > *, .toolbar .label');
  }

  private get table(): ClientTable {
    return this.session.table;
  }

  /** The plies of the position on the board, or undefined if that is the live position. */
  get earlierPlies(): number | undefined {
    return this.playback?.earlier?.plies;
  }

  focusBoard(): void {
    if (this.hasUpdated) this.board.focus({ preventScroll: true });
  }

  notify(notice: Notice | null): void {
    clearTimeout(this.noticeTimer);
    this.notice = notice;
    this.requestUpdate();
    if (!notice) return;
    const label = notice.button?.label;
    this.host.announcer.say(
      notice.text,
      label ? this.narrator.t('ui.notice.offer', { label }) : '',
    );
    const duration = notice.button
      ? NOTICE_WITH_BUTTON_MS
      : Math.max(NOTICE_MS, notice.text.length * 80);
    this.noticeTimer = window.setTimeout(() => this.notify(null), duration);
  }

  /** Makes a change at the table, or shows why it is refused and returns false. */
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

  /** Renders again, after a change in something that the controls show. */
  refresh(): void {
    if (this.playback) this.announceIfChanged(this.playback);
    this.requestUpdate();
  }

  /** Pauses the table until the next render, which restarts automatic play with the new settings. */
  settingsChanged(): void {
    this.table.setPaused(true);
    this.requestUpdate();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.stopWatchingSaves = gamesOf().watch(() => {
      if (gamesOf().savingProblem !== this.savingProblem) this.requestUpdate();
    });
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.stopWatchingSaves?.();
    clearTimeout(this.noticeTimer);
    this.playback?.stop();
  }

  protected override shouldUpdate(): boolean {
    return this.isConnected;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated) this.board = this.makeBoard();
    if (changed.has('session') || changed.has('game')) {
      this.narrator = new Narrator(
        this.game.texts,
        this.table.setup,
        this.table.own,
        this.session.seenBy,
      );
    }
    const playback = changed.has('session') || !this.playback ? this.openSession() : this.playback;
    this.table.setPaused(this.isPaused || playback.earlier !== null);
    this.board.narrator = this.narrator;
    this.board.showsMoveNumbers = settings().moveNumbers;
    this.board.steps = this.table.steps;
    this.board.position = playback.position;
    const earlierActors =
      playback.earlier && this.host.controls.branchAt ? seatsToAct(playback.earlier) : [];
    this.board.actors = playback.isLive ? this.table.actors : earlierActors;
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

  private openSession(): Playback {
    const { session, table } = this;
    this.playback?.stop();
    this.board.reset();
    this.notice = null;
    const playback = new Playback(table, this.board, {
      redraw: async () => {
        this.requestUpdate();
        await this.updateComplete;
        await this.board.updateComplete;
      },
      onStepStart: (step) => this.announceStep(step),
      onCaughtUp: () => this.announceTurn(playback),
      onResultShown: () => this.announceResult(playback),
    });
    this.playback = playback;
    const emit: TableHost['emit'] = session.isSilent ? () => undefined : this.host.emit;
    const updateScore = () => {
      const { result } = table.snapshot;
      this.finalScore = result
        ? table.seriesScore(session.earlierScore, session.opening)
        : undefined;
    };
    const onChange = () => {
      session.save?.();
      updateScore();
    };
    updateScore();
    table.open({
      onStep: (step, snapshot) => {
        onChange();
        this.requestUpdate();
        // The page's listeners run later, so that they never see the table in the middle of a change.
        queueMicrotask(() => {
          emit('ply-move', { seat: step.actor, move: step.move });
          if (snapshot.result) emit('ply-end', snapshot.result);
        });
        return playback.show(step, snapshot);
      },
      onJump: () => {
        onChange();
        playback.jump();
        const { result } = table.snapshot;
        if (!result) this.announceTurn(playback);
        else {
          this.announceResult(playback);
          queueMicrotask(() => emit('ply-end', result));
        }
      },
      onClockChange: () => this.requestUpdate(),
      onConfirm: () => {
        updateScore();
        this.requestUpdate();
        if (playback.isLive) this.announceTurn(playback);
      },
      onError: (error) => this.notify({ text: this.game.texts.explain(error) }),
    });
    this.announceTurn(playback);
    return playback;
  }

  /** Plays for `actor`, or else for the first one who may act. Returns true if the move was made. */
  play(move: string, actor?: Actor): boolean {
    const { playback, table } = this;
    if (playback?.earlier) this.host.controls.branchAt?.(playback.earlier.plies);
    if (playback?.earlier) playback.jump();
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

  private announceIfChanged(playback: Playback): void {
    const { isAnnounced, detail, buttons } = this.status(playback);
    const label = buttons?.[0]?.label;
    if (isAnnounced && detail !== this.announcedDetail) {
      this.announceStatus(playback, label && this.narrator.t('ui.notice.offer', { label }));
    }
    this.announcedDetail = isAnnounced ? detail : '';
  }

  private announceTurn(playback: Playback): void {
    this.announceIfChanged(playback);
    if (this.table.actors.length === 0) return;
    this.announceStatus(playback, this.game.ui.spokenChoices?.(playback.position, this.narrator));
  }

  private announceResult(playback: Playback): void {
    const { result } = playback.live;
    if (!result) return;
    const winner = winnerOf(result);
    const { you } = this.narrator;
    const label = this.status(playback).buttons?.[0]?.label;
    if (isDraw(result)) playSound('draw');
    else if (winner !== null && (you === null || you === winner)) playSound('win');
    else if (!isAborted(result)) playSound('lose');
    this.announceStatus(playback, label && this.narrator.t('ui.notice.offer', { label }));
  }

  /** Shows the position after `plies` steps. */
  lookAt(plies: number): void {
    const { playback } = this;
    if (!playback || (playback.isLive && plies >= playback.live.plies)) return;
    playback.jump(plies);
    const step = this.table.steps[playback.position.plies - 1];
    if (step && playback.earlier) this.announceStep(step);
    this.announceStatus(playback);
  }

  protected override update(changed: PropertyValues): void {
    // If the render removes the focused button, the focus moves to the board.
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
    const { position, earlier, live } = playback;
    const mark = status.seat === null ? null : seatIcon(ui, narrator, position.view, status.seat);
    const seriesScore =
      (playback.isResultShown ? this.finalScore : undefined) ??
      this.session.earlierScore ??
      NO_SCORE;
    // During the game the clocks stay live. After it, they follow the position on the board.
    const earlierClocks = live.result ? earlier?.clocks : undefined;
    const clocks =
      earlierClocks?.map(({ left_ms: left }) => ({ left, isRunning: false })) ?? table.clocks;
    const problem = (this.savingProblem = gamesOf().savingProblem);
    const coaching = controls.coaching?.(playback.isLive || earlier ? position : null);
    const marks = coaching?.marks.length
      ? html`<ply-marks .board=${this.board} .marks=${coaching.marks}></ply-marks>`
      : nothing;
    return html`<div class="stage">${this.board}${marks}</div>
      <div class="panel">
        ${statusLine(narrator.t, status, mark, this.notice)}
        ${playerCards({ ui, narrator, position, highlighted: status.seat, seriesScore, clocks, controls })}
        ${coaching?.card}
        <ply-moves
          .ui=${game.ui}
          .narrator=${narrator}
          .steps=${table.steps}
          .played=${playback.live.plies}
          .shown=${playback.position.plies}
          .showPly=${(plies: number) => this.lookAt(plies)}
        ></ply-moves>
        ${controls.extra?.()} ${toolbar(controls.tools())}
        ${problem ? html`<p class="footnote" role="status">${narrator.t(`ui.unsaved.${problem}`)}</p>` : nothing}
      </div>`;
  }
}

define('ply-table', TableView);
