// The operations with which a page opens a file.

import { readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { Engine } from '../../web/src/engine/engine';

describe.each([
  ['chess', 'pgn', '[Event "A"]\n\n1. e4 {From [Event "B"]} e5 *\n\n'],
  ['gomoku', 'sgf', '(;GM[4];B[hh](;W[ii])(;W[gg]))\n'],
])('%s', (game, format, one) => {
  let engine: Engine;
  beforeAll(async () => {
    engine = await Engine.start(await WebAssembly.compile(readFileSync(`build/wasm/${game}.wasm`)));
  });

  test('a limit counts games, and not what looks like the start of one', () => {
    expect(engine.ask('import', { text: one.repeat(3), limit: 3 })).toHaveLength(3);
    expect(() => engine.ask('import', { text: one.repeat(4), limit: 3 })).toThrow(
      'too_many_games {"limit":"3"}',
    );
  });

  test('no limit is higher than the engine’s own', () => {
    expect(() => engine.ask('import', { text: one.repeat(2001), limit: 9999 })).toThrow('2000');
  });

  test('its own format is recognised, and other text is not', () => {
    expect(engine.ask('format_of', { head: `\uFEFF${one}` })).toBe(format);
    expect(engine.ask('format_of', { head: 'Dear Ada' })).toBeNull();
  });
});
