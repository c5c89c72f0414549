// A backup: settings, results and every game, as one file.

import { errorInfoOf, CodedError, codedError } from '../engine/errors';
import { RecordError } from './game-files';
import { addSaves, replayed } from './imported-saves';
import { allResults, isGameResult, writeResult, type GameResult } from './results';
import {
  damagedSaves,
  keepDamaged,
  listSaves,
  newerSaves,
  packSave,
  unpackSave,
  type Save,
} from './saves';
import { changeSettings, settings, settingsFrom } from './settings';
import { isObject } from './store';

const FORMAT = 'plyboard-backup';
const VERSION = 1;

export function backupText(): string {
  const saves = listSaves().saves.map(([id, save]) => [id, packSave(save)] as const);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: settings(),
    results: allResults(),
    saves: Object.fromEntries([...saves, ...newerSaves()]),
    damaged: damagedSaves(),
  });
}

export function isBackup(json: unknown): json is Record<string, unknown> {
  return isObject(json) && json.format === FORMAT;
}

function section(backup: Record<string, unknown>, name: string): [string, unknown][] {
  const value = backup[name];
  if (isObject(value)) return Object.entries(value);
  throw damagedAt(name, codedError('not_object'));
}

function damagedAt(field: string, thrown: unknown): CodedError {
  const error = { ...errorInfoOf(thrown), place: { code: 'field', values: { field } } };
  return thrown instanceof RecordError
    ? new RecordError(error, thrown.game)
    : new CodedError(error);
}

/** A backup that has been read, and not yet imported. */
export interface CheckedBackup {
  /** One for each game or result that cannot be read. */
  errors: CodedError[];
  /** Imports all the rest, and gives the ids of the games that are new. */
  restore: () => string[];
}

/** Changes nothing. Throws a CodedError if the file as a whole is damaged or too new. */
export async function checkBackup(backup: Record<string, unknown>): Promise<CheckedBackup> {
  if (typeof backup.version !== 'number') throw damagedAt('version', codedError('not_number'));
  if (backup.version > VERSION) throw codedError('backup_newer');
  const damaged = section(backup, 'damaged');
  const errors: CodedError[] = [];

  const results: [string, GameResult][] = [];
  for (const [id, result] of section(backup, 'results')) {
    if (isGameResult(result)) results.push([id, result]);
    else errors.push(damagedAt(`results.${id}`, codedError('result_damaged')));
  }

  const saves: [string, Save][] = [];
  for (const [id, packed] of section(backup, 'saves')) {
    try {
      const save = unpackSave(packed);
      saves.push([id, { ...save, ...(await replayed(save.record.game, save.record)) }]);
    } catch (thrown) {
      const { code } = errorInfoOf(thrown);
      if (code === 'not_downloaded') throw thrown;
      // The text for a damaged save says that it has been set aside, which this one has not.
      const cause = code === 'save_damaged' ? codedError('backup_game_damaged') : thrown;
      errors.push(damagedAt(`saves.${id}`, cause));
    }
  }

  const restore = () => {
    const known = allResults();
    for (const [id, result] of results) if (!(id in known)) writeResult(id, result);
    for (const [id, text] of damaged) keepDamaged(id, String(text));
    changeSettings(settingsFrom(backup.settings));
    return addSaves(saves);
  };
  return { errors, restore };
}
