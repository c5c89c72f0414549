// The gallery's import: of a backup, a record, or another program's file of games.

import type { ErrorInfo, ImportedGame, ValidGame } from '../engine/protocol';
import { CodedError, codedError } from '../engine/errors';
import { gameIds, gamesWithFormats, loadRuntime } from '../kit/games';
import { checkBackup, isBackup } from './backup';
import {
  gameNamedIn,
  gamesIn,
  hasSoundGame,
  looksLikeBackup,
  RecordError,
  type FoundGames,
} from './game-files';
import { addSaves, importedSave } from './imported-saves';
import { gamesRecognising, namedEncoding } from './recognition';
import type { Save } from './saves';
import { isObject } from './store';
import { readTextFile, type TextFile } from './text-files';

/** A browser's storage is small. A larger collection is opened a game at a time. */
const MOST_GAMES = 100;

export interface Imported {
  /** The ids of the saves that are new, or null if nothing was taken. */
  added: string[] | null;
  /** One for each game that was left out. */
  errors: CodedError[];
  /** What the reader said of the games, and the game whose texts explain it. */
  warnings?: { game: string; faults: ErrorInfo[] };
  /** What else can be taken, if the person wants it. `accept` gives the ids of the new saves. */
  offer?: { of: 'sound_games' | 'sound_moves'; accept: () => Promise<string[]> };
}

export function readFileToImport(file: Blob, chosen = ''): Promise<TextFile> {
  return readTextFile(file, { chosen, namedIn: (head) => namedEncoding(gamesWithFormats, head) });
}

/** A backup also changes results and settings, so one with a flaw is taken only on request. */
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
  const sound = games.filter((one) => 'record' in one);
  const flawed = games.filter((one) => 'error' in one);
  const beginnings = flawed.flatMap(({ before_error: before }) => before ?? []);
  return {
    added: sound.length > 0 ? await addGames(sound) : null,
    errors: flawed.map(({ error }) => new RecordError(error, game)),
    warnings: { game, faults: games.flatMap(({ warnings = [] }) => warnings) },
    ...(beginnings.length > 0 && {
      offer: { of: 'sound_moves', accept: () => addGames(beginnings) },
    }),
  };
}

async function fewGamesIn(game: string, text: string): Promise<ImportedGame[]> {
  try {
    return await gamesIn(game, text, { limit: MOST_GAMES });
  } catch (thrown) {
    const isTooMany = thrown instanceof CodedError && thrown.info.code === 'too_many_games';
    throw isTooMany ? codedError('too_many_to_keep', { limit: MOST_GAMES }) : thrown;
  }
}

/** Null if the text is in no format of another program, and is no list of moves. */
async function findInOtherFormats(text: string): Promise<FoundGames | null> {
  // A game whose own format it is knows better than one that takes it for a list of moves.
  const owners = await gamesRecognising(gamesWithFormats, text);
  let flawed: FoundGames | null = null;
  for (const game of owners.length > 0 ? owners : gamesWithFormats) {
    const games = await fewGamesIn(game, text);
    if (hasSoundGame(games)) return { game, games };
    const isUnknown = games.every((one) => 'error' in one && one.error.code === 'unknown_file');
    if (!isUnknown) flawed ??= { game, games };
  }
  return flawed;
}

/** Undefined if the text is no plain JSON, unless it is meant to be a backup. */
async function parsed(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    if (!looksLikeBackup(text)) return undefined;
    return (await loadRuntime(gameIds[0] ?? '')).engine.ask('parse_json', { text });
  }
}

/** Throws a CodedError, and changes nothing, if the text as a whole cannot be read. */
export async function importText(text: string): Promise<Imported> {
  const json = await parsed(text);
  if (isBackup(json)) return importBackup(json);
  if (json !== undefined && !(isObject(json) && 'entries' in json)) throw codedError('not_ours');

  const isOurs = /^\s*(\{\s*"|$)/.test(text) || text.includes('"plyboard-');
  const found = isOurs ? null : await findInOtherFormats(text);
  if (found) return importGames(found);
  // The engine reads more forgivingly than JSON.parse, and says where a file is damaged.
  const save = await importedSave(gameNamedIn(text) ?? gameIds[0] ?? '', text);
  return { added: addSaves([['', save]]), errors: [] };
}
