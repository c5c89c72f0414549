import {
  Board,
  define,
  digitOf,
  inkOf,
  paperStyles,
  penMark,
  penSound,
  SquareGrid,
  squareGridStyles,
  winningStroke,
  type Motion,
  type Step,
} from '@plyboard/kit';
import type { Cell, Event, SmallBoard, View } from '@plyboard/types/ultimate';
import { nothing, svg, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import {
  arrow,
  boardCentre,
  cellCentre,
  shrunkInto,
  frame,
  inBoard,
  labels,
  largeGrid,
  largeMark,
  paper,
  scribble,
  smallGrid,
} from './drawing';
import { boardStyles } from './styles';
import { playableBoards, squareLabel } from './descriptions';

const MARK_WIDTH = 9.5;

/** Nine small boards in a large one, in pen on paper. */
export class UltimateBoard extends Board<View, Event> {
  static override styles = [squareGridStyles, paperStyles, boardStyles];

  private readonly grid = new SquareGrid(this, (square) => this.play(square));
  /** The square whose mark is animated, along with any board or line that it completed. */
  private newMark: string | null = null;
  /** The small board that a first digit has picked, when there is a choice. */
  private picked: number | null = null;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onKey(event));
  }

  override present({ events }: Step<Event>, motion: Motion): void {
    this.picked = null;
    for (const event of events) {
      if (event.type === 'board_won') motion.sound('gain');
      if (event.type !== 'marked') continue;
      this.newMark = event.square;
      motion.sound(penSound(this.narrator.seatCode(event.seat)));
    }
  }

  override reset(): void {
    this.newMark = null;
    this.picked = null;
    this.grid.showPreview(null);
  }

  /** The other's move decides the small board, so a square of any open one may be queued. */
  override premoveSquares(move: string): string[] {
    const cell = this.view.cells.find(({ square }) => square === move);
    return cell?.seat === null && this.view.boards[cell.board]?.is_open ? [move] : [];
  }

  /** 1 to 9 play the squares of a small board row by row, after picking one if need be. */
  private onKey(event: KeyboardEvent): void {
    // Some layouts need Shift for a digit.
    if (event.key === 'Shift' || event.repeat) return;
    const digit = digitOf(event);
    const boards = playableBoards(this.view);
    const board = boards.length === 1 ? boards[0] : this.picked;
    this.picked = null;
    if (digit === undefined || !this.canAct) return;
    event.preventDefault();

    const isPicking = typeof board !== 'number';
    const cells = this.view.cells.filter((cell) => cell.board === (board ?? digit - 1));
    const cell = cells[isPicking ? 4 : digit - 1];
    if (!cell) return;
    this.grid.moveCursor(cell.square);
    if (!isPicking) this.play(cell.square);
    else if (boards.includes(cell.board)) this.picked = cell.board;
    // A closed board is tried, so that the player learns why it cannot be picked.
    else this.play((cells.find(({ seat }) => seat === null) ?? cell).square);
  }

  /** The marks of the seat to move and of the other one, unless the game is over. */
  private get sides(): { mover: string; opponent: string } | null {
    const { turn } = this.position;
    const seat = Array.isArray(turn) ? turn[0] : undefined;
    if (seat === undefined) return null;
    return { mover: this.narrator.seatCode(seat), opponent: this.narrator.seatCode(1 - seat) };
  }

  protected override render(): TemplateResult {
    const { view, isPicture } = this;
    const { pointed } = this.grid;
    const drawing = svg`${this.winningLines('highlight')}
      ${view.boards.map((board, place) => this.smallBoard(board, place, pointed))} ${largeGrid()}
      ${isPicture ? nothing : labels(view.cells)} ${this.preview(pointed)}
      ${this.winningLines('strike')}`;
    return paper.render(drawing, isPicture ? nothing : this.squares());
  }

  private squares(): TemplateResult {
    const squares = this.view.cells.map((cell) => ({
      name: cell.square,
      label: squareLabel(cell, this.position, this.narrator),
      isTarget: this.canPlay(cell.square),
    }));
    return this.grid.render(this.narrator.t('ui.squares'), 9, squares);
  }

  private smallBoard(
    { seat, is_open, is_playable }: SmallBoard,
    board: number,
    pointed: string | null,
  ): TemplateResult {
    const { cells } = this.view;
    const { sides } = this;
    const last = cells.findIndex(({ square }) => square === this.view.last);
    const hasNewMark = cells.some((cell) => cell.board === board && cell.square === this.newMark);
    const contents = cells.flatMap((cell, index) =>
      cell.board === board ? [this.cell(cell, index, pointed)] : [],
    );
    const outcome = () =>
      seat === null ? scribble(board) : largeMark(this.narrator.seatCode(seat), board);
    return svg`
      ${is_playable && sides ? inBoard(board, '', frame('ult-playable', sides.mover)) : nothing}
      ${cells[last]?.board === board ? shrunkInto(board, paper.lastMove(last)) : nothing}
      <g class="ult-small ${is_open ? '' : 'closed'}">
        ${inBoard(board, '', smallGrid(board))} ${shrunkInto(board, contents)}
      </g>
      ${is_open ? nothing : inBoard(board, `ult-outcome ${hasNewMark ? 'pen-drawing' : ''}`, outcome())}`;
  }

  private cell({ square, seat }: Cell, index: number, pointed: string | null): unknown {
    if (seat === null) {
      if (!this.canPlay(square) || square === pointed) return nothing;
      const ink = inkOf(this.sides?.mover ?? '');
      return paper.inSquare(index, 'ult-dot', svg`<circle cx="50" cy="50" r="7" fill=${ink} />`);
    }
    const code = this.narrator.seatCode(seat);
    const kind = square === this.newMark ? 'pen-drawing' : '';
    return keyed(code, paper.inSquare(index, kind, penMark(code, index, MARK_WIDTH)));
  }

  /** The mark that a move would make, and where it would send the opponent. */
  private preview(pointed: string | null): unknown {
    const { grid, sides } = this;
    const index = this.view.cells.findIndex(({ square }) => square === pointed);
    const cell = this.view.cells[index];
    if (!cell || !sides || !this.canPlay(cell.square)) return nothing;

    const mark = penMark(sides.mover, index, MARK_WIDTH);
    const frames = cell.sends_to.map((board) =>
      inBoard(board, `ult-sent ult-board-${board}`, [
        frame('ult-erased', sides.mover),
        frame('ult-dashed', sides.opponent),
      ]),
    );
    const [only, ...others] = cell.sends_to;
    const hasArrow = only !== undefined && only !== cell.board && others.length === 0;
    return svg`${frames}
      ${shrunkInto(cell.board, paper.preview(index, mark, grid.isAwaitingSecondTouch))}
      ${hasArrow ? arrow(cellCentre(index, cell.board), boardCentre(only), sides.opponent) : nothing}`;
  }

  private winningLines(kind: 'highlight' | 'strike'): TemplateResult {
    const lines = this.view.lines.map(([first = 0, , last = 0]) =>
      winningStroke(kind, boardCentre(first), boardCentre(last), 3),
    );
    return svg`<g class="ult-lines ${this.newMark ? 'pen-drawing' : ''}">${lines}</g>`;
  }
}

define('ply-ultimate', UltimateBoard);
