/** The longest time from the end of one press to the start of the next, within a double tap. */
export const DOUBLE_TAP_MS = 400;
/** The furthest that a finger strays between the two taps. */
export const DOUBLE_TAP_PIXELS = 32;

/** Anywhere else, Space types or scrolls. */
const PRESSED_BY_SPACE = 'button, summary, [type=checkbox], [type=radio], .game-board';

/** A press that was let through. Times are events' time stamps, and not when they were handled. */
interface Press {
  time: number;
  target: Element;
  repeatable: string | undefined;
}

function pressOf(event: Event, time: number): Press {
  const target = event.composedPath().find((node) => node instanceof Element) as Element;
  const repeatable = target.closest<HTMLElement>('[data-repeatable]')?.dataset.repeatable;
  return { time, target, repeatable };
}

function isUnwanted(first: Press, second: Press): boolean {
  const isRepeat = first.repeatable !== undefined && first.repeatable === second.repeatable;
  return second.time - first.time < DOUBLE_TAP_MS && !isRepeat;
}

function isNear(one: MouseEvent, other: MouseEvent): boolean {
  return Math.hypot(one.clientX - other.clientX, one.clientY - other.clientY) < DOUBLE_TAP_PIXELS;
}

function ignore(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/**
 * Ignores the second half of a double tap, a double click, or a double Enter or Space, because by
 * then another control may be in that place, or the same one may mean something else. Controls that
 * are meant to be pressed in quick succession have the same name in `data-repeatable`.
 */
class DoubleTapGuard implements EventListenerObject {
  /** The ends of the tap that is under way. */
  private down: PointerEvent | undefined;
  private up: PointerEvent | undefined;
  private lastTap: (Press & { place: PointerEvent }) | undefined;
  private lastKey: (Press & { key: string }) | undefined;
  private isKeyIgnored = false;
  /** An event passes through the app and then through its board, and is judged only once. */
  private judged: Event | undefined;

  handleEvent(event: Event): void {
    if (event === this.judged) return;
    this.judged = event;
    if (event.type === 'pointerdown') this.onPointerDown(event as PointerEvent);
    else if (event.type === 'pointerup') this.up = event as PointerEvent;
    else if (event.type === 'mousedown') this.onMouseDown(event as MouseEvent);
    else if (event.type === 'click') this.onClick(event as MouseEvent);
    else if (event.type === 'keydown') this.onKeyDown(event as KeyboardEvent);
    else this.onKeyUp(event as KeyboardEvent);
  }

  private onPointerDown(event: PointerEvent): void {
    this.down = event;
    this.up = this.lastKey = undefined;
  }

  private isSecondTap(event: MouseEvent): boolean {
    const { down, lastTap } = this;
    if (!down || !lastTap || !isNear(down, lastTap.place)) return false;
    // The system counts a mouse's clicks by its user's own settings. iOS does not count taps.
    if (down.pointerType === 'mouse' && event.detail < 2) return false;
    return isUnwanted(lastTap, pressOf(event, down.timeStamp));
  }

  /** A new field must not take the focus, but a double click on a text still selects a word. */
  private onMouseDown(event: MouseEvent): void {
    const isElsewhere = event.composedPath()[0] !== this.lastTap?.target;
    if (isElsewhere && this.isSecondTap(event)) ignore(event);
  }

  /** A click with no press of its own comes from a key, a screen reader, a label or a script. */
  private onClick(event: MouseEvent): void {
    const { down, up } = this;
    if (!down || !up || event.detail === 0) return;
    if (this.isSecondTap(event)) ignore(event);
    else
      this.lastTap = isNear(down, up) ? { ...pressOf(event, up.timeStamp), place: up } : undefined;
    this.down = this.up = undefined;
  }

  private onKeyDown(event: KeyboardEvent): void {
    const { key } = event;
    const { lastKey } = this;
    const press = { ...pressOf(event, event.timeStamp), key };
    const isPress =
      key === 'Enter'
        ? !event.isComposing && !press.target.matches('textarea')
        : key === ' ' && press.target.matches(PRESSED_BY_SPACE);
    this.lastTap = undefined;
    if (!isPress) this.lastKey = undefined;
    else if (event.repeat) ignore(event);
    else {
      this.isKeyIgnored = lastKey?.key === key && isUnwanted(lastKey, press);
      if (this.isKeyIgnored) ignore(event);
      else this.lastKey = press;
    }
  }

  /** Space presses a button when it is released. */
  private onKeyUp(event: KeyboardEvent): void {
    if (event.key !== this.lastKey?.key) return;
    if (this.isKeyIgnored) ignore(event);
    else this.lastKey.time = event.timeStamp;
  }
}

/** All roots share one guard, because the two taps may land on different pages of the app. */
const guard = new DoubleTapGuard();

export function guardDoubleTaps(root: HTMLElement): void {
  for (const type of ['pointerdown', 'pointerup', 'mousedown', 'click', 'keydown', 'keyup']) {
    root.addEventListener(type, guard, { capture: true });
  }
}
