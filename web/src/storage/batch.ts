// Saves, results, damaged saves and studies that are written, or read, together.

import * as v from 'valibot';
import { type Key, type Row, type Transaction } from './database';
import { addDamaged, mergeSave, tryUnpack, type Written } from './merging';
import { addResult, ResultSchema, type GameResult } from './results';
import { isNewer, rowOf, type Save } from './saves';
import { ChapterSchema, mergeStudyRows, StudyEntrySchema, type StudyRows } from './study-rows';

export interface Batch extends Partial<StudyRows> {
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
  studies: v.optional(v.array(RowSchema), []),
  chapters: v.optional(v.array(RowSchema), []),
});

export type Rows = Record<keyof Batch, Row[]>;

export const BATCH_TABLES = ['saves', 'results', 'damaged', 'studies', 'chapters'] as const;

export function rowsOf({ saves, results, damaged, studies = [], chapters = [] }: Batch): Rows {
  return {
    saves: saves.map(rowOf),
    results,
    damaged: damaged.map((one) => ({ ...one })),
    studies,
    chapters,
  };
}

/** The parts of a batch that belong to the wanted profiles. */
export function rowsOfProfiles(batch: Batch, isWanted: (profile: string) => boolean): Batch {
  const wanted = <Item extends Key>(all: Item[] = []) => all.filter((one) => isWanted(one.profile));
  return {
    saves: wanted(batch.saves),
    results: wanted(batch.results),
    damaged: wanted(batch.damaged),
    studies: wanted(batch.studies),
    chapters: wanted(batch.chapters),
  };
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
  const valid = <Schema extends v.GenericSchema>(schema: Schema, all: Row[]) =>
    all.filter((row): row is Row & v.InferInput<Schema> => {
      const isValid = v.is(schema, row);
      if (!isValid) addAsDamaged(row, JSON.stringify(row));
      return isValid;
    });
  batch.results = valid(ResultSchema, rows.results);
  batch.studies = valid(StudyEntrySchema, rows.studies);
  batch.chapters = valid(ChapterSchema, rows.chapters);
  for (const row of rows.damaged) addAsDamaged(row, String(row.text));
  return batch;
}

/** Reads the rows of one profile, or with an empty prefix those of all. */
export async function readRows(tx: Transaction, prefix: string[]): Promise<Rows> {
  return {
    saves: await tx.list('saves', { prefix }),
    results: await tx.list('results', { prefix }),
    damaged: await tx.list('damaged', { prefix }),
    studies: await tx.list('studies', { prefix }),
    chapters: await tx.list('chapters', { prefix }),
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
  await mergeStudyRows(tx, batch);
  return merged;
}
