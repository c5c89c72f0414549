import type { MenuItem } from '../sheets/game-sheets';
import type { Narrator } from '../texts/narrator';
import type { Mark } from './marks';
import type { Notice } from './panel';
import type { Premove } from './premove';
import { Shapes } from './shapes';
import type { Status } from './status';
import type { TableAnnouncer } from './table-announcer';

interface InputView extends HTMLElement {
  readonly narrator: Narrator;
  readonly announcer: TableAnnouncer;
  requestUpdate(): void;
  notify(notice: Notice): void;
  attempt(change: () => void): boolean;
}

/** What a person does on a board besides moving: they queue a move, and draw arrows and circles. */
export class BoardInput {
  readonly shapes: Shapes;
  private premove: Premove | undefined;

  constructor(private readonly view: InputView) {
    this.shapes = new Shapes(view, (change) => {
      if (change) view.announcer.shape(change);
      view.requestUpdate();
    });
    view.addEventListener('keydown', (event) => this.onEscape(event), true);
    view.addEventListener('contextmenu', () => this.cancelPremove());
  }

  /** The seat that may queue moves. */
  get premover(): number | null {
    return this.premove?.seat ?? null;
  }

  get marks(): Mark[] {
    return [...(this.premove?.marks ?? []), ...this.shapes.marks];
  }

  startGame(premove: Premove): void {
    this.premove = premove;
    this.shapes.reset();
  }

  /** Call this when the board jumps to another position. */
  clear(): void {
    this.premove?.cancel();
    this.shapes.clear();
  }

  menuItems(): MenuItem[] {
    if (!this.shapes.isPossible) return [];
    const label = this.view.narrator.t('ui.shapes');
    return [{ icon: 'pen', label, use: () => this.shapes.setPen(true) }];
  }

  /** The status line tells of a queued move or of the pen, unless it has something urgent to say. */
  amend(status: Status): Status {
    const { t } = this.view.narrator;
    if (status.isUrgent) return status;
    if (this.premove?.isQueued) return { ...status, detail: t('ui.premove.queued') };
    if (!this.shapes.isPenOn) return status;
    const { shapes } = this;
    const done = { label: t('ui.shapes.done'), use: () => shapes.setPen(false) };
    const colour = { label: t(`ui.shapes.${shapes.colour}`), use: () => shapes.nextColour() };
    const buttons = shapes.keep ? [colour, done] : [done];
    return { seat: status.seat, headline: status.headline, detail: t('ui.shapes.about'), buttons };
  }

  queue(move: string): void {
    const { premove, view } = this;
    if (!premove?.toggle(move)) return;
    view.announcer.premove(premove.isQueued ? move : undefined);
    view.requestUpdate();
    this.playPremove();
  }

  /** Plays the queued move, if there is one and its turn has come. */
  playPremove(): void {
    const { premove, view } = this;
    if (!premove?.isQueued) return;
    view.attempt(() => {
      if (premove.playIfDue() === 'impossible')
        view.notify({ text: view.narrator.t('ui.premove.impossible'), isMinor: true });
    });
  }

  private cancelPremove(): void {
    if (!this.premove?.isQueued) return;
    this.premove.cancel();
    this.view.announcer.premove(undefined);
    this.view.requestUpdate();
  }

  /** Escape puts the pen down or cancels a queued move, before it opens the menu. */
  private onEscape(event: KeyboardEvent): void {
    if (event.key !== 'Escape' || !(this.shapes.isPenOn || this.premove?.isQueued)) return;
    event.preventDefault();
    event.stopPropagation();
    this.shapes.setPen(false);
    this.cancelPremove();
  }
}
