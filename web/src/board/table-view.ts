import { nothing, type PropertyDeclarations, type PropertyValues, type TemplateResult } from 'lit';
import { type Actor, type SeriesScore } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import type { Game } from '../kit/games';
import type { Board } from '../kit/board';
import { define, LightElement } from '../kit/light-element';
import type { MenuItem } from '../sheets/game-sheets';
import { playSound } from '../sound/effects';
import { gamesOf } from '../storage/game-stores';
import { settings } from '../storage/settings';
import type { ClientTable } from '../table/table';
import { Narrator } from '../texts/narrator';
import { Avatars } from './avatars';
import { BoardInput } from './board-input';
import type { Session, TableHost } from './controls';
import { endingStyles } from './ending';
import { faceToFaceItems, isFaceToFace, nearSeatOf } from './face-to-face';
import { eveningScore } from './evening-score';
import type { Notice, Tool } from './panel';
import { panelStyles } from './panel-styles';
import { Playback } from './playback';
import { playerStyles } from './player-styles';
import { Reactions } from './reactions';
import { Premove } from './premove';
import { refusalNotice, waitNotice } from './refusals';
import { shapeStyles } from './shapes';
import { statusOf, type Status } from './status';
import { TableAnnouncer } from './table-announcer';
import { tableLayout } from './table-layout';
import { tableTemplate } from './table-template';
import { TextFitter } from './text-fitter';

const NOTICE_MS = 4000;
const NOTICE_WITH_BUTTON_MS = 9000;
const NO_SCORE: SeriesScore = { wins: [], draws: 0 };

/** A game in play: the board, and round it the players, the status, the moves and the buttons. */
export class TableView extends LightElement {
  static override styles = [
    tableLayout,
    ...panelStyles,
    ...playerStyles,
    endingStyles,
    shapeStyles,
  ];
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

  narrator!: Narrator;
  announcer!: TableAnnouncer;

  private board!: Board;
  private playback: Playback | undefined;
  /** An analysis has none. */
  private reactions: Reactions | undefined;
  private avatars!: Avatars;
  private readonly input = new BoardInput(this);
  private wantsMoves = false;
  /** True if somebody at this screen has just won. */
  private isCelebrating = false;
  /** The score of the series with this game's result, if it has one. */
  private finalScore: SeriesScore | undefined;
  private notice: Notice | null = null;
  private noticeTimer: number | undefined;
  private savingProblem: string | undefined;
  private stopWatchingSaves: (() => void) | undefined;

  constructor() {
    super();
    new TextFitter(this, '.headline, .far-status b, .who > *, .toolbar .label');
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

  get canDraw(): boolean {
    return this.input.shapes.isPossible;
  }

  /** Makes every press on a square draw, until the person is done. */
  startDrawing(): void {
    this.input.shapes.setPen(true);
    this.focusBoard();
  }

  /** The menu's items for this screen: the tools that a small table hides, and the board's own. */
  menuItems(): MenuItem[] {
    const { t } = this.narrator;
    const minor = this.host.controls.tools().flatMap(({ icon, label, use, isMinor, isDisabled }) =>
      // Every menu has the rules.
      isMinor && !isDisabled && icon !== 'rules' && typeof use !== 'string'
        ? [{ icon, label, use }]
        : [],
    );
    return [
      ...minor,
      ...(this.host.controls.menuItems?.() ?? []),
      ...this.board.commands,
      ...this.input.menuItems(),
      ...faceToFaceItems(t, this.session),
    ];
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
      this.notify(refusalNotice(errorInfoOf(thrown), this.narrator));
      return false;
    }
  }

