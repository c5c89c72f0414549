import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { winnerOf, type Actor, type Step } from '../engine/protocol';
import { faultOf, refusal } from '../engine/refusal';
import type { Game } from '../games';
import type { Board, Shell } from '../kit/board';
import { define, Part } from '../kit/part';
import { playSound } from '../sound/effects';
import { settings } from '../storage/settings';
import { store } from '../storage/store';
import type { Table } from '../table/table';
import { Narrator } from '../texts/narrator';
import type { Announcer } from './announcer';
import './move-list';
import { statusLine, toolbar, type Command, type Notice, type PlayOn } from './panel';
import { Playback } from './playback';
import { playerStyles } from './player-styles';
import { playerCards } from './players';
import type { Sitting } from './sitting';
import { statusOf, type Status } from './status';
import { tableStyles } from './table-styles';

const NOTICE_MS = 4000;
const OFFER_MS = 9000;
/** A board that takes typed moves must not pass these on: they are the table's to enter. */
const HOSTS_ENTRIES = /^(agree-draw|time-out|leave|take-back-to:.*)$/;

/** What the table needs of the element round it. */
export interface TableHost extends Pick<Shell<unknown>, 'openSheet' | 'closeSheet'> {
  announcer: Announcer;
  /** The address of the gallery, where there is one. */
  home: string | undefined;
  command: (command: Command) => void;
  /** Begins a game against the computer from the position after so many steps. */
  challenge: (plies: number) => void;
  emit: (type: string, detail: unknown) => void;
}

/** A game in play: the board, and beside it the players, the status, the moves and the buttons. */
export class TableView extends Part {
  static override styles = [tableStyles, playerStyles];
  static override properties: PropertyDeclarations = {
    game: { attribute: false },
    sitting: { attribute: false },
    isCovered: { attribute: false },
  };

  declare game: Game;
  declare sitting: Sitting;
  /** A sheet lies over the table, so the computer waits. */
  declare isCovered: boolean;
  declare host: TableHost;

  private board!: Board;
  private narrator!: Narrator;
  private playback: Playback | undefined;
  private wasSkippable = false;
  private notice: Notice | null = null;
  private noticeTimer: number | undefined;

  private get table(): Table {
    return this.sitting.table;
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
      this.notify({ text: this.game.texts.explain(faultOf(thrown)) });
      return false;
    }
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
    if (changed.has('sitting') || changed.has('game')) {
      this.narrator = new Narrator(this.game.texts, this.table.setup);
    }
    const playback = changed.has('sitting') || !this.playback ? this.sitDown() : this.playback;
    this.table.hold(this.isCovered || playback.reviewed !== null);
    this.board.narrator = this.narrator;
    this.board.showsMoveNumbers = settings().moveNumbers;
    this.board.steps = this.table.steps;
    this.board.position = playback.position;
    this.board.actors = playback.isLive ? this.table.actors : [];
    this.board.ariaLabel = this.narrator.t('ui.board', { game: this.narrator.t('name') });
  }

  private makeBoard(): Board {
    const board = this.game.ui.createBoard();
    board.tabIndex = -1;
    board.role = 'group';
    board.play = (move, actor) => this.play(move, actor);
    board.shell = {
      preview: (move) => {
        try {
          return this.table.preview(this.table.actors[0] ?? 'chance', move);
        } catch (thrown) {
          return faultOf(thrown);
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
    const { sitting, table } = this;
    this.playback?.stop();
    this.board.settle();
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
    table.open({
      stepped: (step, snapshot) => {
        sitting.save();
        this.requestUpdate();
        // The page's listeners run later, so that they find the table at rest.
        queueMicrotask(() => {
          this.host.emit('ply-move', { seat: step.actor, move: step.move });
          if (snapshot.result) this.host.emit('ply-end', snapshot.result);
        });
        return playback.show(step, snapshot);
      },
      jumped: () => {
        sitting.save();
        playback.jump();
        const { result } = table.snapshot;
        if (!result) this.announceTurn(playback);
        else {
          this.announceResult(playback);
          queueMicrotask(() => this.host.emit('ply-end', result));
        }
      },
      clocked: () => this.requestUpdate(),
      failed: (fault) => this.notify({ text: this.game.texts.explain(fault) }),
    });
    this.announceTurn(playback);
    return playback;
  }

  private play(move: string, actor?: Actor): boolean {
    const { playback, table } = this;
    if (playback?.reviewed) playback.jump();
    else if (playback?.isLive && table.actors[0] !== undefined) {
      const acting = actor ?? table.actors[0];
      const make = () => {
        if (HOSTS_ENTRIES.test(move)) throw refusal('not_a_move', { move });
        table.play(acting, move);
      };
      return table.actors.includes(acting) && this.attempt(make);
    }
    return false;
  }

  private status(playback: Playback): Status {
    return statusOf(this.table, playback, this.game.ui, this.narrator);
  }

  private announceStep({ events }: Step): void {
    this.host.announcer.say(...events.map((event) => this.narrator.event(event)));
  }

  private announceStatus(playback: Playback, more = ''): void {
    const { headline, detail } = this.status(playback);
    this.host.announcer.say(this.narrator.t('ui.status.spoken', { headline, detail }), more);
  }

  private announceTurn(playback: Playback): void {
    const { isSkippable = false } = this.status(playback);
    if (isSkippable && !this.wasSkippable) {
      const { t } = this.narrator;
      this.announceStatus(playback, t('ui.notice.offer', { label: t('ui.skip') }));
    }
    this.wasSkippable = isSkippable;
    if (this.table.actors.length === 0) return;
    this.announceStatus(playback, this.game.ui.spokenChoices?.(playback.position, this.narrator));
  }

  private announceResult(playback: Playback): void {
    const { result } = playback.live;
    if (!result) return;
    const winner = winnerOf(result);
    const { you } = this.narrator;
    if (winner === null) playSound('draw');
    else playSound(you === null || you === winner ? 'win' : 'lose');
    this.announceStatus(playback, this.narrator.t('ui.result.next_is_offered'));
  }

  private review(playback: Playback, plies: number): void {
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
    const panel = {
      ui: game.ui,
      narrator,
      view: playback.position.view,
      command: this.host.command,
      play: (move: string) => this.play(move),
      playOn: (way: PlayOn) => this.playOn(way, playback.position.plies),
    };
    const tally = this.sitting.tallyWith(playback.isResultShown ? playback.live.result : null);
    return html`<div class="stage">${this.board}</div>
      <div class="panel">
        ${statusLine(panel, status, this.notice, playback.isResultShown && !playback.reviewed)}
        ${playerCards(game.ui, narrator, playback.position, status.seat, tally, table, playback.isLive)}
        <ply-moves
          .ui=${game.ui}
          .narrator=${narrator}
          .steps=${table.steps}
          .played=${playback.live.plies}
          .shown=${playback.position.plies}
          .review=${(plies: number) => this.review(playback, plies)}
        ></ply-moves>
        ${toolbar(panel, table, this.host.home, (way) => this.retrace(way))}
        ${store.isDurable ? nothing : html`<p class="footnote">${narrator.t('ui.unsaved')}</p>`}
      </div>`;
  }

  private playOn(way: PlayOn, plies: number): void {
    if (way === 'against_computer') this.host.challenge(plies);
    else this.attempt(() => this.table.takeBackTo(plies));
  }

  private retrace(way: 'undo' | 'redo'): void {
    this.host.announcer.say(this.narrator.t(`ui.${way}.done`));
    this.attempt(() => this.table[way]());
  }
}

define('ply-table', TableView);
