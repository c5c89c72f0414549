// Reads the games that a board in the modes "view" and "study" is given.

import { codedError } from '../engine/errors';
import type { ImportedGame } from '../engine/protocol';
import { gamesWithFormats, loadRuntime } from '../kit/games';
import { gameNamedIn, gamesIn, hasValidGame, RecordError } from '../storage/game-files';
import { gamesRecognising, namedEncoding } from '../storage/recognition';
import { readTextFile } from '../storage/text-files';
import { matchOf } from './attributes';
import type { PlyBoardElement } from './interface';

export interface StudySource {
  game: string;
  games: ImportedGame[];
  /** What the games were read from. */
  text: string;
}

async function fetchText(src: string, candidates: string[]): Promise<string> {
  const unreachable = () => {
    throw codedError('src_unreachable', { src });
  };
  const response = await fetch(src).catch(unreachable);
  if (!response.ok) throw codedError('src_status', { src, status: response.status });
  const namedIn = (head: string) => namedEncoding(candidates, head);
  return (await readTextFile(await response.blob().catch(unreachable), { namedIn })).text;
}

/** The indentation is the page's, and no part of the file. */
const contentOf = (board: Element) => board.textContent.replace(/^[ \t]+/gm, '').trim();

/** A file that is refused as a whole counts as one game with that error, which its game's texts explain. */
function gamesOrError(...request: Parameters<typeof gamesIn>): Promise<ImportedGame[]> {
  return gamesIn(...request).catch((thrown: unknown) => {
    if (thrown instanceof RecordError) return [{ error: thrown.info }];
    throw thrown;
  });
}

/** A bare list of moves belongs to no format, so it is tried on each game. */
async function findGame(text: string): Promise<StudySource> {
  const named = gameNamedIn(text);
  const owners = named ? [named] : await gamesRecognising(gamesWithFormats, text);
  let partly: StudySource | undefined;
  for (const game of owners.length > 0 ? owners : gamesWithFormats) {
    const games = await gamesOrError(game, text);
    if (hasValidGame(games)) return { game, games, text };
    if (owners.length > 0) partly ??= { game, games, text };
  }
  if (!partly) throw codedError('unknown_file');
  return partly;
}

/** Without a text, the attributes give the game, as they do for play. */
async function sourceOfAttributes(board: PlyBoardElement): Promise<StudySource> {
  const match = matchOf(board);
  const hasContent = Boolean(match.moves) || Boolean(match.position) || board.mode === 'study';
  if (!match.game || !hasContent) throw codedError('src_missing');
  const { engine } = await loadRuntime(match.game);
  const { match: handle, setup, snapshot } = engine.ask('create', match);
  const record = engine.ask('record', { match: handle });
  engine.ask('close', { match: handle });
  return { game: match.game, games: [{ record, setup, result: snapshot.result }], text: '' };
}

/** Throws a CodedError that says what is wrong with `src` or the content. */
export async function readSource(board: PlyBoardElement): Promise<StudySource> {
  const { game, src } = board;
  const text = src ? await fetchText(src, game ? [game] : gamesWithFormats) : contentOf(board);
  if (!text && src) throw codedError('empty_file');
  if (!text) return sourceOfAttributes(board);
  if (!game) return findGame(text);
  return {
    game,
    games: await gamesOrError(game, text, { game, options: matchOf(board).options }),
    text,
  };
}
