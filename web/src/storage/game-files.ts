// Finds the games in a text, with the engine of the game that the text belongs to.

import type { ErrorInfo, ImportedGame, ImportRequest, MatchSetup } from '../engine/protocol';
import { errorInfoOf, CodedError, codedError } from '../engine/errors';
import {
  gameIds,
  gamesCalled,
  gamesWithFormats,
  listedInfo,
  loadRuntime,
  notDownloaded,
} from '../kit/games';
import { IS_ONE_FILE } from '../kit/one-file';
import { gamesRecognising, namedEncoding } from './recognition';
import { readTextFile, type TextFile } from './text-files';

/** An error in a game's file. Explaining it may need the texts of that game. */
export class RecordError extends CodedError {
  constructor(
    error: ErrorInfo,
    readonly game: string,
  ) {
    super(error);
  }
}

/** A file, or text that was pasted. */
export type Source = File | string;

export interface FoundGames {
  /** The id of the game that they all belong to. */
  game: string;
  games: ImportedGame[];
  /** True for a study file, whose games belong together. */
  isStudy?: boolean;
  /** How the file was decoded. It is absent for pasted text. */
  decoded?: TextFile;
}

/** Returns the game that a record names, even if the rest of the record is damaged. */
export function gameNamedIn(text: string): string | undefined {
  const isJson = /^\s*[{/]/.test(text) || text.includes('"plyboard-record"');
  return isJson ? /"game"\s*:\s*"([^"]*)"/.exec(text)?.[1] : undefined;
}

export const looksLikeStudy = (text: string) => /"format"\s*:\s*"plyboard-study"/.test(text);

export const looksLikeBackup = (text: string) => /"format"\s*:\s*"plyboard-backup"/.test(text);

/**
 * Reads a record, a file in one of `game`'s formats or a list of moves, and returns each game or its
 * error. If `more` has `game`, the user is taken to have chosen it, and a list of moves is played with
 * the `options` and `seats` given there.
 */
export async function gamesIn(
  game: string,
  text: string,
  more: Pick<ImportRequest, 'game' | 'options' | 'seats' | 'limit'> = {},
): Promise<ImportedGame[]> {
  const { engine } = await loadRuntime(game);
  try {
    return engine.ask('import', { text, ...more });
  } catch (thrown) {
    throw new RecordError(errorInfoOf(thrown), game);
  }
}

export const hasValidGame = (games: ImportedGame[]) => games.some((one) => 'record' in one);

async function textOf(source: Source, candidates: string[], chosen: string) {
  if (typeof source === 'string') return { text: await withLinkRead(source) };
  const namedIn = (head: string) => namedEncoding(candidates, head);
  const decoded = await readTextFile(source, { chosen, namedIn });
  return { text: await withLinkRead(decoded.text), decoded };
}

/** Reads a source with the first candidate that recognises it and finds a wanted game in it. */
async function findOtherGames(
  source: Source,
  candidates: string[],
  encoding: string,
  isWanted: (game: ImportedGame) => boolean,
): Promise<FoundGames | null> {
  if (candidates.length === 0) return null;
  const { text, decoded } = await textOf(source, candidates, encoding);
  for (const game of await gamesRecognising(candidates, text)) {
    const games = await gamesIn(game, text);
    if (games.some(isWanted)) return { game, games, decoded };
  }
  return null;
}

/** Every position's text, and every address, is one line with a slash in it. */
const mayBeLoose = (text: string) => /^[^\n]*\/[^\n]*$/.test(text.trim());

/** Several games may take the moves in an address. Its words, such as "pgn", can say which is meant. */
const gamesHintedBy = (text: string) =>
  /^\s*https?:/.test(text) ? gamesCalled(text.toLowerCase().split(/[^\w-]+/)) : [];

/** Reads a position or an address as the first of the candidates that takes it. */
async function findLooseGame(text: string, candidates: string[]): Promise<FoundGames | null> {
  for (const game of new Set(mayBeLoose(text) ? candidates : [])) {
    const games = await gamesIn(game, text);
    if (hasValidGame(games)) return { game, games };
  }
  return null;
}

