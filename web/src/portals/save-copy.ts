// A portal's storage follows a player from device to device, but is small. IndexedDB holds all games,
// and the portal a copy of the results, the games in progress and as many finished games as fit.

import type { Database, Key } from '../storage/database';
import type { GameStore } from '../storage/game-store';
import { deviceGames, takeUpPortalCopy } from '../storage/game-stores';
import { STORE_DATABASE } from '../storage/migration';
import { listProfiles, reloadProfiles } from '../storage/profiles';
import { listOf, rowOf, sharedIdOf } from '../storage/saves';
import { isObject, parseJson, store, type StorageBackend } from '../storage/store';

/** At the start, the newest games are copied until their texts have this many characters. */
const COPIED_AT_START = 600_000;
/** No more games than this would fit. */
const MAX_COPIES = 600;

/** The keys of the copied games, from the least to the most needed: finished ones go first. */
function spareKeys(backend: StorageBackend): string[] {
  const rows = backend.keys().flatMap((key) => {
    const row = key.includes(`:${STORE_DATABASE}saves:`) && parseJson(backend.getItem(key) ?? '');
    return isObject(row)
      ? { key, rank: Number(row.list === 'playing'), at: Number(row.changed) }
      : [];
  });
  return rows
    .sort((one, other) => one.rank - other.rank || one.at - other.at)
    .map(({ key }) => key);
}

/** Makes room for a value that would not fit in `limit` bytes, by dropping the oldest copies. */
export function withinLimit(backend: StorageBackend, limit: number): StorageBackend {
  // A portal stores the values inside one JSON text, and each key once more in the list of keys.
  const sizeOf = (key: string, value: string | null) =>
    new Blob([JSON.stringify([key, key, value])]).size;
  const sizes = new Map(backend.keys().map((key) => [key, sizeOf(key, backend.getItem(key))]));
  const removeItem = (key: string) => {
    backend.removeItem(key);
    sizes.delete(key);
  };
  const setItem = (key: string, value: string) => {
    const size = sizeOf(key, value);
    const fits = () =>
      [...sizes.values()].reduce((sum, one) => sum + one, size - (sizes.get(key) ?? 0)) <= limit;
    for (const spare of fits() ? [] : spareKeys(backend)) {
      if (spare !== key && !fits()) removeItem(spare);
    }
    backend.setItem(key, value);
    sizes.set(key, size);
  };
  return { ...backend, setItem, removeItem };
}

async function copyGame(games: GameStore, copy: Database, key: Key): Promise<void> {
  const save = await games.read(key).catch(() => undefined);
  const result = await games.result({ ...key, id: sharedIdOf(key.id) });
  await copy.transact('write', async (tx) => {
    if (save && ['playing', 'finished'].includes(listOf(save))) await tx.put('saves', rowOf(save));
    else if (await tx.get('saves', key)) await tx.delete('saves', key);
    if (result) await tx.put('results', result);
    else if (await tx.get('results', key)) await tx.delete('results', key);
  });
}

async function copyWhatIsMissing(games: GameStore, copy: Database, profile: string) {
  const results = await games.results(profile);
  let room = COPIED_AT_START;
  const saves = [
    ...(await games.list(profile, 'playing', MAX_COPIES)),
    ...(await games.list(profile, 'finished', MAX_COPIES)),
  ].filter((save) => (room -= JSON.stringify(rowOf(save)).length) >= 0);
  await copy.transact('write', async (tx) => {
    for (const result of results)
      if (!(await tx.get('results', result))) await tx.put('results', result);
    for (const save of saves.reverse()) {
      if ((await tx.get('saves', save))?.stamp !== save.stamp) await tx.put('saves', rowOf(save));
    }
  });
}

/** Takes up what the portal has stored, and keeps its copy up to date. The app may be running. */
export async function usePortalStorage(backend: StorageBackend): Promise<void> {
  store.moveTo(backend);
  reloadProfiles();
  const copy = await takeUpPortalCopy();
  if (!copy) return;
  const games = deviceGames();
  games.watch(({ keys }) => {
    for (const key of keys) copyGame(games, copy, key).catch(console.warn);
  });
  for (const { id } of listProfiles()) await copyWhatIsMissing(games, copy, id);
}
