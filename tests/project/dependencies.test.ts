// Dependencies run one way: apps and web, then games, then the engine.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { CHECKOUT, runIn } from '../shipping/outside';
import { GAMES } from '../support/games';

/** The lines of code that match, outside tests and comments, each after its file's name. */
function linesIn(folder: string, pattern: RegExp): string[] {
  const files = runIn(CHECKOUT, 'find', folder, '-type', 'f')
    .split('\n')
    .filter((file) => /\.(cpp|hpp|ts)$/.test(file) && !/\/tests\/|\.test\.ts$/.test(file));
  expect(files, folder).not.toEqual([]);
  return files.flatMap((file) =>
    readFileSync(join(CHECKOUT, file), 'utf8')
      .split('\n')
      .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line) && pattern.test(line))
      .map((line) => `${file}: ${line}`),
  );
}

test('the engine includes no game and no app, and has no I/O, threads or exceptions', () => {
  const banned = /#include ("(games|apps)\/|<(cstdio|fstream|iostream|thread)>)|\bthrow\b/;
  expect(linesIn('engine', banned)).toEqual([]);
});

test.each(GAMES)('%s includes no app and no other game', (game) => {
  const banned = new RegExp(`#include "(apps/|games/(?!kit/|${game}/))`);
  expect(linesIn(`games/${game}`, banned)).toEqual([]);
});

test.each(['engine', 'games/kit', 'apps', 'web', 'tools/package'])('%s names no game', (folder) => {
  expect(linesIn(folder, new RegExp(`\\b(${GAMES.join('|')})\\b`, 'i'))).toEqual([]);
});

test('the element needs nothing of the app, of online play or of portals', () => {
  const banned = /from '\.\.\/(app|online|portals|offline|explorer|standalone|npm)\//;
  const folders = [
    'board',
    'element',
    'engine',
    'kit',
    'look',
    'modes',
    'sheets',
    'storage',
    'table',
    'texts',
  ];
  expect(folders.flatMap((folder) => linesIn(`web/src/${folder}`, banned))).toEqual([]);
});
