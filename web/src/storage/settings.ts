import type { Tempo } from '../kit/motion';
import { LANGUAGES } from '../texts/languages';
import { Listeners } from './listeners';
import { currentProfile, profileStore, watchProfiles } from './profiles';
import { isObject, store, type Store } from './store';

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
const listeners = new Listeners((signal) => {
  current = undefined;
  addEventListener('storage', onStorage, { signal });
  signal.addEventListener('abort', watchProfiles(reload));
});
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

/** The settings are the device's, but a guest's changes go when the guest does. */
function settingsStore(): Store {
  return currentProfile().isGuest ? profileStore() : store;
}

const readSettings = () => settingsFrom(settingsStore().getJson(KEY) ?? store.getJson(KEY));

export function settings(): Readonly<Settings> {
  return (current ??= readSettings());
}

const SPEEDS = { relaxed: 1.5, normal: 1, fast: 0.45, instant: 0 };

/** The pace of animations, from the speed setting and `prefers-reduced-motion`. */
export function tempo(): Tempo {
  const factor = SPEEDS[settings().speed];
  const isReduced = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return isReduced ? { pauses: factor * 0.7, movement: 0 } : { pauses: factor, movement: factor };
}

function reload(): void {
  const before = JSON.stringify(current);
  current = readSettings();
  if (JSON.stringify(current) !== before) listeners.call();
}

export function changeSettings(change: Partial<Settings>): void {
  // The settings are read again, so that another tab's changes are kept.
  settingsStore().set(KEY, JSON.stringify({ ...readSettings(), ...change }));
  reload();
}

/** Calls a listener after every change, in any tab. */
export const watchSettings = listeners.add;

function onStorage({ key }: StorageEvent): void {
  if (key === null || key.endsWith(`:${KEY}`)) reload();
}
