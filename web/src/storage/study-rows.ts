// The stored form of studies, and how two copies of one are merged. docs/formats.md describes both.
// Every write is such a merge, so writes may be repeated, and may arrive in any order.

import * as v from 'valibot';
import type { MatchRecord } from '../engine/protocol';
import type { Transaction } from './database';
import { isPicture, RecordSchema, Time, type Picture } from './saves';

const KEY = { profile: v.string(), id: v.string() };

/** A study, or a chapter's name and place. A write holds only the members that it changes. */
export const StudyEntrySchema = v.object({
  ...KEY,
  /** When each member was last set. */
  times: v.record(v.string(), Time),
  name: v.optional(v.string()),
  /** When it was deleted, or 0. */
  deleted: v.optional(Time),

  /** Of a study: its game, and the time, the place and the position of its last edit. */
  game: v.optional(v.string()),
  edited: v.optional(Time),
  chapter: v.optional(v.string()),
  path: v.optional(v.array(v.number())),
  picture: v.optional(v.custom<Picture>(isPicture)),

  /** Of a chapter: its study, and a number by which the chapters are sorted. */
  study: v.optional(v.string()),
  order: v.optional(v.number()),
  /** True for a chapter that holds edits which clashed with those of another tab or device. */
  isCopy: v.optional(v.boolean()),
});

/** The moves and notes of a chapter. It has the id of its entry. */
export const ChapterSchema = v.object({
  ...KEY,
  record: v.custom<MatchRecord>((record) => v.is(RecordSchema, record)),
  /** For each page that has edited the chapter, the number of its edits that this version holds. */
  edits: v.record(v.string(), v.number()),
  /** The page that made the last edit. */
  writer: v.string(),
});

export type StudyEntry = v.InferOutput<typeof StudyEntrySchema>;
export type Chapter = v.InferOutput<typeof ChapterSchema>;

export interface StudyRows {
  studies: StudyEntry[];
  chapters: Chapter[];
}

/** Each member comes from the entry that set it last. */
export function mergedEntry(stored: StudyEntry | undefined, entry: StudyEntry): StudyEntry {
  if (!stored) return entry;
  const newer = Object.entries(entry.times).filter(([key, at]) => at >= (stored.times[key] ?? 0));
  const members = newer.map(([key]) => [key, entry[key as keyof StudyEntry]] as const);
  const times = { ...stored.times, ...Object.fromEntries(newer) };
  return { ...stored, ...Object.fromEntries(members), times, profile: entry.profile, id: entry.id };
}

export function hasEditsOf(chapter: Chapter, other: Chapter): boolean {
  return Object.entries(other.edits).every(([page, count]) => (chapter.edits[page] ?? 0) >= count);
}

/** The id of the chapter to which a version goes if it clashes with the stored one. */
export const copyIdOf = ({ id, writer }: Chapter) => `${id}_${writer}`;

async function storedEntry(tx: Transaction, key: Chapter | StudyEntry) {
  const row = await tx.get('studies', key);
  return v.is(StudyEntrySchema, row) ? row : undefined;
}

/** Where each version has edits that the other lacks, the new one is kept as a copy. */
async function mergeChapter(tx: Transaction, chapter: Chapter): Promise<void> {
  const stored = await tx.get('chapters', chapter);
  const isValid = v.is(ChapterSchema, stored);
  if (isValid && hasEditsOf(stored, chapter)) return;
  if (!stored || (isValid && hasEditsOf(chapter, stored))) return tx.put('chapters', chapter);
  const copy = { ...chapter, id: copyIdOf(chapter) };
  const entry = await storedEntry(tx, chapter);
  if (entry && !(await tx.get('studies', copy))) {
    const times = { ...entry.times, isCopy: 0 };
    await tx.put('studies', { ...entry, id: copy.id, deleted: 0, isCopy: true, times });
  }
  await mergeChapter(tx, copy);
}

export async function mergeStudyRows(tx: Transaction, rows: Partial<StudyRows>): Promise<void> {
  for (const entry of rows.studies ?? [])
    await tx.put('studies', mergedEntry(await storedEntry(tx, entry), entry));
  for (const chapter of rows.chapters ?? []) await mergeChapter(tx, chapter);
}
