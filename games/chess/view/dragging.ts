import type { ReactiveControllerHost } from 'lit';
import { SQUARE } from './layout';

/** A press that moves less than this many pixels is a tap. */
const SLACK = 5;

export interface DragBoard {
  /** The element whose box is the sixty-four squares. */
  area(): Element | null;
  mayLift(square: string): boolean;
  /** `point` is in the units of the drawing. */
  drop(from: string, point: readonly [number, number]): void;
}

/** Carries a piece with the main button or a finger. Taps are left to the grid of squares. */
export class Dragging {
  /** The square that is being pressed. */
  from: string | null = null;
  /** Where the piece is, once the press has become a drag. */
  point: readonly [number, number] | null = null;

  private pressed = { x: 0, y: 0, pointer: 0 };
  private hasDragged = false;

  constructor(
    private readonly host: ReactiveControllerHost & HTMLElement,
    private readonly board: DragBoard,
  ) {
    host.addEventListener('pointerdown', (event) => this.onDown(event));
    host.addEventListener('pointermove', (event) => this.onMove(event));
    host.addEventListener('pointerup', (event) => this.onUp(event));
    host.addEventListener('pointercancel', () => this.cancel());
    host.addEventListener('contextmenu', (event) => this.onOtherButton(event));
    host.addEventListener('click', (event) => this.onClick(event), { capture: true });
  }

  cancel(): void {
    this.from = null;
    this.point = null;
    this.host.requestUpdate();
  }

  private pointOf({ clientX, clientY }: PointerEvent): [number, number] {
    const box = this.board.area()?.getBoundingClientRect() ?? new DOMRect(0, 0, 1, 1);
    const scale = (8 * SQUARE) / box.width;
    return [(clientX - box.left) * scale, (clientY - box.top) * scale];
  }

  private onDown(event: PointerEvent): void {
    this.hasDragged = false;
    const square = (event.target as HTMLElement).dataset.square;
    this.cancel();
    if (event.button !== 0 || !event.isPrimary || !square || !this.board.mayLift(square)) return;
    this.from = square;
    this.pressed = { x: event.clientX, y: event.clientY, pointer: event.pointerId };
  }

  private onMove(event: PointerEvent): void {
    const { x, y, pointer } = this.pressed;
    if (this.from === null || event.pointerId !== pointer) return;
    if (event.buttons !== 1) {
      this.cancel();
      return;
    }
    if (!this.point && Math.hypot(event.clientX - x, event.clientY - y) < SLACK) return;
    if (!this.point) this.host.setPointerCapture(pointer);
    this.hasDragged = true;
    this.point = this.pointOf(event);
    this.host.requestUpdate();
  }

  private onUp(event: PointerEvent): void {
    const { from, point } = this;
    this.cancel();
    if (from !== null && point) this.board.drop(from, this.pointOf(event));
  }

  /** The other button puts the piece back. */
  private onOtherButton(event: MouseEvent): void {
    if (this.from === null) return;
    event.preventDefault();
    this.cancel();
  }

  /** The click that ends a drag is no tap. One that a key made has no count of presses. */
  private onClick(event: MouseEvent): void {
    if (this.hasDragged && event.detail > 0) event.stopPropagation();
    this.hasDragged = false;
  }
}
