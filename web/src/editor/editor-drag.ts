/** A press that moves less than this many pixels is a tap. */
const DRAG_THRESHOLD = 6;

/** A piece in the hand. It has no square if it came from the palette. */
export interface Held {
  letter: string;
  from: string | undefined;
}

interface DragHost {
  /** The piece that a press on this element would pick up. */
  pieceAt(target: Element): Held | undefined;
  /** `to` is undefined outside the board. */
  drop(held: Held, to: string | undefined): void;
}

export const squareOf = (element: Element | null | undefined) =>
  element?.closest<HTMLElement>('[data-square]')?.dataset.square;

/** Drags pieces from the palette, between squares and off the board. The host draws `.editor-held`. */
export class EditorDrag {
  /** Set once the press has become a drag. */
  held: Held | undefined;

  private press: { piece: Held; event: PointerEvent } | undefined;
  private hasDragged = false;

  constructor(
    private readonly element: HTMLElement & { requestUpdate(): void },
    private readonly host: DragHost,
  ) {
    element.addEventListener('pointerdown', (event) => this.onDown(event));
    element.addEventListener('pointermove', (event) => this.onMove(event));
    element.addEventListener('pointerup', (event) => this.onUp(event));
    element.addEventListener('pointercancel', () => this.cancel());
    element.addEventListener('click', (event) => this.onClick(event), { capture: true });
  }

  private cancel(): void {
    if (this.held) this.element.requestUpdate();
    this.press = this.held = undefined;
  }

  private onDown(event: PointerEvent): void {
    this.cancel();
    this.hasDragged = false;
    const piece =
      event.button === 0 && event.isPrimary && this.host.pieceAt(event.target as Element);
    if (piece) this.press = { piece, event };
  }

  private onMove({ pointerId, clientX, clientY, buttons }: PointerEvent): void {
    const { press, element } = this;
    if (press?.event.pointerId !== pointerId) return;
    if (buttons !== 1) {
      this.cancel();
      return;
    }
    const distance = Math.hypot(clientX - press.event.clientX, clientY - press.event.clientY);
    if (!this.held && distance < DRAG_THRESHOLD) return;
    const { left, top } = element.getBoundingClientRect();
    const place = `${clientX - left}px ${clientY - top + element.scrollTop}px`;
    element.querySelector<HTMLElement>('.editor-held')?.style.setProperty('translate', place);
    if (this.held) return;
    this.held = press.piece;
    this.hasDragged = true;
    element.setPointerCapture(pointerId);
    element.requestUpdate();
  }

  private onUp({ clientX, clientY }: PointerEvent): void {
    const { held } = this;
    this.cancel();
    const root = this.element.getRootNode() as ShadowRoot;
    if (held) this.host.drop(held, squareOf(root.elementFromPoint(clientX, clientY)));
  }

  /** Stops the click that ends a drag. A click from the keyboard has a `detail` of 0. */
  private onClick(event: MouseEvent): void {
    if (this.hasDragged && event.detail > 0) {
      event.stopPropagation();
      event.preventDefault();
    }
    this.hasDragged = false;
  }
}
