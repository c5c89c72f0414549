import { css, html, nothing, type TemplateResult } from 'lit';
import type { Board } from './board';
import { arrowOf, fitsFingertip } from './input';

export interface GridSquare {
  /** The name that moves use: "b2". */
  name: string;
  /** The text for a screen reader: "b2, empty". */
  label: string;
  isTarget: boolean;
  /** True for a piece that is picked up. A double tap does not put it down again. */
  isSelected?: boolean;
}

/** The most squares of fingertip size that fit along one side of the smallest screen. */
const MAX_FINGERTIP_SQUARES = 6;

export const squareGridStyles = css`
  .square-grid {
    display: flex;
    flex-direction: column;
    direction: ltr;
  }
  .square-grid [role='row'],
  .square-grid [role='gridcell'] {
    display: flex;
    flex: 1;
    min-width: 0;
    min-height: 0;
  }
  .square-grid button {
    all: unset;
    flex: 1;
    border-radius: 14%;
    touch-action: manipulation;
  }
  .square-grid button.target {
    cursor: pointer;
  }
  .square-grid button.awaited {
    outline: 2px dashed var(--_focus);
  }
  .square-grid button:focus-visible {
    outline: 3px solid var(--_focus);
    outline-offset: -5px;
  }
`;

/**
 * The input of a board of squares: real buttons, laid over the board's drawing. It has one tab
 * stop and a keyboard cursor. Where squares are smaller than a fingertip, a touch previews a
 * move and a second touch plays it.
 */
export class SquareGrid {
  /** The square under the mouse, or the target that a first touch has previewed. */
  preview: string | null = null;
  isAwaitingSecondTouch = false;

  private cursor: string | undefined;
  private rows: GridSquare[][] = [];
  private isTouch = false;
  /** What `focused` was at the last render. */
  private shownFocus: string | null = null;

  constructor(
    private readonly host: Pick<Board, 'actors' | 'premover' | 'requestUpdate'> & HTMLElement,
    private readonly choose: (square: string) => void,
    /** True if even a small square is chosen by one touch, as where a whole column is one move. */
    private readonly skipsTouchPreview = false,
  ) {
    host.addEventListener('keydown', (event) => this.onKey(event));
    for (const type of ['focusin', 'focusout']) host.addEventListener(type, () => this.onFocus());
  }

  /** The square with the keyboard focus, while the browser shows a focus ring. */
  get focused(): string | null {
    return (
      this.host.querySelector<HTMLElement>('[data-square]:focus-visible')?.dataset.square ?? null
    );
  }

  /** The square that the mouse, a first touch or the keyboard is on. */
  get pointed(): string | null {
    return this.preview ?? this.focused;
  }

  /** `squares` are in reading order. */
  render(label: string, width: number, squares: GridSquare[]): TemplateResult {
    this.shownFocus = this.focused;
    this.rows = Array.from({ length: squares.length / width }, (_, row) =>
      squares.slice(row * width, (row + 1) * width),
    );
    if (!squares.some(({ name }) => name === this.cursor)) {
      this.cursor = this.rows[Math.floor(this.rows.length / 2)]?.[Math.floor(width / 2)]?.name;
    }
    return html`<div class="square-grid" role="grid" aria-label=${label}>
      ${this.rows.map((row) => html`<div role="row">${row.map((one) => this.square(one))}</div>`)}
    </div>`;
  }

  button(square: string): HTMLElement | null {
    return this.host.querySelector(`[data-square="${square}"]`);
  }

  moveCursor(square: string): void {
    this.cursor = square;
    this.button(square)?.focus({ preventScroll: true });
    this.host.requestUpdate();
  }

  showPreview(square: string | null, isAwaitingSecondTouch = false): void {
    this.preview = square;
    this.isAwaitingSecondTouch = isAwaitingSecondTouch;
    this.host.requestUpdate();
  }

  /** True if the squares are smaller than a fingertip on a phone. */
  private get isDense(): boolean {
    return Math.max(this.rows.length, this.rows[0]?.length ?? 0) > MAX_FINGERTIP_SQUARES;
  }

  private get takesPremove(): boolean {
    return this.host.actors.length === 0 && typeof this.host.premover === 'number';
  }

  private square(square: GridSquare): TemplateResult {
    const hover = (name: string | null) => (event: PointerEvent) => {
      if (event.pointerType === 'mouse') this.showPreview(name);
    };
    // A board previews only the moves that can be played now.
    const isAwaited = this.isAwaitingSecondTouch && this.preview === square.name;
    // A click is a press and a release of the main button on one square, so sliding away cancels.
    return html`<div role="gridcell">
      <button
        type="button"
        class=${square.isTarget ? 'target' : isAwaited ? 'awaited' : ''}
        data-square=${square.name}
        data-repeatable=${square.isTarget && !square.isSelected ? 'squares' : nothing}
        ?data-small=${this.isDense}
        aria-label=${square.label}
        tabindex=${square.name === this.cursor ? 0 : -1}
        @pointerenter=${hover(square.name)}
        @pointerleave=${hover(null)}
        @pointerdown=${(event: PointerEvent) => (this.isTouch = event.pointerType === 'touch')}
        @click=${(event: MouseEvent) => this.onClick(square, event)}
      ></button>
    </div>`;
  }

  /** A tap moves the focus too, but shows no ring, and so needs no render. */
  private onFocus(): void {
    if (this.focused !== this.shownFocus) this.host.requestUpdate();
  }

  private onClick({ name, isTarget }: GridSquare, event: MouseEvent): void {
    this.moveCursor(name);
    // A click from the keyboard or a screen reader has a `detail` of 0.
    const isTouch = this.isTouch && event.detail > 0;
    const { width } = (event.currentTarget as Element).getBoundingClientRect();
    const isPrecise = !isTouch || this.skipsTouchPreview || fitsFingertip(width);
    if (!isPrecise && (isTarget || this.takesPremove) && this.preview !== name) {
      this.showPreview(name, true);
      return;
    }
    this.showPreview(null);
    this.choose(name);
  }

  private onKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    // The board itself has the focus at first, and the first key moves it to the cursor.
    const isFirstKey = event.target === this.host && [' ', 'Enter'].includes(event.key);
    if (!arrow && !isFirstKey) return;
    event.preventDefault();

    const row = this.rows.findIndex((squares) => squares.some(({ name }) => name === this.cursor));
    const column = this.rows[row]?.findIndex(({ name }) => name === this.cursor) ?? 0;
    const [across, down] = arrow ?? [0, 0];
    const next = this.rows[row + down]?.[column + across] ?? this.rows[row]?.[column];
    if (!next) return;
    this.showPreview(null);
    this.moveCursor(next.name);
  }
}
