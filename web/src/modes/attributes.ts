/** Changing one of these begins a new game. */
export const MATCH_ATTRIBUTES = ['game', 'seats', 'options', 'position', 'moves', 'clock'] as const;
export const BOARD_ATTRIBUTES = [...MATCH_ATTRIBUTES, 'coach', 'theme', 'lang'] as const;
export const BOARD_EVENTS = ['ply-move', 'ply-end', 'ply-error'] as const;

export type BoardAttributes = Partial<Record<(typeof BOARD_ATTRIBUTES)[number], string>>;
export type MatchAttributes = Record<(typeof MATCH_ATTRIBUTES)[number], string | null | undefined>;
