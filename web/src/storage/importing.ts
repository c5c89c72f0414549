// Imports a file in the gallery: a backup, a record, or another program's file of games.

import type { ErrorInfo, ImportedGame, ValidGame } from '../engine/protocol';
import { CodedError, codedError } from '../engine/errors';
import { gameIds, gamesWithFormats, loadRuntime } from '../kit/games';
import { checkBackup, isBackup } from './backup';
import {
  gameNamedIn,
  gamesIn,
  hasValidGame,
  looksLikeBackup,
  RecordError,
  type FoundGames,
} from './game-files';
import { addSaves, importedSave } from './imported-saves';
import { gamesRecognising, namedEncoding } from './recognition';
import type { Save } from './saves';
import { isObject } from './store';
import { readTextFile, type TextFile } from './text-files';

/** A browser's storage is small, so a larger collection must be opened one game at a time. */
const MAX_GAMES = 100;

export interface Imported {
  /** The ids of the saves that are new, or null if nothing was imported. */
  added: string[] | null;
  /** An error for each game that was left out. */
  errors: CodedError[];
  /** The reader's warnings, and the game whose texts explain them. */
  warnings?: { game: string; list: ErrorInfo[] };
  /** An offer to import the valid part of a damaged file. `accept` returns the new saves' ids. */
  offer?: { of: 'sound_games' | 'sound_moves'; accept: () => Promise<string[]> };
}

export function readFileToImport(file: Blob, chosen = ''): Promise<TextFile> {
  return readTextFile(file, { chosen, namedIn: (head) => namedEncoding(gamesWithFormats, head) });
}

/** A backup also changes results and settings, so a damaged one is imported only on request. */
async function importBackup(backup: Record<string, unknown>): Promise<Imported> {
  const { errors, restore } = await checkBackup(backup);
  if (errors.length === 0) return { added: restore(), errors };
  const accept = () => Promise.resolve(restore());
  return { added: null, errors, offer: { of: 'sound_games', accept } };
}

async function addGames(games: ValidGame[]): Promise<string[]> {
  const saves = await Promise.all(games.map(({ record }) => importedSave(record.game, record)));
  return addSaves(saves.map((save): [string, Save] => ['', save]));
}

async function importGames({ game, games }: FoundGames): Promise<Imported> {
  const valid = games.filter((one) => 'record' in one);
  const invalid = games.filter((one) => 'error' in one);
  const validStarts = invalid.flatMap(({ before_error: before }) => before ?? []);
  return {
    added: valid.length > 0 ? await addGames(valid) : null,
    errors: invalid.map(({ error }) => new RecordError(error, game)),
    warnings: { game, list: games.flatMap(({ warnings = [] }) => warnings) },
    ...(validStarts.length > 0 && {
      offer: { of: 'sound_moves', accept: () => addGames(validStarts) },
    }),
  };
}

async function gamesWithinLimit(game: string, text: string): Promise<ImportedGame[]> {
  try {
    return await gamesIn(game, text, { limit: MAX_GAMES });
  } catch (thrown) {
    const isTooMany = thrown instanceof CodedError && thrown.info.code === 'too_many_games';
    throw isTooMany ? codedError('too_many_to_keep', { limit: MAX_GAMES }) : thrown;
  }
}

/** Returns null if the text is neither in another program's format nor a list of moves. */
async function findInOtherFormats(text: string): Promise<FoundGames | null> {
  // A text that no format recognises may be a list of moves, which only a game's rules can tell.
  const owners = await gamesRecognising(gamesWithFormats, text);
  let invalid: FoundGames | null = null;
  for (const game of owners.length > 0 ? owners : gamesWithFormats) {
    const games = await gamesWithinLimit(game, text);
    if (hasValidGame(games)) return { game, games };
    const isUnknown = games.every((one) => 'error' in one && one.error.code === 'unknown_file');
    if (!isUnknown) invalid ??= { game, games };
  }
  return invalid;
}

/** Returns undefined if the text is not strict JSON, unless it looks like a backup. */
async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    if (!looksLikeBackup(text)) return undefined;
    return (await loadRuntime(gameIds[0] ?? '')).engine.ask('parse_json', { text });
  }
}

/** Throws a CodedError, and changes nothing, if the whole text is unreadable. */
export async function importText(text: string): Promise<Imported> {
  const json = await parseJson(text);
  if (isBackup(json)) return importBackup(json);
  if (json !== undefined && !(isObject(json) && 'entries' in json)) throw codedError('not_ours');

  const isOurs = /^\s*(\{\s*"|$)/.test(text) || text.includes('"plyboard-');
  const found = isOurs ? null : await findInOtherFormats(text);
  if (found) return importGames(found);
  // The engine is more lenient than JSON.parse, and says where a file is damaged.
  const save = await importedSave(gameNamedIn(text) ?? gameIds[0] ?? '', text);
  return { added: addSaves([['', save]]), errors: [] };
}
