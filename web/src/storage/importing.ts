// Imports a file in the gallery: a backup, a record, a study, or another program's file of games.

import type { ErrorInfo, ImportedGame, MatchRecord, ValidGame } from '../engine/protocol';
import { CodedError, codedError } from '../engine/errors';
import { gameIds, gamesWithFormats, loadRuntime } from '../kit/games';
import { checkBackup, isBackup } from './backup';
import {
  findAnyGames,
  gameNamedIn,
  gamesIn,
  looksLikeBackup,
  looksLikeStudy,
  RecordError,
  type FoundGames,
} from './game-files';
import { gamesOf } from './game-stores';
import { openedSave } from './imported-saves';
import { currentProfile } from './profiles';
import { namedEncoding } from './recognition';
import { restoreBackup, type Restored } from './restoring';
import { isObject } from './store';
import { readTextFile, type TextFile } from './text-files';

/** A larger collection would bury a person's own games, so it is opened one game at a time. */
const MAX_GAMES = 100;
/** A backup holds every game of every profile, so it may be larger than other files. */
const MAX_BACKUP_MEGABYTES = 256;

type AddStudy = (chapters: MatchRecord[]) => Promise<unknown>;

export interface Imported {
  /** What was stored, or null if nothing was imported. */
  stored: Restored | null;
  /** A backup's settings. They are never taken over without asking. */
  settings?: unknown;
  /** An error for each game that was left out. */
  errors: CodedError[];
  /** The reader's warnings, and the game whose texts explain them. */
  warnings?: { game: string; list: ErrorInfo[] };
  /** An offer to import the valid part of a damaged file. */
  offer?: { of: 'sound_games' | 'sound_moves'; accept: () => Promise<Restored> };
}

export async function readFileToImport(file: Blob, chosen = ''): Promise<TextFile> {
  const namedIn = (head: string) => namedEncoding(gamesWithFormats, head);
  const start = await file
    .slice(0, 1000)
    .text()
    .catch(() => '');
  const limit = looksLikeBackup(start) && { maxMegabytes: MAX_BACKUP_MEGABYTES };
  return readTextFile(file, { chosen, namedIn, ...limit });
}

/** A backup also changes results and profiles, so a damaged one is imported only on request. */
async function importBackup(json: Record<string, unknown>): Promise<Imported> {
  const backup = await checkBackup(json);
  const { errors, settings } = backup;
  const accept = () => restoreBackup(backup);
  if (errors.length === 0) return { stored: await accept(), errors, settings };
  return { stored: null, errors, settings, offer: { of: 'sound_games', accept } };
}

async function addGames(games: [string, MatchRecord | string][]): Promise<Restored> {
  const profile = currentProfile();
  const saves = await Promise.all(games.map((game) => openedSave(profile.id, ...game)));
  return { ...(await gamesOf(profile).merge({ saves, results: [], damaged: [] })), people: [] };
}

const addValidGames = (games: ValidGame[]) =>
  addGames(games.map(({ record }) => [record.game, record]));

async function importGames({ game, games }: FoundGames): Promise<Imported> {
  const valid = games.filter((one) => 'record' in one);
  const invalid = games.filter((one) => 'error' in one);
  const validStarts = invalid.flatMap(({ before_error: before }) => before ?? []);
  return {
    stored: valid.length > 0 ? await addValidGames(valid) : null,
    errors: invalid.map(({ error }) => new RecordError(error, game)),
    warnings: { game, list: games.flatMap(({ warnings = [] }) => warnings) },
    ...(validStarts.length > 0 && {
      offer: { of: 'sound_moves', accept: () => addValidGames(validStarts) },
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

/** Returns undefined if the text is not strict JSON, unless it looks like a backup. */
async function parseJson(text: string): Promise<unknown> {
  try {
    return JSON.parse(text);
  } catch {
    if (!looksLikeBackup(text)) return undefined;
    return (await loadRuntime(gameIds[0] ?? '')).engine.ask('parse_json', { text });
  }
}

/** A study is imported only if all of its chapters can be read. */
async function importStudy(text: string, addStudy: AddStudy): Promise<Imported> {
  const game = gameNamedIn(text) ?? gameIds[0] ?? '';
  const records = (await gamesIn(game, text)).map((one) => {
    if ('error' in one) throw new RecordError(one.error, game);
    return one.record;
  });
  await addStudy(records);
  return { stored: { saves: [], newResults: 0, people: [], studies: 1 }, errors: [] };
}

/** Throws a CodedError, and changes nothing, if the whole text is unreadable. */
export async function importText(text: string, addStudy: AddStudy): Promise<Imported> {
  const json = await parseJson(text);
  if (isBackup(json)) return importBackup(json);
  if (looksLikeStudy(text)) return importStudy(text, addStudy);
  if (json !== undefined && !(isObject(json) && 'entries' in json)) throw codedError('not_ours');

  const isOurs = /^\s*(\{\s*"|$)/.test(text) || text.includes('"plyboard-');
  const found = isOurs ? null : await findAnyGames(text, gamesWithinLimit);
  if (found) return importGames(found);
  // The engine is more lenient than JSON.parse, and says where a file is damaged.
  return { stored: await addGames([[gameNamedIn(text) ?? gameIds[0] ?? '', text]]), errors: [] };
}
