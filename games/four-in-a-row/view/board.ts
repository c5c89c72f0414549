import {
  Board,
  define,
  digitOf,
  placedAt,
  SquareGrid,
  squareGridStyles,
  type BoardShape,
  type Motion,
  type Seat,
  type Step,
} from '@plyboard/kit';
import type { Cell, Event, View } from '@plyboard/types/four-in-a-row';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { styleMap } from 'lit/directives/style-map.js';
import { disc } from './disc';
import { fall } from './fall';
import { centre, frameBack, frameFront, HOVER_Y, layout, type Place } from './frame';
import { boardStyles } from './styles';

/** Discs behind an upright frame. Any square of a column drops a disc into it. */
export class FourInARowBoard extends Board<View, Event> {
  static override styles = [squareGridStyles, boardStyles];

  private readonly grid = new SquareGrid(this, (square) => this.dropAt(square), true);
  private falling: (Place & { seat: Seat }) | null = null;
  private areLinesNew = false;
  /** The square under the mouse or the keyboard cursor, whichever moved last. */
  private pointedAt: string | null = null;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onDigit(event));
    this.addEventListener('pointerover', (event) => this.onPointer(event));
    this.addEventListener('pointerleave', () => this.pointAt(null));
    this.addEventListener('focusin', ({ target }) => this.onFocus(target as Element));
    this.addEventListener('focusout', ({ target }) => this.onBlur(target as Element));
  }

  override async present({ events }: Step<Event>, motion: Motion): Promise<void> {
    const dropped = events.find((event) => event.type === 'dropped');
    if (!dropped) return;
    this.falling = dropped;
    this.areLinesNew = events.some(({ type }) => type === 'line_completed');
    this.requestUpdate();
    await this.updateComplete;
    const [, y] = centre(this.view, dropped);
    await fall(this.querySelector('.four-falling'), y - HOVER_Y, motion);
    this.falling = null;
  }

  override reset(): void {
    this.falling = null;
    this.areLinesNew = false;
    this.requestUpdate();
  }

  override get shape(): BoardShape {
    return { aspect: layout(this.view).aspect, tray: 0 };
  }

  /** The other may yet play in the column, so all its empty squares are marked. */
  override premoveSquares(move: string): string[] {
    const empty = this.view.cells.filter(
      ({ column, seat }) => String(column) === move && seat === null,
    );
    return empty.map(({ square }) => square);
  }

  private cell(square: string | null | undefined): Cell | undefined {
    return this.view.cells.find((cell) => cell.square === square);
  }

  private dropAt(square: string): void {
    const cell = this.cell(square);
    if (cell) this.play(String(cell.column));
  }

  private onDigit(event: KeyboardEvent): void {
    const digit = digitOf(event);
    if (digit === undefined) return;
    event.preventDefault();
    const top = this.view.cells.find(({ column }) => column === digit);
    const next = this.view.cells.find(({ column, is_next }) => column === digit && is_next);
    if (top) this.grid.moveCursor((next ?? top).square);
    this.play(String(digit));
  }

  private onPointer(event: PointerEvent): void {
    if (event.pointerType !== 'touch') this.pointAt(squareOf(event.target));
  }

  private onFocus(target: Element): void {
    if (target.matches(':focus-visible')) this.pointAt(squareOf(target));
  }

  private onBlur(target: Element): void {
    if (squareOf(target) === this.pointedAt) this.pointAt(null);
  }

  private pointAt(square: string | null): void {
    if (square === this.pointedAt) return;
    this.pointedAt = square;
    this.requestUpdate();
  }

  private at(place: Place, drawing: unknown): TemplateResult {
    return placedAt(centre(this.view, place), drawing);
  }

  protected override render(): TemplateResult {
    const { viewBox, style } = layout(this.view);
    return html`<div class="four-frame" style=${styleMap(style)}>
      <svg viewBox=${viewBox} aria-hidden="true">
        ${frameBack(this.view)} ${this.discs()} ${this.fallingDisc()} ${this.hoveringDisc()}
        ${frameFront(this.view, !this.isPicture)} ${this.lastMove()} ${this.winningLines()}
      </svg>
      ${this.isPicture ? nothing : this.squares()}
    </div>`;
  }

  private squares(): TemplateResult {
    const { narrator, view } = this;
    const squares = view.cells.map(({ square, column, row, seat }) => {
      const colour = narrator.t(seat === null ? 'ui.empty' : `seat.${narrator.seatCode(seat)}`);
      const label = narrator.t('ui.square', { column, row, disc: colour });
      return { name: square, label, isTarget: this.canPlay(String(column)) };
    });
    return this.grid.render(narrator.t('ui.squares'), view.width, squares);
  }

  private discs() {
    return this.view.cells.map((cell) =>
      cell.seat === null ? nothing : this.at(cell, disc(this.narrator.seatCode(cell.seat))),
    );
  }

  private fallingDisc() {
    if (!this.falling) return nothing;
    const code = this.narrator.seatCode(this.falling.seat);
    return this.at(this.falling, svg`<g class="four-falling">${disc(code)}</g>`);
  }

  /**
   * The next disc waits over the middle until a column is pointed at, and then shows where it
   * lands.
   */
  private hoveringDisc() {
    const [seat] =
      this.isPicture && Array.isArray(this.position.turn) ? this.position.turn : this.actors;
    if (typeof seat !== 'number' || this.falling) return nothing;
    const code = this.narrator.seatCode(seat);
    const pointed = this.cell(this.pointedAt)?.column;
    const landing = this.view.cells.find(({ column, is_next }) => is_next && column === pointed);
    const [x] = centre(this.view, { column: pointed ?? (this.view.width + 1) / 2, row: 1 });
    const isBlocked = pointed !== undefined && !this.canPlay(String(pointed));
    return svg`<g class="four-hover ${isBlocked ? 'blocked' : ''}"
        style="transform: translate(${x}px, ${HOVER_Y}px)">${disc(code)}</g>
      ${landing ? this.at(landing, svg`<g class="four-landing">${disc(code)}</g>`) : nothing}`;
  }

  private lastMove() {
    const last = this.cell(this.view.last);
    if (!last || this.falling || this.view.lines.length > 0) return nothing;
    return this.at(last, svg`<circle class="four-last" r="42" />`);
  }

  private winningLines(): TemplateResult {
    const lines = this.view.lines.map((squares) => {
      const cells = squares.flatMap((square) => this.cell(square) ?? []);
      const path = `M${cells.map((cell) => centre(this.view, cell).join(' ')).join('L')}`;
      const rings = cells.map((cell, index) =>
        this.at(cell, svg`<circle class="four-ring" r="42" style="--four-order: ${index}" />`),
      );
      return svg`${rings}<path class="four-line-edge" d=${path} pathLength="1" />
        <path class="four-line" d=${path} pathLength="1" />`;
    });
    return svg`<g class=${this.areLinesNew ? 'four-new-lines' : ''}>${lines}</g>`;
  }
}

function squareOf(target: EventTarget | null): string | null {
  return target instanceof Element ? target.getAttribute('data-square') : null;
}

define('ply-four-in-a-row', FourInARowBoard);
