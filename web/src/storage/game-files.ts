// Finding the games in a text, with the engine of whichever game it belongs to.

import type { ErrorInfo, ImportedGame, MatchSetup } from '../engine/protocol';
import { errorInfoOf, CodedError, codedError } from '../engine/errors';
import { gamesWithFormats, loadRuntime } from '../kit/games';
import { gamesRecognising, namedEncoding } from './recognition';
import { readTextFile, type TextFile } from './text-files';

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

export const hasSoundGame = (games: ImportedGame[]) => games.some((one) => 'record' in one);

async function textOf(source: Source, candidates: string[], chosen: string) {
  if (typeof source === 'string') return { text: source };
  const namedIn = (head: string) => namedEncoding(candidates, head);
  const decoded = await readTextFile(source, { chosen, namedIn });
  return { text: decoded.text, decoded };
}

/** Reads a source as the first candidate that recognises it and finds a game that `isWanted`. */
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
  const { text, decoded } = await textOf(source, [game], encoding);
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
  if (hasOwnMoves && (await gamesRecognising([game], text)).length > 0)
    return { game, games, decoded };
  const candidates = others.filter((id) => gamesWithFormats.includes(id));
  const isWanted = (one: ImportedGame) => 'record' in one || (!hasOwnMoves && !!one.before_error);
  const found = await findOtherGames(source, candidates, encoding, isWanted).catch(
    unlessNotDownloaded,
  );
  return found ?? { game, games, decoded };
}

/** Without a connection, what the game on the table made of a text is all that can be said. */
function unlessNotDownloaded(thrown: unknown): null {
  if (thrown instanceof CodedError && thrown.info.code === 'not_downloaded') return null;
  throw thrown;
}
