import {
  Board,
  define,
  digitOf,
  SquareGrid,
  squareGridStyles,
  type Motion,
  type Step,
} from '@plyboard/kit';
import { html, nothing, svg, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { styleMap } from 'lit/directives/style-map.js';
import { penLine, penMark, SQUARE, type Point } from './pen';
import { boardStyles } from './styles';
import type { Event, View } from './types';

/** The paper round the grid, as a share of the grid's longer side. */
const MARGIN = 0.085;

/** Pen strokes on a sheet of squared paper. */
export class TicTacToeBoard extends Board<View, Event> {
  static override styles = [squareGridStyles, boardStyles];

  private readonly grid = new SquareGrid(this, (square) => this.choose(square));
  /** The mark that is drawing itself, and whether its lines are too. */
  private fresh: { square: string; hasLines: boolean } | null = null;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onDigit(event));
  }

  present({ events }: Step<Event>, motion: Motion): void {
    const marked = events.find((event) => event.type === 'marked');
    if (!marked) return;
    const hasLines = events.some(({ type }) => type === 'line_completed');
    this.fresh = { square: marked.square, hasLines };
    motion.sound(this.narrator.seatCode(marked.seat) === 'x' ? 'twoStrokes' : 'pen');
  }

  settle(): void {
    this.fresh = null;
    this.grid.showPreview(null);
  }

  private choose(square: string): void {
    this.play(square);
  }

  /** On nine squares, 1 to 9 play them row by row. */
  private onDigit(event: KeyboardEvent): void {
    const { cells } = this.view;
    const cell = cells.length === 9 ? cells[(digitOf(event) ?? 0) - 1] : undefined;
    if (!cell) return;
    event.preventDefault();
    this.grid.moveCursor(cell.square);
    this.choose(cell.square);
  }

  private get margin(): number {
    return Math.max(this.view.width, this.view.height) * SQUARE * MARGIN;
  }

  private indexOf(square: string | null | undefined): number {
    return this.view.cells.findIndex((cell) => cell.square === square);
  }

  private centre(index: number): Point {
    const { width } = this.view;
    return [((index % width) + 0.5) * SQUARE, (Math.floor(index / width) + 0.5) * SQUARE];
  }

  private inSquare(index: number, kind: string, drawing: unknown): TemplateResult {
    const [x, y] = this.centre(index);
    return svg`<g class=${kind} transform="translate(${x - SQUARE / 2} ${y - SQUARE / 2})">${drawing}</g>`;
  }

  private isTarget(square: string): boolean {
    return this.canAct && this.position.moves.includes(square);
  }

  protected override render(): TemplateResult {
    const { margin, view } = this;
    const width = view.width * SQUARE + 2 * margin;
    const height = view.height * SQUARE + 2 * margin;
    const layout = {
      '--ttt-aspect': width / height,
      '--ttt-inset': `${(100 * margin) / height}% ${(100 * margin) / width}%`,
    };
    return html`<div class="ttt-sheet" style=${styleMap(layout)}>
      <svg viewBox="${-margin} ${-margin} ${width} ${height}" aria-hidden="true">
        ${this.lastMove()} ${this.winningLines('ttt-win')} ${this.gridLines()}
        ${this.isStill ? nothing : this.labels()} ${this.marks()} ${this.preview()}
        ${this.winningLines('ttt-strike')}
      </svg>
      ${this.isStill ? nothing : this.squares()}
    </div>`;
  }

  private squares(): TemplateResult {
    const { narrator, view } = this;
    const squares = view.cells.map(({ square, seat }) => {
      const mark = narrator.t(seat === null ? 'ui.empty' : `seat.${narrator.seatCode(seat)}`);
      const label = narrator.t('ui.square', { square, mark });
      return { name: square, label, isTarget: this.isTarget(square) };
    });
    return this.grid.render(narrator.t('ui.squares'), view.width, squares);
  }

  private gridLines(): TemplateResult {
    const { width, height } = this.view;
    const between = (count: number) =>
      Array.from({ length: count - 1 }, (_, index) => (index + 1) * SQUARE);
    const lines = [
      ...between(width).map((x) => penLine([x, 2], [x, height * SQUARE - 2], x)),
      ...between(height).map((y) => penLine([2, y], [width * SQUARE - 2, y], y + 7)),
    ];
    return svg`<path class="ttt-grid" stroke-width=${2.4 + this.margin / 45} d=${lines.join('')} />`;
  }

  private labels(): TemplateResult {
    const { cells, width, height } = this.view;
    const { margin } = this;
    const labels = cells.map(({ square }, index) => {
      const [x, y] = this.centre(index);
      const isBottom = index >= cells.length - width;
      return [
        isBottom
          ? svg`<text x=${x} y=${height * SQUARE + margin * 0.4}>${square[0]}</text>`
          : nothing,
        index % width === 0
          ? svg`<text x=${-margin * 0.45} y=${y}>${square.slice(1)}</text>`
          : nothing,
      ];
    });
    return svg`<g class="ttt-labels" font-size=${margin * 0.44}>${labels}</g>`;
  }

  private marks() {
    const marks = this.view.cells.flatMap(({ square, seat }, index) =>
      seat === null ? [] : [{ square, index, code: this.narrator.seatCode(seat) }],
    );
    return repeat(
      marks,
      ({ square, code }) => square + code,
      ({ square, index, code }) =>
        this.inSquare(
          index,
          square === this.fresh?.square ? 'ttt-fresh' : '',
          penMark(code, index),
        ),
    );
  }

  private lastMove() {
    const index = this.indexOf(this.view.last);
    if (index < 0 || this.view.lines.length > 0) return nothing;
    return this.inSquare(
      index,
      'ttt-last',
      svg`<rect x="9" y="9" width="82" height="82" rx="20" />`,
    );
  }

  private preview() {
    const { preview, isAwaitingSecondTouch } = this.grid;
    const [seat] = this.actors;
    if (preview === null || typeof seat !== 'number' || !this.isTarget(preview)) return nothing;
    const index = this.indexOf(preview);
    const mark = penMark(this.narrator.seatCode(seat), index);
    if (!isAwaitingSecondTouch) return this.inSquare(index, 'ttt-preview', mark);
    const frame = svg`<rect x="4" y="4" width="92" height="92" rx="16" />`;
    return this.inSquare(index, 'ttt-preview confirming', [mark, frame]);
  }

  private winningLines(kind: string): TemplateResult {
    const lines = this.view.lines.map((squares) => {
      const [x1, y1] = this.centre(this.indexOf(squares[0]));
      const [x2, y2] = this.centre(this.indexOf(squares.at(-1)));
      // The stroke runs on a little past the marks at its ends.
      const past = (kind === 'ttt-win' ? 0.16 : 0.34) / (squares.length - 1);
      const [dx, dy] = [(x2 - x1) * past, (y2 - y1) * past];
      const path = penLine([x1 - dx, y1 - dy], [x2 + dx, y2 + dy], x1 + y2);
      return svg`<path class=${kind} d=${path} pathLength="1" />`;
    });
    return svg`<g class=${this.fresh?.hasLines ? 'ttt-fresh' : ''}>${lines}</g>`;
  }
}

define('ply-tictactoe', TicTacToeBoard);
