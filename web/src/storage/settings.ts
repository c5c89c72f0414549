import type { Tempo } from '../kit/motion';
import { LANGUAGES } from '../texts/languages';
import { isObject, store } from './store';

/** Every setting and the values that it can have. The first is the default. */
export const SETTING_VALUES = {
  language: ['auto', ...Object.keys(LANGUAGES)],
  theme: ['system', 'light', 'dark'],
  speed: ['normal', 'relaxed', 'fast', 'instant'],
  sound: [true, false],
  music: [false, true],
  moveNumbers: [false, true],
  autoRoll: [false, true],
  autoForced: [true, false],
  realDice: [false, true],
} as const;

export type Settings = {
  -readonly [Key in keyof typeof SETTING_VALUES]: (typeof SETTING_VALUES)[Key][number];
};

const KEY = 'settings';
const listeners = new Set<() => void>();
let current: Settings | undefined;

/** Takes each valid value from `stored`, and the default for every other setting. */
export function settingsFrom(stored: unknown): Settings {
  const entries = Object.entries(SETTING_VALUES).map(
    ([key, values]: [string, readonly unknown[]]) => {
      const value = isObject(stored) ? stored[key] : undefined;
      return [key, values.includes(value) ? value : values[0]];
    },
  );
  return Object.fromEntries(entries) as Settings;
}

export function settings(): Readonly<Settings> {
  return (current ??= settingsFrom(store.getJson(KEY)));
}

const SPEEDS = { relaxed: 1.5, normal: 1, fast: 0.45, instant: 0 };

/** The pace of animations, from the speed setting and `prefers-reduced-motion`. */
export function tempo(): Tempo {
  const factor = SPEEDS[settings().speed];
  const isReduced = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return isReduced ? { pauses: factor * 0.7, movement: 0 } : { pauses: factor, movement: factor };
}

function reload(): void {
  current = undefined;
  for (const listener of listeners) listener();
}

export function changeSettings(change: Partial<Settings>): void {
  // The settings are read again, so that another tab's changes are kept.
  store.set(KEY, JSON.stringify({ ...settingsFrom(store.getJson(KEY)), ...change }));
  reload();
}

/** Calls `listener` after every change, in any tab. Returns a function that stops this. */
export function watchSettings(listener: () => void): () => void {
  if (listeners.size === 0) addEventListener('storage', onStorage);
  listeners.add(listener);
  return () => {
    listeners.delete(listener);
    if (listeners.size === 0) removeEventListener('storage', onStorage);
  };
}

function onStorage({ key }: StorageEvent): void {
  if (key === null || key.endsWith(`:${KEY}`)) reload();
}
