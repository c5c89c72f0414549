// Saves, results and damaged saves that are written, or read, together.

import * as v from 'valibot';
import { type Key, type Row, type Transaction } from './database';
import { addDamaged, mergeSave, tryUnpack, type Written } from './merging';
import { addResult, ResultSchema, type GameResult } from './results';
import { isNewer, rowOf, type Save } from './saves';

export interface Batch {
  saves: Save[];
  results: GameResult[];
  damaged: (Key & { text: string })[];
}

const RowSchema = v.looseObject({ profile: v.string(), id: v.string() });

/** A batch in its stored form. */
export const RowsSchema = v.object({
  saves: v.array(RowSchema),
  results: v.array(RowSchema),
  damaged: v.array(RowSchema),
});

export type Rows = Record<keyof Batch, Row[]>;

export const BATCH_TABLES = ['saves', 'results', 'damaged'] as const;

export function rowsOf({ saves, results, damaged }: Batch): Rows {
  return { saves: saves.map(rowOf), results, damaged: damaged.map((one) => ({ ...one })) };
}

export const isResult = (row: Row): row is GameResult => v.is(ResultSchema, row);

/** Checks stored rows. One that cannot be read becomes a damaged save, unless it is just too new. */
export function batchOf(rows: Rows): Batch {
  const batch: Batch = { saves: [], results: [], damaged: [] };
  const addAsDamaged = ({ profile, id }: Key, text: string) =>
    batch.damaged.push({ profile, id, text });
  for (const row of rows.saves) {
    const save = tryUnpack(row);
    if (save) batch.saves.push(save);
    else if (!isNewer(row)) addAsDamaged(row, JSON.stringify(row));
  }
  for (const row of rows.results) {
    if (v.is(ResultSchema, row)) batch.results.push(row);
    else addAsDamaged(row, JSON.stringify(row));
  }
  for (const row of rows.damaged) addAsDamaged(row, String(row.text));
  return batch;
}

/** Reads the rows of one profile, or with an empty prefix those of all. */
export async function readRows(tx: Transaction, prefix: string[]): Promise<Rows> {
  return {
    saves: await tx.list('saves', { prefix }),
    results: await tx.list('results', { prefix }),
    damaged: await tx.list('damaged', { prefix }),
  };
}

export async function deleteRows(tx: Transaction, rows: Rows): Promise<void> {
  for (const table of BATCH_TABLES)
    await Promise.all(rows[table].map((row) => tx.delete(table, row)));
}

export interface Merged {
  saves: Written[];
  newResults: number;
}

export async function mergeBatch(tx: Transaction, batch: Batch, options?: { restores: boolean }) {
  const merged: Merged = { saves: [], newResults: 0 };
  for (const save of batch.saves) merged.saves.push(await mergeSave(tx, save, options));
  for (const result of batch.results) merged.newResults += Number(await addResult(tx, result));
  for (const one of batch.damaged) await addDamaged(tx, one, one.text);
  return merged;
}
