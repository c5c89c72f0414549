// A profile's studies. They are written through the games' queue, so reads include what could not be
// stored yet, and a page that is left puts that into Web Storage.

import * as v from 'valibot';
import { randomHex } from '../engine/dice';
import { CodedError, codedError } from '../engine/errors';
import type { MatchRecord } from '../engine/protocol';
import { DAYS_DELETED_ARE_KEPT, DAY_MS, type GameStore } from './game-store';
import { newGameId } from './saves';
import {
  ChapterSchema,
  hasEditsOf,
  mergedEntry,
  StudyEntrySchema,
  type Chapter,
  type StudyEntry,
  type StudyRows,
} from './study-rows';

/** Identifies this page in a chapter's `edits`. */
const WRITER = randomHex(4);

export type EntryChange = Omit<StudyEntry, 'profile' | 'id' | 'times'>;

export interface Study extends StudyEntry {
  game: string;
  /** In order, and including the deleted ones. */
  chapters: StudyEntry[];
}

export interface NewChapter {
  name: string;
  record: MatchRecord;
}

export const isKept = ({ deleted }: StudyEntry) => !deleted;

function timed({ profile, id, times }: StudyEntry, change: EntryChange): StudyEntry {
  // A change must win over the value that it replaces, even if that came from a clock that is ahead.
  const timeOf = (key: string) => [key, Math.max(Date.now(), (times[key] ?? 0) + 1)] as const;
  return { ...change, profile, id, times: Object.fromEntries(Object.keys(change).map(timeOf)) };
}

export class StudyStore {
  constructor(
    readonly games: GameStore,
    readonly profile: string,
  ) {}

  /** All studies, including the deleted ones. The one that was edited last comes first. */
  async list(): Promise<Study[]> {
    const rows = await this.games.query((tx) => tx.list('studies', { prefix: [this.profile] }));
    const entries = new Map<string, StudyEntry>();
    const stored = rows.filter((row) => v.is(StudyEntrySchema, row));
    for (const entry of [...stored, ...this.pending.studies])
      entries.set(entry.id, mergedEntry(entries.get(entry.id), entry));
    const all = [...entries.values()].sort(
      (one, other) => (one.order ?? 0) - (other.order ?? 0) || (one.id < other.id ? -1 : 1),
    );
    const chaptersOf = ({ id }: StudyEntry) => all.filter(({ study }) => study === id);
    return all
      .flatMap((one) => (one.game ? { ...one, game: one.game, chapters: chaptersOf(one) } : []))
      .sort((one, other) => (other.edited ?? 0) - (one.edited ?? 0));
  }

  async read(id: string): Promise<Study | undefined> {
    return (await this.list()).find((study) => study.id === id);
  }

  /** Returns undefined if the chapter is missing. Throws a CodedError if it is damaged. */
  async chapter(id: string): Promise<Chapter | undefined> {
    const row = await this.games.query((tx) => tx.get('chapters', { profile: this.profile, id }));
    if (row && !v.is(ChapterSchema, row)) throw codedError('chapter_damaged');
    return this.pending.chapters
      .filter((chapter) => chapter.id === id)
      .reduce((known, next) => (known && hasEditsOf(known, next) ? known : next), row);
  }

  /** Returns the id of the new study. */
  create(members: EntryChange & { game: string }, chapters: NewChapter[]): string {
    const study = this.newEntry({ ...members, edited: Date.now(), deleted: 0 });
    const rows = this.chapterRows(study.id, chapters, 0);
    this.write(study.id, { ...rows, studies: [study, ...rows.studies] });
    return study.id;
  }

  /** Returns the ids of the new chapters. */
  addChapters(study: Study, chapters: NewChapter[]): string[] {
    const rows = this.chapterRows(study.id, chapters, (study.chapters.at(-1)?.order ?? 0) + 1);
    const edited = timed(study, { edited: Date.now() });
    this.write(newGameId(), { ...rows, studies: [...rows.studies, edited] });
    return rows.chapters.map(({ id }) => id);
  }

