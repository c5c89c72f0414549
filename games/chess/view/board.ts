import {
  Board,
  define,
  icon,
  isPlainKey,
  PieceDrag,
  SquareGrid,
  squareGridStyles,
  type Motion,
  type Step,
} from '@plyboard/kit';
import type { Colour, Event, Gesture, PlacedPiece, View } from '@plyboard/types/chess';
import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { corner, SQUARE, squareAt, squareNames } from './layout';
import { moveBox, promotionPicker, surplusOf } from './overlays';
import { COLOURS, drawnPiece } from './pieces';
import { checkGlow, chequer, coordinates, target, tint } from './squares';
import { boardStyles } from './styles';

const SLIDE_MS = 190;

/** A chessboard. A piece is dragged, or picked up with one tap and put down with another. */
export class ChessBoard extends Board<View, Event> {
  static override styles = [squareGridStyles, boardStyles];

  private readonly grid = new SquareGrid(this, (square) => this.tap(square), true);
  private readonly drag = new PieceDrag(this, {
    area: '.chess-board',
    width: 8 * SQUARE,
    canDrag: (square) => this.mayLift(square),
    drop: (from, point) => this.drop(from, squareAt(this.near, point)),
  });
  private selected: string | null = null;
  private promoting: Gesture[] | null = null;
  private isFlipped = false;
  private isTyping = false;
  /** Where each moving piece is going, by the square that it leaves. */
  private sliding = new Map<string, string>();
  /** The square of a piece that the hand has already carried. */
  private carried: string | null = null;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onKey(event));
  }

  override async present({ events }: Step<Event>, motion: Motion): Promise<void> {
    const slides = events.filter((event) => 'from' in event);
    const { carried } = this;
    this.reset();
    if (slides.length === 0) return;
    this.sliding = new Map(slides.map(({ from, to }) => [from, to]));
    await this.updateComplete;
    const slide = ({ from, to }: { from: string; to: string }) => {
      const [[x, y], [toX, toY]] = [corner(this.near, from), corner(this.near, to)];
      const frames = [{ translate: `${x - toX}px ${y - toY}px` }, { translate: '0 0' }];
      return motion.animate(this.querySelector(`[data-man="${from}"]`), frames, SLIDE_MS);
    };
    await Promise.all(slides.filter(({ from }) => from !== carried).map(slide));
    const has = (start: string) => events.some(({ type }) => type.startsWith(start));
    motion.sound(has('took') ? 'take' : 'place');
    if (has('checked')) motion.sound('warn');
    this.sliding = new Map();
  }

  override reset(): void {
    this.selected = null;
    this.promoting = null;
    this.carried = null;
    this.sliding = new Map();
    this.drag.cancel();
  }

  /** The side at the bottom. */
  private get near(): Colour {
    const isBlack = this.narrator.you === 1;
    return isBlack === this.isFlipped ? 'white' : 'black';
  }

  private manOn(square: string): PlacedPiece | undefined {
    return this.view.men.find((man) => man.square === square);
  }

  private mayLift(square: string): boolean {
    return this.canAct && !this.promoting && this.manOn(square)?.colour === this.view.to_move;
  }

  private gesturesFrom(square: string | null): Gesture[] {
    return this.canAct ? this.view.gestures.filter(({ from }) => from === square) : [];
  }

  private tap(square: string): void {
    const from = this.selected;
    const isTarget = this.gesturesFrom(from).some(({ to }) => to === square);
    if (!this.canAct) this.play(square);
    else if (!isTarget && this.mayLift(square)) this.select(from === square ? null : square);
    else if (from !== null) this.move(from, square);
  }

  private select(square: string | null): void {
    this.selected = square;
    this.requestUpdate();
    if (square === null) return;
    const squares = this.narrator.texts.list([
      ...new Set(this.gesturesFrom(square).map(({ to }) => to)),
    ]);
    this.host.announce(this.narrator.t(squares ? 'ui.targets' : 'ui.no_targets', { squares }));
  }

  private drop(from: string, to: string | undefined): void {
    if (to === undefined || to === from) {
      this.select(to ?? null);
      return;
    }
    this.carried = from;
    this.grid.moveCursor(to);
    if (!this.move(from, to) && !this.promoting) this.carried = null;
  }

  /** What is no legal gesture still goes to the rules, which say why not. */
  private move(from: string, to: string): boolean {
    const gestures = this.gesturesFrom(from).filter((gesture) => gesture.to === to);
    this.selected = null;
    this.requestUpdate();
    if (!gestures[0]?.promotion) return this.play(gestures[0]?.move ?? from + to);
    this.promoting = gestures;
    void this.focusSoon('.chess-picker button');
    return false;
  }

  private promote(move: string | null): void {
    const [gesture] = this.promoting ?? [];
    this.promoting = null;
    this.carried = move === null ? null : (gesture?.from ?? null);
    if (gesture) this.grid.moveCursor(move === null ? gesture.from : gesture.to);
    if (move !== null) this.play(move);
  }

  private async focusSoon(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  private flip(): void {
    this.isFlipped = !this.isFlipped;
    this.requestUpdate();
    // Each button stays in its place and becomes another square.
    if (this.grid.focused !== null) void this.focusSoon('[data-square][tabindex="0"]');
  }

  private setTyping(isTyping: boolean): void {
    this.isTyping = isTyping;
    this.requestUpdate();
    void this.focusSoon(isTyping ? '.chess-typing input' : '[data-square][tabindex="0"]');
  }

  private onKey(event: KeyboardEvent): void {
    if (!isPlainKey(event) || event.repeat) return;
    if (event.key === '/') this.setTyping(true);
    else if (event.key.toLowerCase() === 'f') this.flip();
    else if (event.key === 'Escape' && (this.selected ?? this.drag.from)) this.reset();
    else return;
    event.preventDefault();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('narrator')) this.isFlipped = false;
  }

  override get selectedSquare(): string | null {
    return this.drag.from ?? this.selected;
  }

  protected override render(): TemplateResult {
    const board = html`<div class="chess-board ${this.drag.point ? 'carrying' : ''}">
      <svg viewBox="0 0 800 800" aria-hidden="true">
        ${chequer} ${this.marks()} ${this.isPicture ? nothing : coordinates(this.near)}
        ${this.men()}
      </svg>
      ${this.isPicture ? nothing : [this.squares(), this.picker()]}
    </div>`;
    return html`<div
      class="chess-stand ${this.isPicture ? 'still' : ''} ${this.isTyping ? 'typing' : ''}"
    >
      ${board} ${this.isPicture ? nothing : this.rail()}
    </div>`;
  }

  private marks(): TemplateResult {
    const { near, view, drag, selectedSquare } = this;
    const gestures = new Map(
      this.gesturesFrom(selectedSquare).map((gesture) => [gesture.to, gesture]),
    );
    const pointed = drag.point ? squareAt(near, drag.point) : this.grid.preview;
    const [slide] = this.sliding;
    return svg`${(slide ?? view.last).map((square) => tint(near, square, 'last'))}
      ${selectedSquare === null ? nothing : tint(near, selectedSquare, 'selected')}
      ${pointed && gestures.has(pointed) ? tint(near, pointed, 'pointed') : nothing}
      ${view.check === null || slide ? nothing : checkGlow(near, view.check)}
      ${[...gestures.values()].map((gesture) => target(near, gesture, this.manOn(gesture.to) !== undefined))}`;
  }

  /** A piece that moves is drawn last, so that it passes over the others. */
  private men(): unknown {
    const { near, drag, sliding } = this;
    const [pending] = this.promoting ?? [];
    const isAloft = ({ square }: PlacedPiece) =>
      sliding.has(square) || (drag.point !== null && square === drag.from);
    const placeOf = (square: string) => {
      if (drag.point && square === drag.from) return drag.point.map((along) => along - SQUARE / 2);
      return corner(near, sliding.get(square) ?? (square === pending?.from ? pending.to : square));
    };
    return repeat(
      this.view.men.toSorted((one, other) => Number(isAloft(one)) - Number(isAloft(other))),
      ({ square }) => square,
      ({ square, colour, piece }) => svg`<g transform="translate(${placeOf(square).join(' ')})">
        <g data-man=${square}>${drawnPiece(colour, piece)}</g>
      </g>`,
    );
  }

  private squares(): TemplateResult {
    const { t } = this.narrator;
    const targets = new Set(this.gesturesFrom(this.selected).map(({ to }) => to));
    const squares = squareNames(this.near).map((square) => {
      const man = this.manOn(square);
      const contents = t(man ? `ui.man.${man.colour}.${man.piece}` : 'ui.empty');
      let label = t('ui.square', { square, contents });
      if (square === this.selected) label = t('ui.square.selected', { label });
      if (targets.has(square)) label = t('ui.square.target', { label });
      return { name: square, label, isTarget: targets.has(square) || this.mayLift(square) };
    });
    return this.grid.render(t('ui.squares'), 8, squares);
  }

  private picker() {
    const { promoting, narrator, near, view } = this;
    if (!promoting) return nothing;
    return promotionPicker(narrator.t, near, view.to_move, promoting, (move) => this.promote(move));
  }

  private typing() {
    return moveBox(
      this.narrator.t,
      (text) => this.play(text),
      () => this.setTyping(false),
    );
  }

  private rail(): TemplateResult {
    const { t } = this.narrator;
    const surplus = (colour: Colour) =>
      surplusOf(t, colour, this.view.surplus[COLOURS.indexOf(colour)]);
    return html`<div class="chess-rail">
      ${this.isTyping ? this.typing() : surplus(this.near === 'white' ? 'black' : 'white')}
      <button
        class="button"
        aria-label=${t('ui.flip')}
        title=${t('ui.flip')}
        @click=${() => this.flip()}
      >
        ${icon('swap')}
      </button>
      <button
        class="button"
        aria-label=${t('ui.type')}
        title=${t('ui.type')}
        aria-expanded=${this.isTyping}
        @click=${() => this.setTyping(!this.isTyping)}
      >
        ${icon('keys')}
      </button>
      ${this.isTyping ? nothing : surplus(this.near)}
    </div>`;
  }
}

define('ply-chess', ChessBoard);
