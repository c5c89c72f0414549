// Finds the games and results in Web Storage, which belong in the database.

import * as v from 'valibot';
import { BATCH_TABLES, batchOf, type Rows } from './batch';
import type { Row } from './database';
import { ResultSchema } from './results';
import { isNewer, unpackSave } from './saves';
import { isObject, parseJson, type Store } from './store';
import type { PendingWrite } from './write-queue';

/** The keys of a `StoreDatabase` begin with this. */
export const STORE_DATABASE = 'db:';

/** The saves in Web Storage that only a later version of Plyboard can open. They stay there. */
export function newerSavesIn(store: Store): [string, unknown][] {
  const stored = store.keysAfter('save:').map((id) => [id, store.getJson(`save:${id}`)] as const);
  return stored.flatMap(([id, packed]): [string, unknown][] =>
    isNewer(packed) ? [[id, packed]] : [],
  );
}

/** Reads all that release 0.1.0 stored about games. Nothing is removed here. */
export function version1Data(store: Store, profile: string): PendingWrite {
  const sources = new Map<string, string | null>();
  const write: PendingWrite = { saves: [], results: [], damaged: [], sources };
  const take = (prefix: string, use: (id: string, text: string) => void) => {
    for (const id of store.keysAfter(prefix)) {
      const text = store.get(prefix + id) ?? '';
      if (isNewer(parseJson(text))) continue;
      sources.set(prefix + id, text);
      use(id, text);
    }
  };
  const boards = new Map<string, string>();
  take('board:', (key, saveId) => boards.set(saveId, `board:${key}`));
  take('save:', (id, text) => {
    try {
      write.saves.push({ ...unpackSave({ profile, id }, parseJson(text)), board: boards.get(id) });
    } catch {
      write.damaged.push({ profile, id, text });
    }
  });
  take('result:', (id, text) => {
    const result = v.safeParse(ResultSchema, parseJson(text));
    if (result.success) write.results.push({ ...result.output, profile, id });
    else write.damaged.push({ profile, id, text });
  });
  take('damaged:', (id, text) => write.damaged.push({ profile, id, text }));
  return write;
}

/** Reads a `StoreDatabase`: a portal's copy, or what was played while IndexedDB would not open. */
export function storeDatabaseData(store: Store): PendingWrite {
  const sources = new Map<string, string | null>();
  const rows: Rows = { saves: [], results: [], damaged: [], studies: [], chapters: [] };
  for (const table of BATCH_TABLES) {
    const prefix = `${STORE_DATABASE}${table}:`;
    for (const key of store.keysAfter(prefix).map((rest) => prefix + rest)) {
      const row = store.getJson(key);
      if (!isObject(row) || isNewer(row)) continue;
      rows[table].push(row as Row);
      sources.set(key, store.get(key));
    }
  }
  return { ...batchOf(rows), sources };
}
