// PGN's numeric annotation glyphs, as they are printed and spoken.

import type { Narrator } from '../../texts/narrator';

/** A move has at most one of these. */
export const MOVE_GLYPHS = [1, 2, 3, 4, 5, 6, 7];
/** A position has at most one of these. */
export const POSITION_GLYPHS = [10, 13, 14, 15, 16, 17, 18, 19];

/** The symbol, the name, and the seat that the glyph speaks of. */
const GLYPHS: Record<number, [symbol: string, name: string, seat?: number]> = {
  1: ['!', 'good'],
  2: ['?', 'mistake'],
  3: ['!!', 'brilliant'],
  4: ['??', 'blunder'],
  5: ['!?', 'interesting'],
  6: ['?!', 'dubious'],
  7: ['□', 'forced'],
  8: ['□', 'forced'],
  10: ['=', 'even'],
  11: ['=', 'even'],
  12: ['=', 'even'],
  13: ['∞', 'unclear'],
  14: ['+=', 'slightly_better', 0],
  15: ['=+', 'slightly_better', 1],
  16: ['±', 'better', 0],
  17: ['∓', 'better', 1],
  18: ['+−', 'winning', 0],
  19: ['−+', 'winning', 1],
  22: ['⊙', 'zugzwang', 0],
  23: ['⊙', 'zugzwang', 1],
  36: ['↑', 'initiative', 0],
  37: ['↑', 'initiative', 1],
  40: ['→', 'attack', 0],
  41: ['→', 'attack', 1],
  44: ['=∞', 'compensation', 0],
  45: ['=∞', 'compensation', 1],
  132: ['⇆', 'counterplay', 0],
  133: ['⇆', 'counterplay', 1],
  138: ['⊕', 'time_trouble', 0],
  139: ['⊕', 'time_trouble', 1],
  146: ['N', 'novelty'],
};

export const glyphSymbol = (glyph: number) => GLYPHS[glyph]?.[0] ?? `$${glyph}`;

/** The class that colours a glyph. */
export const glyphKind = (glyph: number) => GLYPHS[glyph]?.[1] ?? '';

export function glyphName(narrator: Narrator, glyph: number): string {
  const [, name, seat = 0] = GLYPHS[glyph] ?? [];
  return name ? narrator.t(`ui.glyph.${name}`, { name: narrator.name(seat) }) : glyphSymbol(glyph);
}

/** Takes a glyph away, or adds it in place of the others of its kind. */
export function withGlyphToggled(glyphs: readonly number[], glyph: number): number[] {
  if (glyphs.includes(glyph)) return glyphs.filter((other) => other !== glyph);
  const rivals = [MOVE_GLYPHS, POSITION_GLYPHS].find((kind) => kind.includes(glyph)) ?? [];
  return [...glyphs.filter((other) => !rivals.includes(other)), glyph].sort((a, b) => a - b);
}
