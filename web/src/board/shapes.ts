import { css } from 'lit';
import type { Mark } from './marks';

const OTHER_BUTTON = 2;

export const shapeStyles = css`
  .drawing .stage .square-grid button[data-square] {
    cursor: crosshair;
    touch-action: pinch-zoom;
  }
  .drawing.studying .game-board * {
    touch-action: pinch-zoom;
  }
`;

/** A change that a screen reader is told of. */
export interface ShapeChange {
  kind: 'begun' | 'arrow' | 'circle' | 'rubbed_out';
  squares: string[];
}

const COLOURS = ['green', 'red', 'blue', 'yellow'];

function colourOf({ shiftKey, ctrlKey, altKey, metaKey }: MouseEvent, plain: string): string {
  const [isRed, isBlue] = [shiftKey || ctrlKey, altKey || metaKey];
  if (isRed) return isBlue ? 'yellow' : 'red';
  return isBlue ? 'blue' : plain;
}

const shapeOf = (from: string, to: string, tone: string): Mark => ({
  kind: 'shape',
  squares: from === to ? [from] : [from, to],
  tone,
});

/**
 * The arrows and circles that a person draws on any grid: with the other mouse button, or while the
 * pen is on, with a finger, the main button or the keyboard. Drawing a shape again rubs it out.
 */
export class Shapes implements EventListenerObject {
  /** True while every press on a square draws, and plays nothing. */
  isPenOn = false;
  /** The colour of a shape that is drawn with no key held. */
  colour = 'green';
  /** In a study, this keeps each shape, and returns true if it has rubbed one out instead. */
  keep: ((shape: Mark) => boolean) | undefined;
  squareAttribute = 'data-square';

  private drawn: Mark[] = [];
  /** The shape under the pointer, or the square at which the keyboard has begun one. */
  private begun: Mark | undefined;

  constructor(
    private readonly table: HTMLElement,
    private readonly onChange: (change?: ShapeChange) => void,
  ) {
    const types = ['pointerdown', 'pointermove', 'pointerup', 'pointercancel', 'click'];
    for (const type of [...types, 'contextmenu']) table.addEventListener(type, this, true);
  }

  /** True if the board has something to draw on. */
  get isPossible(): boolean {
    return this.table.querySelector(this.selector) !== null;
  }

  /** In play only a grid is drawn on. In a study, so is any board that names its squares. */
  private get selector(): string {
    return `${this.keep ? '.game-board' : '.square-grid'} [${this.squareAttribute}]`;
  }

  get marks(): Mark[] {
    return this.begun ? [...this.drawn, this.begun] : this.drawn;
  }

  setPen(isOn: boolean): void {
    this.isPenOn = isOn;
    this.colour = 'green';
    this.begun = undefined;
    this.onChange();
  }

  nextColour(): void {
    this.colour = COLOURS[COLOURS.indexOf(this.colour) + 1] ?? 'green';
    this.onChange();
  }

  clear(): void {
    if (this.marks.length === 0) return;
    this.drawn = [];
    this.begun = undefined;
    this.onChange();
  }

  /** Rubs everything out, and puts the pen down. */
  reset(): void {
    this.isPenOn = false;
    this.colour = 'green';
    this.clear();
  }

  handleEvent(event: PointerEvent): void {
    const square = this.squareOf(event.target);
    if (event.type === 'pointermove' || event.type === 'pointerup') this.follow(event);
    else if (event.type === 'pointercancel') this.begin(undefined);
    else if (square === undefined) return;
    else if (event.type === 'contextmenu') event.preventDefault();
    else if (event.type === 'pointerdown') this.onPress(event, square);
    else if (this.isPenOn) this.onClick(event, square);
  }

  private squareOf(target: unknown): string | undefined {
    const square = target instanceof Element ? target.closest(this.selector) : null;
    return square?.getAttribute(this.squareAttribute) ?? undefined;
  }

  private begin(shape: Mark | undefined): void {
    if (String(shape?.squares) === String(this.begun?.squares)) return;
    this.begun = shape;
    this.onChange();
  }

  private onPress(event: PointerEvent, square: string): void {
    if (!this.isPenOn && event.button !== OTHER_BUTTON) {
      this.clear();
      return;
    }
    event.stopPropagation();
    // The release is then seen even outside the table.
    (event.target as Element).setPointerCapture(event.pointerId);
    this.begin(shapeOf(square, square, colourOf(event, this.colour)));
  }

  private follow(event: PointerEvent): void {
    const { squares: [from] = [], tone = '' } = this.begun ?? {};
    if (from === undefined || !(event.target as Element).hasPointerCapture(event.pointerId)) return;
    const root = this.table.getRootNode() as ShadowRoot;
    const to = this.squareOf(root.elementFromPoint(event.clientX, event.clientY));
    if (event.type === 'pointermove') this.begin(shapeOf(from, to ?? from, tone));
    else if (to === undefined) this.begin(undefined);
    else this.finish(shapeOf(from, to, tone));
  }

  /** A click from the keyboard or a screen reader has a `detail` of 0. Two of them make a shape. */
  private onClick(event: MouseEvent, square: string): void {
    event.stopPropagation();
    if (event.detail > 0) return;
    const shape = shapeOf(this.begun?.squares[0] ?? square, square, colourOf(event, this.colour));
    if (this.begun) this.finish(shape);
    else {
      this.begun = shape;
      this.onChange({ kind: 'begun', squares: shape.squares });
    }
  }

  private toggle(shape: Mark): boolean {
    const old = this.drawn.find(({ squares }) => String(squares) === String(shape.squares));
    const isRubbedOut = old?.tone === shape.tone;
    this.drawn = [...this.drawn.filter((one) => one !== old), ...(isRubbedOut ? [] : [shape])];
    return isRubbedOut;
  }

  private finish(shape: Mark): void {
    const isRubbedOut = this.keep ? this.keep(shape) : this.toggle(shape);
    this.begun = undefined;
    const kind = shape.squares.length > 1 ? 'arrow' : 'circle';
    this.onChange({ kind: isRubbedOut ? 'rubbed_out' : kind, squares: shape.squares });
  }
}
