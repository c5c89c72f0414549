// Playwright taps and types faster than a person, so the app would take two of its presses for a
// double tap. Its mouse needs no help, because each click has a count of 1.

import type { Locator, Page } from '@playwright/test';
import { setTimeout as sleep } from 'node:timers/promises';
import { DOUBLE_TAP_MS, DOUBLE_TAP_PIXELS } from '../../web/src/board/double-tap-guard';

/** A key, or the place of a tap. */
type Press = string | { x: number; y: number };

const lastPresses = new WeakMap<Page, { press: Press; time: number }>();
let areLocatorsPaced = false;

function couldBeDouble(first: Press, second: Press): boolean {
  if (typeof first === 'string' || typeof second === 'string') {
    return first === second && ['Enter', 'Space', ' '].includes(first as string);
  }
  // A control may still be sliding into place.
  return Math.hypot(first.x - second.x, first.y - second.y) < 2 * DOUBLE_TAP_PIXELS;
}

async function paced(page: Page, press: Press, act: () => Promise<void>): Promise<void> {
  const last = lastPresses.get(page);
  if (last && couldBeDouble(last.press, press)) {
    await sleep(Math.max(0, last.time + DOUBLE_TAP_MS + 20 - performance.now()));
  }
  await act();
  lastPresses.set(page, { press, time: performance.now() });
}

function paceLocators(prototype: Locator): void {
  const { tap, press } = prototype;
  prototype.tap = async function (this: Locator, options) {
    await this.waitFor({ timeout: options?.timeout });
    await this.evaluate((control) => control.scrollIntoView({ block: 'nearest' }));
    const { x = 0, y = 0, width = 0, height = 0 } = (await this.boundingBox()) ?? {};
    const within = options?.position ?? { x: width / 2, y: height / 2 };
    await paced(this.page(), { x: x + within.x, y: y + within.y }, () => tap.call(this, options));
  };
  prototype.press = function (this: Locator, key, options) {
    return paced(this.page(), key, () => press.call(this, key, options));
  };
}

/** Makes a tap in the same place as the last, or a second Enter or Space, wait as a person would. */
export function pressAtHumanPace(page: Page): void {
  const { keyboard, touchscreen } = page;
  const [press, tap] = [keyboard.press.bind(keyboard), touchscreen.tap.bind(touchscreen)];
  keyboard.press = (key, options) => paced(page, key, () => press(key, options));
  touchscreen.tap = (x, y) => paced(page, { x, y }, () => tap(x, y));
  if (!areLocatorsPaced) paceLocators(Object.getPrototypeOf(page.locator('html')));
  areLocatorsPaced = true;
}
