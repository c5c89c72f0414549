import type { NewMatch, Options } from '../engine/protocol';
import { codedError } from '../engine/errors';
import type { PlyBoardElement } from './interface';

/** Changing one of these starts a new game. */
export const MATCH_ATTRIBUTES = ['game', 'seats', 'options', 'position', 'moves', 'clock'] as const;
/** So does changing one of these, which make the board show a file. */
export const SOURCE_ATTRIBUTES = [...MATCH_ATTRIBUTES, 'mode', 'src'] as const;
export const BOARD_ATTRIBUTES = [...SOURCE_ATTRIBUTES, 'coach', 'theme', 'lang'] as const;
export const BOARD_EVENTS = ['ply-move', 'ply-end', 'ply-error'] as const;

export type BoardAttributes = Partial<Record<(typeof BOARD_ATTRIBUTES)[number], string>>;

const MODES = ['play', 'view', 'study'];

/** Throws a CodedError for an unknown mode. */
export function modeOf({ mode, src }: PlyBoardElement): string {
  if (!mode) return src ? 'view' : 'play';
  if (!MODES.includes(mode)) throw codedError('unknown_mode', { mode, modes: MODES.join(', ') });
  return mode;
}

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
