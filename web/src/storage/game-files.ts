// Finding the games in a text, with the engine of whichever game it belongs to.

import type { ErrorInfo, ImportedGame, MatchSetup } from '../engine/protocol';
import { errorInfoOf, CodedError, codedError } from '../engine/errors';
import { gamesWithFormats, loadRuntime } from '../kit/games';
import { readTextFile, type TextFile } from './text-files';

/** As much as the engine looks at to tell a file's format. */
const HEAD_LENGTH = 2 ** 16;

/** A fault in a game's file, which may need the texts of that game to be explained. */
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
  /** The id of the game that they are all of. */
  game: string;
  games: ImportedGame[];
  /** How a file was decoded. */
  decoded?: TextFile;
}

/** The game that a record names, even where the rest of it is damaged. */
export function gameNamedIn(text: string): string | undefined {
  const isJson = /^\s*[{/]/.test(text) || text.includes('"plyboard-record"');
  return isJson ? /"game"\s*:\s*"([^"]*)"/.exec(text)?.[1] : undefined;
}

export const looksLikeBackup = (text: string) => /"format"\s*:\s*"plyboard-backup"/.test(text);

/** Asks each of these games in turn for the encoding that a file of its own names. */
export async function namedEncoding(games: string[], head: string): Promise<string | null> {
  for (const game of games) {
    const name = (await loadRuntime(game)).engine.ask('named_encoding', { head });
    if (name !== null) return name;
  }
  return null;
}

/**
 * Each game of a record, of a file in one of `game`'s formats or of a list of moves, or what is wrong
 * with it. With `options` and `seats` the game counts as named, and a list is read under them.
 */
export async function gamesIn(
  game: string,
  text: string,
  more: Partial<Pick<MatchSetup, 'game' | 'options' | 'seats'>> & { limit?: number } = {},
): Promise<ImportedGame[]> {
  const { engine } = await loadRuntime(game);
  try {
    return engine.ask('import', { text, ...more });
  } catch (thrown) {
    throw new RecordError(errorInfoOf(thrown), game);
  }
}

export async function isInFormatOf(game: string, text: string): Promise<boolean> {
  const { engine } = await loadRuntime(game);
  return engine.ask('format_of', { head: text.slice(0, HEAD_LENGTH) }) !== null;
}

export const hasSoundGame = (games: ImportedGame[]) => games.some((one) => 'record' in one);

async function textOf(source: Source, game: string, chosen: string) {
  if (typeof source === 'string') return { text: source };
  const namedIn = (head: string) => namedEncoding([game], head);
  const decoded = await readTextFile(source, { chosen, namedIn });
  return { text: decoded.text, decoded };
}

/** Null unless the source is in a format of `game`, and something of it can be opened. */
async function findOtherGames(source: Source, game: string, encoding: string) {
  const { text, decoded } = await textOf(source, game, encoding);
  if (!(await isInFormatOf(game, text))) return null;
  const games = await gamesIn(game, text);
  const canBeOpened = games.some((one) => 'record' in one || one.before_error);
  return canBeOpened ? { game, games, decoded } : null;
}

/**
 * Reads a source as the game on the table, and failing that as the one of `others` that it belongs
 * to. An empty `encoding` is found from the file.
 */
export async function findGames(
  source: Source,
  table: MatchSetup,
  others: string[],
  encoding: string,
): Promise<FoundGames> {
  const { game, options } = table;
  const { text, decoded } = await textOf(source, game, encoding);
  if (looksLikeBackup(text)) throw codedError('is_backup');
  const named = gameNamedIn(text);
  if (named !== undefined && named !== game) {
    // A name that cannot be any game's id is refused below, as an unknown game.
    if (others.length === 0 && /^[a-z\d-]+$/.test(named))
      throw codedError('other_game', { game: named });
    return { game: named, games: await gamesIn(named, text), decoded };
  }

  const seats = table.seats.map(() => ({ player: 'human' }));
  const games = await gamesIn(game, text, { game, options, seats });
  if (named !== undefined || hasSoundGame(games)) return { game, games, decoded };
  const hasOwnMoves = games.some((one) => 'before_error' in one);
  if (hasOwnMoves && (await isInFormatOf(game, text))) return { game, games, decoded };
  for (const other of others.filter((id) => gamesWithFormats.includes(id))) {
    const found = await findOtherGames(source, other, encoding).catch(unlessNotDownloaded);
    if (found && (hasSoundGame(found.games) || !hasOwnMoves)) return found;
  }
  return { game, games, decoded };
}

/** Without a connection, what the game on the table made of a text is all that can be said. */
function unlessNotDownloaded(thrown: unknown): null {
  if (thrown instanceof CodedError && thrown.info.code === 'not_downloaded') return null;
  throw thrown;
}
