import { isAborted, isDraw, winnerOf, type Seat, type Step } from '../engine/protocol';
import type { GameUi } from '../kit/game-ui';
import { playSound } from '../sound/effects';
import type { ClientTable } from '../table/table';
import type { Narrator } from '../texts/narrator';
import type { Announcer } from './announcer';
import type { Playback } from './playback';
import type { ShapeChange } from './shapes';
import type { Status } from './status';

interface AnnouncedView {
  ui: GameUi;
  say: Announcer['say'];
  narrator(): Narrator;
  status(): Status;
}

/** Tells a screen reader what happens at a table, and plays the sounds that are not the board's. */
export class TableAnnouncer {
  /** The last detail that was announced because of `Status.isAnnounced`. */
  private announcedDetail = '';

  constructor(
    private readonly table: ClientTable,
    private readonly playback: Playback,
    private readonly view: AnnouncedView,
  ) {}

  private get narrator(): Narrator {
    return this.view.narrator();
  }

  step({ events }: Step): void {
    this.view.say(...events.map((event) => this.narrator.event(event)));
  }

  status(...more: (string | undefined)[]): void {
    const { headline, detail } = this.view.status();
    // A question keeps its own mark, and a sentence does not get a second one.
    const isWhole = /\p{Sentence_Terminal}$/u;
    const spoken = isWhole.test(headline)
      ? [headline, detail]
      : [this.narrator.t('ui.status.spoken', { headline, detail: detail.replace(isWhole, '') })];
    this.view.say(...spoken, ...more.map((text) => text ?? ''));
  }

  /** Announces a status that asks for it, once. */
  changedStatus(): void {
    const status = this.view.status();
    const { isAnnounced, detail } = status;
    if (isAnnounced && detail !== this.announcedDetail) this.status(this.firstButtonOf(status));
    this.announcedDetail = isAnnounced ? detail : '';
  }

  turn(): void {
    this.changedStatus();
    if (this.table.actors.length === 0) return;
    this.status(this.view.ui.spokenChoices?.(this.playback.position, this.narrator));
  }

  /** Returns true if a person at this screen has won. */
  result(): boolean {
    const { result } = this.playback.live;
    if (!result) return false;
    const winner = winnerOf(result, this.narrator.you);
    const isWon = winner !== null && this.narrator.isHere(winner);
    const isWatched = this.table.own.length === 0;
    if (isDraw(result)) playSound('draw');
    else if (isWon || (isWatched && winner !== null)) playSound('win');
    else if (!isAborted(result)) playSound('lose');
    const status = this.view.status();
    this.status(status.note, this.firstButtonOf(status));
    return isWon;
  }

  lowTime(seat: Seat): void {
    playSound('lowTime');
    this.view.say(this.narrator.t('ui.clock.low', { name: this.narrator.name(seat) }));
  }

  /** `move` is undefined if the queued move was cancelled. */
  premove(move: string | undefined): void {
    const { t } = this.narrator;
    this.view.say(move ? t('ui.premove.spoken', { move }) : t('ui.premove.cancelled'));
  }

  shape({ kind, squares: [from = '', to = from] }: ShapeChange): void {
    this.view.say(this.narrator.t(`ui.shapes.${kind}`, { from, to, square: from }));
  }

  private firstButtonOf({ buttons }: Status): string | undefined {
    const label = buttons?.[0]?.label;
    return label && this.narrator.t('ui.notice.offer', { label });
  }
}
