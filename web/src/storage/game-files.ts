// Finds the games in a text, with the engine of the game that the text belongs to.

import type { ErrorInfo, ImportedGame, ImportRequest, MatchSetup } from '../engine/protocol';
import { errorInfoOf, CodedError, codedError } from '../engine/errors';
import { gamesWithFormats, loadRuntime } from '../kit/games';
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
  /** How the file was decoded. It is absent for pasted text. */
  decoded?: TextFile;
}

/** Returns the game that a record names, even if the rest of the record is damaged. */
export function gameNamedIn(text: string): string | undefined {
  const isJson = /^\s*[{/]/.test(text) || text.includes('"plyboard-record"');
  return isJson ? /"game"\s*:\s*"([^"]*)"/.exec(text)?.[1] : undefined;
}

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
  if (typeof source === 'string') return { text: source };
  const namedIn = (head: string) => namedEncoding(candidates, head);
  const decoded = await readTextFile(source, { chosen, namedIn });
  return { text: decoded.text, decoded };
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
  if (named !== undefined && named !== game) {
    // A name that cannot be any game's id is refused below, as an unknown game.
    if (others.length === 0 && /^[a-z\d-]+$/.test(named))
      throw codedError('other_game', { game: named });
    return { game: named, games: await gamesIn(named, text), decoded };
  }

  const seats = table.seats.map(() => ({ player: 'human' }));
  const games = await gamesIn(game, text, { game, options, seats });
  if (named !== undefined || hasValidGame(games)) return { game, games, decoded };
  const hasOwnMoves = games.some((one) => 'before_error' in one);
  if (hasOwnMoves && (await gamesRecognising([game], text)).length > 0)
    return { game, games, decoded };
  const candidates = others.filter((id) => gamesWithFormats.includes(id));
  const isWanted = (one: ImportedGame) => 'record' in one || (!hasOwnMoves && !!one.before_error);
  const found = await findOtherGames(source, candidates, encoding, isWanted).catch(
    ignoreFailedDownload,
  );
  return found ?? { game, games, decoded };
}

/** If a module cannot be downloaded, the caller reports what the game on the table found. */
function ignoreFailedDownload(thrown: unknown): null {
  if (thrown instanceof CodedError && thrown.info.code === 'not_downloaded') return null;
  throw thrown;
}
