// Double-taps every button of a board, and compares the outcome with that of a single tap.

import type { Page } from '@playwright/test';
import { isDeepStrictEqual } from 'node:util';
import { installProbe, type BoardProbe, type Control, type Screen } from './board-probe';
import { expect, PHONE, test } from './fixtures';
import { Hand, QUICK_MS, SLOW_MS, type Pointer } from './taps';

declare const probe: BoardProbe;

/** The attributes of a `<ply-board>`. Two people play, unless it names the seats. */
type Attributes = Record<string, string>;

export interface Survey {
  /** The most taps that lead to a button, the tap on it included. */
  depth: number;
  /** The most buttons that are tried from one list, or squares from one board. */
  perKind: number;
  /** Leaves out the toolbar and the move list, which are the same in every position. */
  isPlayOnly?: boolean;
  pointer?: Pointer;
  /** The second tap comes at once, and not when the page has answered the first. */
  isImmediate?: boolean;
  gap?: number;
}

/** Both taps count on these, as they do on a square that can be played. Other tests cover them. */
const STEPPERS =
  /› (Undo|Redo|Earlier move|Later move|(Previous|Next) space: .*|.*: (more|less))( \(\d+\))?$/;

/** Returns the keys of the buttons that were tried, and of those whose second tap did something. */
export async function surveyDoubleTaps(page: Page, attributes: Attributes, survey: Survey) {
  const { depth, perKind, isPlayOnly, pointer, isImmediate, gap = QUICK_MS } = survey;
  const hand = await Hand.on(page, pointer);
  page.on('filechooser', () => undefined);
  await page.evaluate(installProbe);
  const screen = () => page.evaluate(() => probe.screen());
  const mount = () =>
    page.evaluate((all) => probe.mount(all), { seats: 'human,human', ...attributes });

  /** Starts afresh, taps each control of `path` once, and returns the place of the last. */
  async function walk(path: string[]) {
    await mount();
    let point = { x: 0, y: 0 };
    for (const key of path) {
      point = await page.evaluate((key) => probe.settle().then(() => probe.reach(key)), key);
      await hand.tap(point, SLOW_MS);
    }
    return point;
  }

  /** Some answers come late, as when code has to be downloaded first. */
  async function singleTapLeadsTo(path: string[], expected: Screen): Promise<boolean> {
    await walk(path);
    for (let looks = 0; looks < 60; looks += 1) {
      if (isDeepStrictEqual(await screen(), expected)) return true;
    }
    return false;
  }

  const paths: string[][] = [];
  const seen = new Set<string>();
  const kinds = new Map<string, number>();
  async function addNewControls(path: string[]) {
    const controls: Control[] = await page.evaluate(() => probe.controls());
    for (const { key, kind, isInPlay, isTarget } of controls) {
      if (seen.has(key) || STEPPERS.test(key) || isTarget || (isPlayOnly && !isInPlay)) continue;
      seen.add(key);
      kinds.set(kind, (kinds.get(kind) ?? 0) + 1);
      if (kinds.get(kind) <= perKind) paths.push([...path, key]);
    }
  }

  await mount();
  const { log } = await screen();
  await addNewControls([]);
  const faults: string[] = [];
  for (const path of paths) {
    const point = await walk(path);
    const single = isImmediate ? undefined : await screen();
    await hand.tap(point, gap);
    const double = await screen();
    if (!isDeepStrictEqual(single, double) && !(await singleTapLeadsTo(path, double))) {
      faults.push(path.join(', then '));
      continue;
    }
    // A question is always followed to its answers. Another language would only rename the buttons.
    const asks = double.controls.some((key) => key.endsWith('› Yes'));
    const isInSettings = path.at(-1).startsWith('Settings ›');
    if (asks || (path.length < depth && double.log === log && !isInSettings)) {
      await addNewControls(path);
    }
  }
  return { tried: paths.map((path) => path.at(-1)), faults };
}

export const VIEWPORT_TAG = '<meta name="viewport" content="width=device-width">';

interface Situation {
  attributes: Attributes;
  /** Some of the buttons that must be found and tried. */
  buttons: (string | RegExp)[];
  settings?: object;
}

/** Declares a test of the situation. `title` must have the game's id as a word. */
export function testDoubleTaps(title: string, situation: Situation, survey: Survey, tag?: string) {
  test.describe(() => {
    test.use({
      ...PHONE,
      settings: { speed: 'instant', autoForced: false, ...situation.settings },
    });
    test(`a double tap acts once: ${title}`, { tag }, async ({ page, embed }) => {
      test.slow(tag !== undefined);
      await embed(VIEWPORT_TAG);
      const { tried, faults } = await surveyDoubleTaps(page, situation.attributes, survey);
      expect(faults).toEqual([]);
      const names = tried.map((key) => key.split(' › ')[1]);
      for (const name of situation.buttons) {
        expect(names).toContainEqual(name instanceof RegExp ? expect.stringMatching(name) : name);
      }
    });
  });
}

/** For a game's own spec: tries the buttons of play in one situation, and with --full at each speed. */
export function testSituation(title: string, situation: Situation): void {
  const survey = { depth: 2, perKind: 1, isPlayOnly: true };
  testDoubleTaps(title, situation, survey);
  for (const speed of ['relaxed', 'normal', 'fast']) {
    const slower = { ...situation, settings: { ...situation.settings, speed } };
    const immediate = { ...survey, isImmediate: true };
    testDoubleTaps(`${title}, at ${speed} speed`, slower, immediate, '@slow');
  }
}
