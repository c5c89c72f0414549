// The module that finds which game a file belongs to.

import { readdirSync, readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { Engine } from '../../web/src/engine/engine';
import { GAMES } from '../support/games';
import limits from './size-limits.json';

const bytesOf = (name: string) => readFileSync(`build/wasm/${name}.wasm`);
const start = async (name: string) => Engine.start(await WebAssembly.compile(bytesOf(name)));
const recogniser = await start('recogniser');

test('it is far smaller than a game’s module', () => {
  const kilobytes = gzipSync(bytesOf('recogniser'), { level: 9 }).length / 1000;
  expect(kilobytes).toBeLessThan(limits.recogniser);
});

test('it recognises every format that a game writes, as that game’s alone', async () => {
  let checked = 0;
  for (const game of GAMES) {
    const engine = await start(game);
    const folder = `games/${game}/fixtures`;
    const matches = readdirSync(folder)
      .filter((name) => name.endsWith('.json'))
      .map((name) => engine.ask('load', { record: readFileSync(`${folder}/${name}`, 'utf8') }));
    for (const format of engine.ask('games', {})[0].formats) {
      // A format may refuse some of the fixtures.
      const texts = matches.flatMap(
        ({ match }) =>
          JSON.parse(engine.exchange(JSON.stringify({ op: 'export', match, format }))).ok ?? [],
      );
      expect(texts, format).not.toEqual([]);
      // The reader of FEN also reads EPD.
      const reader = format === 'epd' ? 'fen' : format;
      for (const text of texts)
        expect(recogniser.exchange(text).split('\n')[0]).toBe(`${game}:${reader} `);
      checked += 1;
    }
  }
  expect(checked).toBeGreaterThanOrEqual(4);
});

test.each([
  ['(;GM[4]CA[gb2312];B[hh])', 'gomoku:sgf \ngb2312'],
  ['\uFEFF[Event "A"]\n\n1. e4 e5 *', 'chess:pgn \n'],
  ['[GameType "61,15"]\n\n1. h8 i9', 'gomoku:playok \n'],
  ['Dear Ada', '\n'],
  ['', '\n'],
])('its reply to %j is %j', (head, reply) => {
  expect(recogniser.exchange(head)).toBe(reply);
});
