import type { NewMatch, Options } from '../engine/protocol';
import { codedError } from '../engine/errors';
import type { PlyBoardElement } from './interface';

/** Changing one of these starts a new game. */
export const MATCH_ATTRIBUTES = ['game', 'seats', 'options', 'position', 'moves', 'clock'] as const;
export const BOARD_ATTRIBUTES = [...MATCH_ATTRIBUTES, 'coach', 'theme', 'lang'] as const;
export const BOARD_EVENTS = ['ply-move', 'ply-end', 'ply-error'] as const;

export type BoardAttributes = Partial<Record<(typeof BOARD_ATTRIBUTES)[number], string>>;

/** Reads a board's attributes. Throws a CodedError if `options` starts with "{" and is not JSON. */
export function matchOf(board: PlyBoardElement): NewMatch {
  const given = MATCH_ATTRIBUTES.flatMap((name) => (board[name] ? [[name, board[name]]] : []));
  const match = { game: '', ...(Object.fromEntries(given) as Partial<NewMatch>) };
  const options = board.options?.trim();
  if (!options?.startsWith('{')) return match;
  try {
    return { ...match, options: JSON.parse(options) as Options };
  } catch {
    throw codedError('options_not_json');
  }
}