/** Returns null unless the text is in another program's format, a list of moves, a position or an address. */
export async function findAnyGames(text: string, read = gamesIn): Promise<FoundGames | null> {
  // A text that no format recognises may be a list of moves, which only a game's rules can tell.
  const owners = await gamesRecognising(gamesWithFormats, text);
  const others = [
    ...gamesHintedBy(text),
    ...gamesWithFormats,
    ...(mayBeLoose(text) ? gameIds : []),
  ];
  let invalid: FoundGames | null = null;
  for (const game of new Set(owners.length > 0 ? owners : others)) {
    const games = await read(game, text);
    if (hasValidGame(games)) return { game, games };
    const isUnknown = games.every((one) => 'error' in one && one.error.code === 'unknown_file');
    if (!isUnknown) invalid ??= { game, games };
  }
  return invalid;
}

/** The record that one of our own links holds, as text. Any other text stays as it is. */
async function withLinkRead(text: string): Promise<string> {
  if (IS_ONE_FILE || !text.includes('#/link/')) return text;
  const { linkIn, readLink } = await import('./links').catch(notDownloaded);
  const link = linkIn(text);
  if (!link) return text;
  const { engine } = await loadRuntime(link.game);
  const read = await readLink(engine, listedInfo(link.game), link).catch((thrown: unknown) => {
    throw new RecordError(errorInfoOf(thrown), link.game);
  });
  return JSON.stringify(read.record);
}

/** Reads a source where no game is on the table. */
export async function findGamesOfAny(source: Source, encoding: string): Promise<FoundGames> {
  const { text, decoded } = await textOf(source, gamesWithFormats, encoding);
  if (looksLikeBackup(text)) throw codedError('is_backup');
  const game = gameNamedIn(text);
  if (game !== undefined)
    return { game, games: await gamesIn(game, text), isStudy: looksLikeStudy(text), decoded };
  const found = await findAnyGames(text);
  if (found) return { ...found, decoded };
  // A list of moves of a game that has no files is read only if that game is asked for.
  for (const id of typeof source === 'string' ? gameIds : []) {
    const games = await gamesIn(id, text, { game: id });
    if (games.some((one) => 'record' in one && one.record.entries.length > 1))
      return { game: id, games };
  }
  throw codedError('unknown_file');
}

/**
 * Reads a source as the game on the table or, failing that, as whichever of `others` it belongs to.
 * If `encoding` is empty, it is detected.
 */
export async function findGames(
  source: Source,
  table: MatchSetup,
  others: string[],
  encoding: string,
): Promise<FoundGames> {
  const { game, options } = table;
  const { text, decoded } = await textOf(source, [game], encoding);
  if (looksLikeBackup(text)) throw codedError('is_backup');
  const named = gameNamedIn(text);
  const isStudy = looksLikeStudy(text);
  if (named !== undefined && named !== game) {
    // A name that cannot be any game's id is refused below, as an unknown game.
    if (others.length === 0 && /^[a-z\d-]+$/.test(named))
      throw codedError('other_game', { game: named });
    return { game: named, games: await gamesIn(named, text), isStudy, decoded };
  }
  const hinted = gamesHintedBy(text);
  const meant = hinted.includes(game) ? [] : others.filter((id) => hinted.includes(id));
  const linked = await findLooseGame(text, meant).catch(ignoreFailedDownload);
  if (linked) return { ...linked, decoded };

  const seats = table.seats.map(() => ({ player: 'human' }));
  const games = await gamesIn(game, text, { game, options, seats });
  if (named !== undefined || hasValidGame(games)) return { game, games, isStudy, decoded };
  const hasOwnMoves = games.some((one) => 'before_error' in one);
  if (hasOwnMoves && (await gamesRecognising([game], text)).length > 0)
    return { game, games, decoded };
  const candidates = others.filter((id) => gamesWithFormats.includes(id));
  const isWanted = (one: ImportedGame) => 'record' in one || (!hasOwnMoves && !!one.before_error);
  const found = await findOtherGames(source, candidates, encoding, isWanted).catch(
    ignoreFailedDownload,
  );
  if (found) return found;
  // A position may be of another size than the table's, or of a game that has no files.
  const isOwnFormat = (await gamesRecognising([game], text)).length > 0;
  const owners = isOwnFormat ? [game] : [game, ...candidates, ...others];
  const loose = await findLooseGame(text, owners).catch(ignoreFailedDownload);
  return { ...(loose ?? { game, games }), decoded };
}

/** If a module cannot be downloaded, the caller reports what the game on the table found. */
function ignoreFailedDownload(thrown: unknown): null {
  if (thrown instanceof CodedError && thrown.info.code === 'not_downloaded') return null;
  throw thrown;
}