  change(entry: StudyEntry, change: EntryChange): void {
    const name = [entry.id, ...Object.keys(change)].join(':');
    this.write(name, { studies: [timed(entry, change)] });
  }

  /** Stores the version that follows `earlier`, and returns it. `place` is noted in the study. */
  edit(study: StudyEntry, earlier: Chapter, record: MatchRecord, place: EntryChange): Chapter {
    const edits = { ...earlier.edits, [WRITER]: (earlier.edits[WRITER] ?? 0) + 1 };
    const chapter = { ...earlier, record, edits, writer: WRITER };
    const entry = timed(study, { ...place, chapter: chapter.id, edited: Date.now() });
    this.write(`${chapter.id}:record`, { studies: [entry], chapters: [chapter] });
    return chapter;
  }

  /** Removes the studies and chapters that were deleted before a time, for good. */
  async eraseDeleted(before = Date.now() - DAYS_DELETED_ARE_KEPT * DAY_MS): Promise<void> {
    const { games, profile } = this;
    const isDue = ({ deleted }: StudyEntry) => !!deleted && deleted <= before;
    const due = (await this.list()).flatMap((study) =>
      isDue(study) ? [study, ...study.chapters] : study.chapters.filter(isDue),
    );
    if (due.length === 0) return;
    const stays = (row: StudyEntry | Chapter) =>
      row.profile !== profile || !due.some(({ id }) => id === row.id);
    games.queue.edit((write) => {
      write.studies &&= write.studies.filter(stays);
      write.chapters &&= write.chapters.filter(stays);
    });
    await games.change((tx) =>
      Promise.all(due.flatMap((key) => [tx.delete('studies', key), tx.delete('chapters', key)])),
    );
    await games.queue.flush();
    games.announce(due);
  }

  /** The rows of all that is not deleted, for a backup. A damaged chapter is among the damaged saves. */
  async keptRows(): Promise<StudyRows> {
    const rows: StudyRows = { studies: [], chapters: [] };
    for (const { chapters, ...study } of (await this.list()).filter(isKept)) {
      rows.studies.push(study);
      for (const entry of chapters.filter(isKept)) {
        const chapter = await this.chapter(entry.id).catch(ignoreDamage);
        if (!chapter) continue;
        rows.studies.push(entry);
        rows.chapters.push(chapter);
      }
    }
    return rows;
  }

  private get pending(): StudyRows {
    const { pending } = this.games.queue;
    const isOwn = ({ profile }: StudyEntry | Chapter) => profile === this.profile;
    return {
      studies: pending.flatMap(({ studies = [] }) => studies).filter(isOwn),
      chapters: pending.flatMap(({ chapters = [] }) => chapters).filter(isOwn),
    };
  }

  private newEntry(members: EntryChange): StudyEntry {
    return timed({ profile: this.profile, id: newGameId(), times: {} }, members);
  }

  private chapterRows(study: string, chapters: NewChapter[], firstOrder: number): StudyRows {
    const rows: StudyRows = { studies: [], chapters: [] };
    chapters.forEach(({ name, record }, index) => {
      const entry = this.newEntry({ study, name, order: firstOrder + index, deleted: 0 });
      const { profile, id } = entry;
      rows.studies.push(entry);
      rows.chapters.push({ profile, id, record, edits: { [WRITER]: 1 }, writer: WRITER });
    });
    return rows;
  }

  /** A write replaces any of this page's with the same name that is still waiting. */
  private write(name: string, rows: Partial<StudyRows> & Pick<StudyRows, 'studies'>): void {
    const onStored = () => this.games.announce(rows.studies);
    const write = { saves: [], results: [], damaged: [], ...rows, onStored };
    this.games.queue.add(`study:${WRITER}:${name}`, write);
  }
}

function ignoreDamage(thrown: unknown): undefined {
  if (thrown instanceof CodedError && thrown.info.code === 'chapter_damaged') return undefined;
  throw thrown;
}
