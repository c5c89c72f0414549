// A backup: settings, and profiles with their results, games and studies, as one file.

import * as v from 'valibot';
import { errorInfoOf, CodedError, codedError } from '../engine/errors';
import type { Batch } from './batch';
import type { Key } from './database';
import { RecordError } from './game-files';
import { deviceGames, gamesOf } from './game-stores';
import { replayRecord } from './imported-saves';
import { lastSetups } from './last-setups';
import { newerSavesIn } from './migration';
import { changeProfile, currentProfile, listProfiles, ProfileSchema } from './profiles';
import { ResultSchema } from './results';
import { backupOf, listOf, startOf, unpackBackupSave, type Save } from './saves';
import { settings } from './settings';
import { isObject, store } from './store';
import { ChapterSchema, StudyEntrySchema, type StudyRows } from './study-rows';
import { StudyStore } from './study-store';

const FORMAT = 'plyboard-backup';
const VERSION = 2;
/** While a backup is checked, the page gets a turn this often. */
const SLICE_MS = 50;

const Section = v.custom<Record<string, unknown>>(isObject);
const GAME_SECTIONS = { damaged: Section, results: Section, saves: Section };

const PersonSchema = v.object({
  ...ProfileSchema.entries,
  id: v.string(),
  ...GAME_SECTIONS,
  setups: v.optional(v.array(v.unknown()), []),
  studies: v.optional(Section),
  chapters: v.optional(Section),
  /** The keys to online seats. Only the file of someone who leaves a computer has them. */
  seats: v.optional(Section),
});

const BackupSchema = v.variant('version', [
  v.object({ version: v.literal(1), settings: v.optional(v.unknown()), ...GAME_SECTIONS }),
  v.object({
    version: v.literal(VERSION),
    settings: v.optional(v.unknown()),
    profiles: v.array(PersonSchema),
  }),
]);

type Person = v.InferOutput<typeof PersonSchema>;

/** Writes the backup of all profiles, or with `seats` that of the open one. A guest gets only their own. */
export async function backupText(seats?: object): Promise<string> {
  const open = currentProfile();
  // The first profile gets its identity when it is first written.
  if (open.identities.length === 0) changeProfile(open.id, {});
  const one = seats || open.isGuest ? open : undefined;
  const games = one ? gamesOf(one) : deviceGames();
  const all = await games.everything(one?.id);
  const people = new Map(
    (one ? [currentProfile()] : listProfiles()).map((profile) => [profile.id, profile]),
  );
  // A page of the same site may have cleared Web Storage, and with it the names of profiles.
  for (const { profile: id } of [...all.saves, ...all.results, ...(all.studies ?? [])]) {
    if (!people.has(id))
      people.set(id, { id, name: '', picture: 0, created: 0, identities: [], isGuest: false });
  }
  const kept = await Promise.all(
    [...people.keys()].map((id) => new StudyStore(games, id).keptRows()),
  );
  const withoutKey = (row: Key) => ({ ...row, profile: undefined, id: undefined });
  const profiles = [...people.values()].map(({ id, name, picture, created, identities }, index) => {
    const byId = <Item extends Key>(items: Item[], valueOf: (item: Item) => unknown) =>
      Object.fromEntries(
        items.filter(({ profile }) => profile === id).map((item) => [item.id, valueOf(item)]),
      );
    const listed = all.saves.filter((save) => ['playing', 'finished'].includes(listOf(save)));
    const newer = index === 0 && !open.isGuest ? Object.fromEntries(newerSavesIn(store)) : {};
    return {
      ...{ id, name, picture, created, identities },
      setups: lastSetups(id),
      seats,
      results: byId(all.results, (result) => v.parse(ResultSchema, result)),
      saves: { ...byId(listed, backupOf), ...byId(all.newer, (row) => row), ...newer },
      damaged: byId(all.damaged, ({ text }) => text),
      studies: byId(kept[index]?.studies ?? [], withoutKey),
      chapters: byId(kept[index]?.chapters ?? [], withoutKey),
    };
  });
  return JSON.stringify({ format: FORMAT, version: VERSION, settings: settings(), profiles });
}

export function isBackup(json: unknown): json is Record<string, unknown> {
  return isObject(json) && json.format === FORMAT;
}

function damagedAt(field: string, thrown: unknown): CodedError {
  const error = { ...errorInfoOf(thrown), place: { code: 'field', values: { field } } };
  return thrown instanceof RecordError
    ? new RecordError(error, thrown.game)
    : new CodedError(error);
}

/** A profile of a backup, with the games and results that could be read. They still have its id. */
export type CheckedProfile = Omit<Person, keyof typeof GAME_SECTIONS | keyof StudyRows> & {
  batch: Batch;
};

