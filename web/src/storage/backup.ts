// A backup: settings, results and every game, as one file.

import { errorInfoOf, CodedError, codedError } from '../engine/errors';
import { RecordError } from './game-files';
import { addSaves, replayRecord } from './imported-saves';
import { allResults, isGameResult, writeResult, type GameResult } from './results';
import {
  damagedSaves,
  writeDamaged,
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
  /** There is an error for each game or result that cannot be read. */
  errors: CodedError[];
  /** Imports everything that can be read, and returns the ids of the new games. */
  restore: () => string[];
}

/** Checks a backup without importing it. Throws a CodedError if the whole file is damaged or too new. */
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
      saves.push([id, { ...save, ...(await replayRecord(save.record.game, save.record)) }]);
    } catch (thrown) {
      const { code } = errorInfoOf(thrown);
      if (code === 'not_downloaded') throw thrown;
      // The text of `save_damaged` says that the save was set aside, which is not true here.
      const cause = code === 'save_damaged' ? codedError('backup_game_damaged') : thrown;
      errors.push(damagedAt(`saves.${id}`, cause));
    }
  }

  const restore = () => {
    const known = allResults();
    for (const [id, result] of results) if (!(id in known)) writeResult(id, result);
    for (const [id, text] of damaged) writeDamaged(id, String(text));
    changeSettings(settingsFrom(backup.settings));
    return addSaves(saves);
  };
  return { errors, restore };
}
