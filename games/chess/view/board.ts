import {
  Board,
  define,
  isPlainKey,
  PieceDrag,
  SquareGrid,
  squareGridStyles,
  type BoardCommand,
  type BoardShape,
  type Motion,
  type Point,
  type Seating,
  type Step,
} from '@plyboard/kit';
import type { Colour, Event, Gesture, PlacedPiece, View } from '@plyboard/types/chess';
import { html, nothing, svg, type PropertyValues, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { corner, SQUARE, squareAt, squareNames } from './layout';
import { moveBox, promotionPicker } from './overlays';
import { COLOURS, pieceDrawing } from './pieces';
import { checkGlow, checkerboard, coordinates, target, highlight } from './squares';
import { boardStyles, TYPING_PIXELS } from './styles';

const SLIDE_MS = 190;

/** A chessboard. A piece is dragged, or picked up with one tap and put down with another. */
export class ChessBoard extends Board<View, Event> {
  static override styles = [squareGridStyles, boardStyles];

  private readonly grid = new SquareGrid(this, (square) => this.tap(square), true);
  private readonly drag = new PieceDrag(this, {
    area: '.chess-board',
    width: 8 * SQUARE,
    canDrag: (square) => this.canPickUp(square),
    follow: (point) => this.follow(point),
    refuse: (square) => this.explainPiece(square),
    drop: (from, point) => this.drop(from, squareAt(this.bottom, point)),
  });
  private selected: string | null = null;
  private promoting: Gesture[] | null = null;
  private isFlipped = false;
  private isTyping = false;
  /** Where each moving piece is going, by the square that it leaves. */
  private sliding = new Map<string, string>();
  /** The square that a dragged piece came from. That piece needs no slide. */
  private dropped: string | null = null;

  /** The square under a dragged piece. */
  private hovered: string | undefined;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onKey(event));
  }

  override async present({ events }: Step<Event>, motion: Motion): Promise<void> {
    const slides = events.filter((event) => 'from' in event);
    const { dropped, selectedSquare } = this;
    // A piece that is in the hand during the other's move stays there, unless that move takes it.
    const isTaken = events.some(
      (event) =>
        'square' in event && event.type.startsWith('took') && event.square === selectedSquare,
    );
    if (this.premoveColour === undefined || isTaken) this.reset();
    this.dropped = null;
    if (slides.length === 0) return;
    this.sliding = new Map(slides.map(({ from, to }) => [from, to]));
    this.requestUpdate();
    await this.updateComplete;
    const slide = ({ from, to }: { from: string; to: string }) => {
      const [[x, y], [toX, toY]] = [corner(this.bottom, from), corner(this.bottom, to)];
      const frames = [{ translate: `${x - toX}px ${y - toY}px` }, { translate: '0 0' }];
      return motion.animate(this.querySelector(`[data-piece="${from}"]`), frames, SLIDE_MS);
    };
    await Promise.all(slides.filter(({ from }) => from !== dropped).map(slide));
    const has = (start: string) => events.some(({ type }) => type.startsWith(start));
    motion.sound(has('took') ? 'take' : 'place');
    if (has('checked')) motion.sound('warn');
    this.sliding = new Map();
  }

  override reset(): void {
    this.selected = null;
    this.promoting = null;
    this.dropped = null;
    this.sliding = new Map();
    this.drag.cancel();
  }

  override get shape(): BoardShape {
    return { aspect: 1, tray: this.isTyping ? TYPING_PIXELS : 0 };
  }

  override get seating(): Seating {
    const near = COLOURS.indexOf(this.bottom);
    return { far: [1 - near], near: [near] };
  }

  override get commands(): BoardCommand[] {
    const { t } = this.narrator;
    return [
      { icon: 'swap', label: t('ui.flip'), use: () => this.flip() },
      { icon: 'keys', label: t('ui.type'), use: () => this.setTyping(true) },
    ];
  }

  override premoveSquares(move: string): string[] {
    return this.view.premoves.includes(move) ? [move.slice(0, 2), move.slice(2, 4)] : [];
  }

  /** The colour whose moves are queued and not played, if that is so now. */
  private get premoveColour(): Colour | undefined {
    return this.canAct || typeof this.premover !== 'number' ? undefined : COLOURS[this.premover];
  }

  /** The colour at the bottom of the board. */
  private get bottom(): Colour {
    const isBlack = (this.nearSeat ?? this.narrator.you) === 1;
    return isBlack === this.isFlipped ? 'white' : 'black';
  }

  private pieceOn(square: string): PlacedPiece | undefined {
    return this.view.men.find((piece) => piece.square === square);
  }

  private canPickUp(square: string): boolean {
    const colour = this.canAct ? this.view.to_move : this.premoveColour;
    return colour !== undefined && !this.promoting && this.pieceOn(square)?.colour === colour;
  }

  private gesturesFrom(square: string | null): Gesture[] {
    if (this.canAct) return this.view.gestures.filter(({ from }) => from === square);
    if (square === null || this.premoveColour === undefined) return [];
    return this.view.premoves
      .filter((move) => move.startsWith(square))
      .map((move) => ({ from: square, to: move.slice(2, 4), move, promotion: null }));
  }

  private tap(square: string): void {
    const from = this.selected;
    const meansCastling =
      this.canAct &&
      from !== null &&
      this.pieceOn(from)?.piece === 'king' &&
      this.view.castling_rooks.includes(square);
    const isTarget = meansCastling || this.gesturesFrom(from).some(({ to }) => to === square);
    // During the other's turn, a tap that finishes no move cancels the queued one.
    if (!this.canAct && !isTarget) this.play(square);
    if (!isTarget && this.canPickUp(square)) this.select(from === square ? null : square);
    else if (from !== null) this.move(from, square);
    else this.explainPiece(square);
  }

  /** For a move to a piece's own square, the engine says why that piece cannot be moved at all. */
  private explainPiece(square: string): void {
    if (this.canAct && !this.promoting && this.pieceOn(square))
      this.host.explainRefusal(square + square);
  }

  private select(square: string | null): void {
    this.selected = square;
    this.requestUpdate();
    if (square === null) return;
    const squares = this.narrator.texts.list([
      ...new Set(this.gesturesFrom(square).map(({ to }) => to)),
    ]);
    this.host.announce(this.narrator.t(squares ? 'ui.targets' : 'ui.no_targets', { squares }));
    if (!squares) this.explainPiece(square);
  }

  /** The dragged piece has a layer of its own, so the board is drawn again only for a new square. */
  private follow(point: Point): void {
    const [x, y] = point.map((along) => along - SQUARE / 2);
    this.querySelector<HTMLElement>('.chess-dragged')?.style.setProperty(
      'translate',
      `${x}% ${y}%`,
    );
    const square = squareAt(this.bottom, point);
    if (square === this.hovered) return;
    this.hovered = square;
    this.requestUpdate();
  }

  protected override updated(): void {
    if (this.drag.point) this.follow(this.drag.point);
  }

  private drop(from: string, to: string | undefined): void {
    if (to === undefined || to === from) {
      this.select(to ?? null);
      return;
    }
    this.dropped = from;
    this.grid.moveCursor(to);
    if (!this.move(from, to) && !this.promoting) this.dropped = null;
  }

  /** An illegal move is sent to the engine too, so that the player learns why it is refused. */
  private move(from: string, to: string): boolean {
    const gestures = this.gesturesFrom(from).filter((gesture) => gesture.to === to);
    this.selected = null;
    this.requestUpdate();
    if (!gestures[0]?.promotion) return this.play(gestures[0]?.move ?? from + to);
    this.promoting = gestures;
    void this.focusAfterUpdate('.chess-picker button');
    return false;
  }

  private promote(move: string | null): void {
    const [gesture] = this.promoting ?? [];
    this.promoting = null;
    this.dropped = move === null ? null : (gesture?.from ?? null);
    if (gesture) this.grid.moveCursor(move === null ? gesture.from : gesture.to);
    if (move !== null) this.play(move);
  }

  private async focusAfterUpdate(selector: string): Promise<void> {
    await this.updateComplete;
    this.querySelector<HTMLElement>(selector)?.focus({ preventScroll: true });
  }

  private flip(): void {
    this.isFlipped = !this.isFlipped;
    this.host.layOut();
    this.requestUpdate();
    // A flip renames the buttons in place, so the focus must move to the cursor's new button.
    if (this.grid.focused !== null) void this.focusAfterUpdate('[data-square][tabindex="0"]');
  }

  private setTyping(isTyping: boolean): void {
    this.isTyping = isTyping;
    this.host.layOut();
    this.requestUpdate();
    void this.focusAfterUpdate(isTyping ? '.chess-typing input' : '[data-square][tabindex="0"]');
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
    // Analysis has a narrator of its own, and keeps the side from which the game was seen.
    const before = changed.get('narrator') as typeof this.narrator | undefined;
    if (before && before.you !== this.narrator.you && this.isFlipped) this.flip();
  }

  private get selectedSquare(): string | null {
    return this.drag.from ?? this.selected;
  }

  protected override render(): TemplateResult {
    const board = html`<div class="chess-board ${this.drag.point ? 'dragging' : ''}">
      <svg viewBox="0 0 800 800" aria-hidden="true">
        ${checkerboard} ${this.marks()} ${this.isPicture ? nothing : coordinates(this.bottom)}
        ${this.pieces()}
      </svg>
      ${this.isPicture ? nothing : [this.squares(), this.draggedPiece(), this.picker()]}
    </div>`;
    return html`<div class="chess-layout ${this.isTyping ? 'typing' : ''}">
      ${board} ${this.isTyping ? this.typing() : nothing}
    </div>`;
  }

  private marks(): TemplateResult {
    const { bottom, view, drag, selectedSquare } = this;
    const gestures = new Map(
      this.gesturesFrom(selectedSquare).map((gesture) => [gesture.to, gesture]),
    );
    const pointed = drag.point ? squareAt(bottom, drag.point) : this.grid.preview;
    const [slide] = this.sliding;
    return svg`${(slide ?? view.last).map((square) => highlight(bottom, square, 'last'))}
      ${selectedSquare === null ? nothing : highlight(bottom, selectedSquare, 'selected')}
      ${pointed && gestures.has(pointed) ? highlight(bottom, pointed, 'pointed') : nothing}
      ${view.check === null || slide ? nothing : checkGlow(bottom, view.check)}
      ${[...gestures.values()].map((gesture) => target(bottom, gesture, this.pieceOn(gesture.to) !== undefined))}`;
  }

  /** A piece that moves is drawn last, so that it passes over the others. */
  private pieces(): unknown {
    const { bottom, drag, sliding } = this;
    const [pending] = this.promoting ?? [];
    const isMoving = ({ square }: PlacedPiece) => sliding.has(square);
    const placeOf = (square: string) =>
      corner(bottom, sliding.get(square) ?? (square === pending?.from ? pending.to : square));
    return repeat(
      this.view.men.toSorted((one, other) => Number(isMoving(one)) - Number(isMoving(other))),
      ({ square }) => square,
      (piece) => svg`<g transform="translate(${placeOf(piece.square).join(' ')})"
        opacity=${drag.point && piece.square === drag.from ? 0.3 : nothing}>
        <g data-piece=${piece.square}>${this.drawingOf(piece)}</g>
      </g>`,
    );
  }

  /** Between people who sit face to face, each side's pieces stand upright for their own player. */
  private drawingOf({ colour, piece }: PlacedPiece): TemplateResult {
    const drawing = pieceDrawing(colour, piece);
    const isTurned = this.isFaceToFace && colour !== this.bottom;
    return isTurned
      ? svg`<g class="chess-turned" transform="rotate(180 50 50)">${drawing}</g>`
      : drawing;
  }

  private draggedPiece() {
    const { point, from } = this.drag;
    const piece = point && from !== null && this.pieceOn(from);
    if (!piece) return nothing;
    return html`<div class="chess-dragged">
      <svg viewBox="0 0 100 100" aria-hidden="true">${this.drawingOf(piece)}</svg>
    </div>`;
  }

  private squares(): TemplateResult {
    const { t } = this.narrator;
    const targets = new Set(this.gesturesFrom(this.selected).map(({ to }) => to));
    const squares = squareNames(this.bottom).map((square) => {
      const occupant = this.pieceOn(square);
      const contents = t(occupant ? `ui.man.${occupant.colour}.${occupant.piece}` : 'ui.empty');
      let label = t('ui.square', { square, contents });
      if (square === this.selected) label = t('ui.square.selected', { label });
      if (targets.has(square)) label = t('ui.square.target', { label });
      const isTarget = targets.has(square) || this.canPickUp(square);
      return { name: square, label, isTarget, isSelected: square === this.selected };
    });
    return this.grid.render(t('ui.squares'), 8, squares);
  }

  private picker() {
    const { promoting, narrator, bottom, view } = this;
    if (!promoting) return nothing;
    return promotionPicker(narrator.t, bottom, view.to_move, promoting, (move) =>
      this.promote(move),
    );
  }

  private typing() {
    return moveBox(
      this.narrator.t,
      (text) => this.play(text),
      () => this.setTyping(false),
    );
  }
}

define('ply-chess', ChessBoard);
