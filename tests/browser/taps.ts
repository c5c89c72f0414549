// Presses with stated time stamps, so that a busy machine cannot stretch a double tap.

import { expect, type CDPSession, type Locator, type Page } from '@playwright/test';

export type Pointer = 'touch' | 'mouse' | 'pen';
export interface Point {
  x: number;
  y: number;
}

const HOLD_MS = 40;
/** The time between the two taps of a double tap, and between taps that are meant separately. */
export const QUICK_MS = 120;
export const SLOW_MS = 1000;

export async function centreOf(control: Locator): Promise<Point> {
  await control.scrollIntoViewIfNeeded();
  const { x, y, width, height } = await control.boundingBox();
  return { x: x + width / 2, y: y + height / 2 };
}

/** Makes sure that a second tap at `point` would land on `control`. */
export async function expectUnder({ x, y }: Point, control: Locator): Promise<void> {
  const box = await control.boundingBox();
  expect(Math.abs(box.x + box.width / 2 - x)).toBeLessThan(box.width / 2);
  expect(Math.abs(box.y + box.height / 2 - y)).toBeLessThan(box.height / 2);
}

export class Hand {
  /** The time stamp of the last event, in milliseconds since 1970. */
  private time = Date.now();

  private constructor(
    private readonly session: CDPSession,
    private readonly pointer: Pointer,
  ) {}

  static async on(page: Page, pointer: Pointer = 'touch'): Promise<Hand> {
    return new Hand(await page.context().newCDPSession(page), pointer);
  }

  /** Taps `gap` milliseconds after the last press, whatever time has really passed. */
  async tap(point: Point, gap = SLOW_MS): Promise<void> {
    const { session, pointer } = this;
    for (const isDown of [true, false]) {
      const timestamp = this.advance(isDown ? gap : HOLD_MS);
      if (pointer === 'touch') {
        await session.send('Input.dispatchTouchEvent', {
          type: isDown ? 'touchStart' : 'touchEnd',
          touchPoints: isDown ? [point] : [],
          timestamp,
        });
      } else {
        await session.send('Input.dispatchMouseEvent', {
          type: isDown ? 'mousePressed' : 'mouseReleased',
          ...point,
          button: 'left',
          // A mouse's clicks are counted. A pen's, as on an iPad, are not.
          clickCount: pointer === 'mouse' && gap === QUICK_MS ? 2 : 1,
          pointerType: pointer,
          timestamp,
        });
      }
    }
  }

  /** `between` lets the page answer the first tap, as a slow phone does before it sees the second. */
  async doubleTap(control: Locator, between?: () => Promise<unknown>): Promise<void> {
    const point = await centreOf(control);
    await this.tap(point);
    await between?.();
    await this.tap(point, QUICK_MS);
  }

  async press(key: 'Enter' | ' ', gap = SLOW_MS): Promise<void> {
    const [code, text, windowsVirtualKeyCode] =
      key === 'Enter' ? ['Enter', '\r', 13] : ['Space', ' ', 32];
    for (const type of ['keyDown', 'keyUp'] as const) {
      const timestamp = this.advance(type === 'keyDown' ? gap : HOLD_MS);
      const event = { type, key, code, text, windowsVirtualKeyCode, timestamp };
      await this.session.send('Input.dispatchKeyEvent', event);
    }
  }

  private advance(milliseconds: number): number {
    this.time += milliseconds;
    return this.time / 1000;
  }
}