/** A backup that has been read, and not yet imported. */
export interface CheckedBackup {
  settings: unknown;
  profiles: CheckedProfile[];
  /** There is an error for each game or result that cannot be read. */
  errors: CodedError[];
}

async function checkSave(key: Key, packed: unknown): Promise<Save> {
  const save = unpackBackupSave(key, packed);
  // A backup of release 0.1.0 may have been edited to hold any id.
  const id = /^[\w-]{1,64}$/.test(key.id) ? key.id : startOf(save.record);
  const { record, picture } = await replayRecord(save.record.game, {
    record: { ...save.record, id },
  });
  const local = { board: undefined, deleted: undefined, stamp: undefined, isListed: true };
  return { ...save, ...local, id, record, picture: { ...picture, own: save.own } };
}

/** A chapter that cannot be read is left out, with its entry. Importing brings back what was deleted. */
async function checkStudies(person: Person, path: string, errors: CodedError[]) {
  const rows: StudyRows = { studies: [], chapters: [] };
  for (const [id, given] of Object.entries(person.studies ?? {})) {
    const keyed = (row: unknown) => ({ ...(isObject(row) && row), profile: person.id, id });
    const entry = v.safeParse(StudyEntrySchema, keyed(given));
    const chapter = v.safeParse(ChapterSchema, keyed(person.chapters?.[id]));
    try {
      if (!entry.success || !/^[\w-]+$/.test(id)) throw codedError('backup_study_damaged');
      if (!entry.output.game) {
        if (!chapter.success) throw codedError('backup_study_damaged');
        await replayRecord(chapter.output.record.game, { record: chapter.output.record });
        rows.chapters.push(chapter.output);
      }
      const times = { ...entry.output.times, deleted: Date.now() };
      rows.studies.push({ ...entry.output, deleted: 0, times });
    } catch (thrown) {
      if (errorInfoOf(thrown).code === 'not_downloaded') throw thrown;
      errors.push(damagedAt(`${path}studies.${id}`, thrown));
    }
  }
  return rows;
}

async function checkProfile(person: Person, path: string, errors: CodedError[]) {
  const { saves, results, damaged, ...rest } = person;
  const profile = person.id;
  const batch: Batch = { saves: [], results: [], damaged: [] };
  for (const [id, text] of Object.entries(damaged)) {
    batch.damaged.push({ profile, id, text: String(text) });
  }
  for (const [id, given] of Object.entries(results)) {
    const result = v.safeParse(ResultSchema, given);
    if (result.success) batch.results.push({ ...result.output, profile, id });
    else errors.push(damagedAt(`${path}results.${id}`, codedError('result_damaged')));
  }
  let sliceEnd = performance.now() + SLICE_MS;
  for (const [id, packed] of Object.entries(saves)) {
    try {
      batch.saves.push(await checkSave({ profile, id }, packed));
    } catch (thrown) {
      const { code } = errorInfoOf(thrown);
      if (code === 'not_downloaded') throw thrown;
      // The text of `save_damaged` says that the save was set aside, which is not true here.
      const cause = code === 'save_damaged' ? codedError('backup_game_damaged') : thrown;
      errors.push(damagedAt(`${path}saves.${id}`, cause));
    }
    if (performance.now() < sliceEnd) continue;
    await new Promise((resolve) => setTimeout(resolve));
    sliceEnd = performance.now() + SLICE_MS;
  }
  return { ...rest, batch: { ...batch, ...(await checkStudies(person, path, errors)) } };
}

/** Checks a backup without importing it. Throws a CodedError if the whole file is damaged or too new. */
export async function checkBackup(json: Record<string, unknown>): Promise<CheckedBackup> {
  if (typeof json.version !== 'number') throw damagedAt('version', codedError('not_number'));
  if (json.version > VERSION) throw codedError('backup_newer');
  const parsed = v.safeParse(BackupSchema, json);
  if (!parsed.success) {
    throw damagedAt(v.getDotPath(parsed.issues[0]) ?? 'version', codedError('backup_part_damaged'));
  }
  const backup = parsed.output;
  const checked: CheckedBackup = { settings: backup.settings, profiles: [], errors: [] };
  const nobody = { id: '', name: '', picture: 0, created: 0, identities: [], setups: [] };
  const people = backup.version === 1 ? [{ ...backup, ...nobody }] : backup.profiles;
  for (const [index, person] of people.entries()) {
    const path = backup.version === 1 ? '' : `profiles.${index}.`;
    checked.profiles.push(await checkProfile(person, path, checked.errors));
  }
  return checked;
}
