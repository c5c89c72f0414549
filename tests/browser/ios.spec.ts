// What Safari on iOS needs, checked on the built files and on an imitation of its audio rules.

import type { Page } from '@playwright/test';
import { readdirSync, readFileSync } from 'node:fs';
import { expect, headline, moves, PHONE, square, test } from './fixtures';

test('each style that Safari knows only with a prefix is built with it', () => {
  const folder = new URL('../../build/web/assets/', import.meta.url);
  const code = readdirSync(folder)
    .filter((name) => name.endsWith('.js'))
    .map((name) => readFileSync(new URL(name, folder), 'utf8'))
    .join('');
  const count = (text: string) => code.split(text).length - 1;
  expect(count('-webkit-user-select: none')).toBeGreaterThan(0);
  for (const name of ['user-select', 'text-size-adjust', 'backdrop-filter', 'initial-letter']) {
    expect(count(`${name}:`), name).toBe(2 * count(`-webkit-${name}:`));
  }
});

/** Once `audio.isInterrupted` is set, as by a phone call, audio resumes only inside the handler of a gesture. */
async function imitateInterruptions(page: Page) {
  await page.addInitScript(() => {
    const audio = { isInterrupted: false, tones: 0 };
    window.AudioContext = class extends AudioContext {
      get state() {
        return audio.isInterrupted ? 'interrupted' : super.state;
      }
      resume() {
        if (isInGesture) audio.isInterrupted = false;
        return audio.isInterrupted ? new Promise<void>(() => undefined) : super.resume();
      }
    };
    let isInGesture = false;
    for (const type of ['click', 'pointerup', 'keydown']) {
      addEventListener(type, () => (isInGesture = true), { capture: true });
      addEventListener(type, () => (isInGesture = false));
    }
    const { start } = AudioScheduledSourceNode.prototype;
    AudioScheduledSourceNode.prototype.start = function (when) {
      audio.tones += 1;
      start.call(this, when);
    };
    Object.assign(window, { audio });
  });
}

test.describe('after an interruption', () => {
  test.use({ ...PHONE, settings: { speed: 'instant', sound: true, music: true } });

  test('audio resumes at the next tap, and no sounds pile up until then', async ({ page }) => {
    await page.clock.install();
    await imitateInterruptions(page);
    await page.goto('/frame.html?game=tictactoe&seats=human,human');
    await square(page, 'b2').tap();
    await expect(moves(page)).toHaveCount(1);
    const tones = () => page.evaluate<number>('audio.tones');
    await expect.poll(tones).toBeGreaterThan(0);

    // The first bar of music finds the context blocked, and the later ones are not queued.
    await page.evaluate('audio.isInterrupted = true');
    await page.clock.runFor(6000);
    const before = await tones();
    await page.clock.runFor(20_000);
    expect(await tones()).toBe(before);

    await headline(page).tap();
    expect(await page.evaluate('audio.isInterrupted')).toBe(false);
    await page.clock.runFor(6000);
    expect(await tones()).toBeGreaterThan(before);
  });
});