  /** Renders again, after a change in something that the controls show. */
  refresh(): void {
    if (this.playback) this.announcer.changedStatus();
    this.updateScore();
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
    this.reactions?.close();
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
      this.avatars = new Avatars(this.narrator, (seat) => this.host.controls.portraitOf?.(seat));
    }
    const playback = changed.has('session') || !this.playback ? this.openSession() : this.playback;
    this.react(playback);
    this.table.setPaused(this.isPaused || playback.earlier !== null);
    this.board.narrator = this.narrator;
    this.board.showsMoveNumbers = settings().moveNumbers;
    this.board.steps = this.table.steps;
    if (this.notice?.isForThisTurn && this.board.position.plies !== playback.position.plies)
      this.notice = null;
    this.board.position = playback.position;
    this.board.actors = playback.isLive ? this.table.actors : [];
    this.board.premover = playback.earlier ? null : this.input.premover;
    this.board.isFaceToFace = isFaceToFace(this.session);
    // An analysis is seen from the same side as its game.
    if (!this.session.seenBy) this.board.nearSeat = this.narrator.you ?? nearSeatOf(this.session);
    this.board.ariaLabel = this.narrator.t('ui.board', { game: this.narrator.t('name') });
    const { aspect, tray } = this.board.shape;
    this.style.setProperty('--_aspect', String(aspect));
    this.style.setProperty('--_tray', `${tray}px`);
    this.classList.toggle('face-to-face', this.board.isFaceToFace);
    this.classList.toggle('shows-moves', this.showsMoves);
    this.classList.toggle('studying', this.host.controls.moves !== undefined);
    this.input.shapes.squareAttribute = this.board.squareAttribute;
    this.input.shapes.keep = this.host.controls.drawShape;
    this.classList.toggle('drawing', this.input.shapes.isPenOn);
  }

  private react(playback: Playback): void {
    this.host.announcer.say(this.reactions?.follow(playback, this.narrator) ?? '');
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
      explainRefusal: (move) => {
        const answer = this.playback?.isLive ? board.host.preview(move) : undefined;
        if (answer && 'code' in answer) this.notify(refusalNotice(answer, this.narrator));
      },
      announce: (text) => this.host.announcer.say(text),
      explain: (text) => this.notify({ text }),
      openSheet: (content) => this.host.openSheet(content),
      closeSheet: () => this.host.closeSheet(),
      layOut: () => this.requestUpdate(),
      seatElement: (seat) => this.querySelector(`.player[data-seat="${seat}"]`),
    };
    return board;
  }

  private openSession(): Playback {
    const { session, table } = this;
    this.playback?.stop();
    this.board.reset();
    this.notice = null;
    this.isCelebrating = false;
    this.input.startGame(new Premove(table, this.board, this.game.info.chance));
    const playback: Playback = new Playback(table, this.board, {
      redraw: async () => {
        this.requestUpdate();
        await this.updateComplete;
        await this.board.updateComplete;
      },
      onStepStart: (step) => announcer.step(step),
      onCaughtUp: () => announcer.turn(),
      onResultShown: () => {
        if (session.isSilent) announcer.status();
        else {
          this.input.shapes.setPen(false);
          this.isCelebrating = announcer.result();
        }
        this.requestUpdate();
      },
    });
    const announcer = (this.announcer = new TableAnnouncer(table, playback, {
      ui: this.game.ui,
      say: (...parts) => this.host.announcer.say(...parts),
      narrator: () => this.narrator,
      status: () => this.status(playback),
    }));
    this.playback = playback;
    this.reactions?.close();
    this.reactions = session.isSilent
      ? undefined
      : new Reactions(table, () => this.requestUpdate());
    // A greeting is announced before the turn.
    this.react(playback);
    const emit: TableHost['emit'] = session.isSilent ? () => undefined : this.host.emit;
    const onChange = () => {
      session.save?.();
      this.updateScore();
    };
    this.updateScore();
    table.open({
      onStep: (step, snapshot) => {
        onChange();
        this.requestUpdate();
        // The page's listeners run later, so that they never see the table in the middle of a change.
        queueMicrotask(() => {
          emit('ply-move', { seat: step.actor, move: step.move });
          if (snapshot.result) emit('ply-end', snapshot.result);
          this.input.playPremove();
        });
        return playback.show(step, snapshot);
      },
      onTrial: (step, snapshot) => {
        this.requestUpdate();
        return playback.show(step, snapshot);
      },
      onQuestion: () => this.refresh(),
      onJump: () => {
        onChange();
        this.isCelebrating = false;
        this.input.clear();
        playback.jump();
        const { result } = table.snapshot;
        if (!result) announcer.turn();
        else if (session.isSilent) announcer.status();
        else {
          announcer.result();
          queueMicrotask(() => emit('ply-end', result));
        }
      },
      onClockChange: () => this.requestUpdate(),
      onConfirm: () => {
        this.updateScore();
        this.requestUpdate();
        if (playback.isLive) announcer.turn();
      },
      onError: (error) => this.notify({ text: this.game.texts.explain(error) }),
    });
    announcer.turn();
    return playback;
  }

  /** Plays for `actor`, or else for the first one who may act. Returns true if the move was made. */
  play(move: string, actor?: Actor): boolean {
    const { playback, table } = this;
    if (playback?.earlier) playback.jump();
    else if (playback?.isLive && table.actors[0] !== undefined) {
      const acting = actor ?? table.actors[0];
      this.input.shapes.reset();
      return table.actors.includes(acting) && this.attempt(() => table.play(acting, move));
    } else if (this.input.premover !== null) this.input.queue(move);
    else if (!this.notice) this.notify(waitNotice(table, this.narrator));
    return false;
  }

  private status(playback: Playback): Status {
    const play = (move: string) => this.play(move);
    const plain = statusOf(this.table, playback, this.game.ui, this.narrator, play);
    const status = this.host.controls.amend(plain, playback);
    const score = this.seriesScore(playback);
    if (!status.isEnded || !score.evening) return this.input.amend(status);
    const notes = [status.note, eveningScore(this.narrator, score)];
    return this.input.amend({ ...status, note: notes.filter(Boolean).join('\n') });
  }

  /** Shows the position after `plies` steps. */
  lookAt(plies: number): void {
    const { playback } = this;
    this.host.controls.onLook?.(plies);
    if (!playback || (playback.isLive && plies >= playback.live.plies)) return;
    playback.jump(plies);
    const step = this.table.steps[playback.position.plies - 1];
    this.input.clear();
    if (step && playback.earlier) this.announcer.step(step);
    this.announcer.status();
  }

  protected override update(changed: PropertyValues): void {
    // If the render removes the focused button, the focus moves to the board.
    const hadFocus = this.hasFocus;
    super.update(changed);
    if (hadFocus && !this.contains(this.focused)) this.focusBoard();
  }

  private tools(): Tool[] {
    const tools = this.host.controls.tools();
    const moves: Tool = {
      icon: 'moves',
      label: this.narrator.t('ui.moves'),
      isPressed: this.showsMoves,
      use: () => {
        const isHiding = this.showsMoves;
        this.wantsMoves = !isHiding;
        if (isHiding) this.lookAt(Infinity);
        this.requestUpdate();
      },
    };
    return this.alwaysShowsMoves ? tools : tools.toSpliced(-1, 0, moves);
  }

  /** True in a study and in a review. */
  private get alwaysShowsMoves(): boolean {
    const { controls } = this.host;
    return !!controls.moves || !!controls.badgeAt;
  }

  /** On a small table: true if the move list is in view. */
  private get showsMoves(): boolean {
    return this.wantsMoves || !!this.playback?.earlier || this.alwaysShowsMoves;
  }

  private updateScore(): void {
    const { table, earlierScore, opening } = this.session;
    this.finalScore = table.snapshot.result ? table.seriesScore(earlierScore, opening) : undefined;
  }

  private seriesScore({ isResultShown }: Playback): SeriesScore {
    return (isResultShown ? this.finalScore : undefined) ?? this.session.earlierScore ?? NO_SCORE;
  }

  protected override render(): TemplateResult | typeof nothing {
    const { playback } = this;
    if (!playback) return nothing;
    this.savingProblem = gamesOf().savingProblem;
    return tableTemplate({
      ui: this.game.ui,
      narrator: this.narrator,
      avatars: this.avatars,
      reactions: this.reactions,
      table: this.table,
      playback,
      board: this.board,
      controls: this.host.controls,
      status: this.status(playback),
      notice: this.notice,
      seriesScore: this.seriesScore(playback),
      tools: this.tools(),
      marks: this.input.marks,
      isCelebrating: this.isCelebrating,
      savingProblem: this.savingProblem,
      showPly: (plies) => this.lookAt(plies),
      onLowTime: (seat) => this.announcer.lowTime(seat),
    });
  }
}

define('ply-table', TableView);
