// Dependencies run one way. docs/architecture.md describes the layers.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { CHECKOUT } from '../shipping/outside';
import { GAMES } from '../support/games';
import { importsIn, importsOf, sourcesIn, violations, type Layers } from './layers';

const WEB_ENTRY_POINTS = [
  'main',
  'preload',
  'embed',
  'virtual',
  'npm',
  'offline',
  'portals',
  'standalone',
];

const LAYERS: Record<string, Layers> = {
  engine: [['core'], ['search', 'learn'], ['position'], ['match'], ['formats', 'coach'], ['api']],
  'web/src': [
    ['texts', 'engine', 'look', 'sound'],
    ['kit'],
    ['storage'],
    ['table'],
    ['sheets'],
    ['board'],
    ['modes', 'online', 'explorer', 'editor', 'library'],
    ['element'],
    ['app'],
    WEB_ENTRY_POINTS,
  ],
  'apps/server': [
    ['base', 'logging', 'table'],
    ['store'],
    ['services', 'backup'],
    ['net'],
    ['transport'],
  ],
  apps: [['host'], ['server', 'library', 'wasm'], ['cli']],
};

test.each(Object.entries(LAYERS))('the parts of %s keep to their layers', (root, layers) => {
  const imports = importsIn(root);
  expect(Object.values(imports).flat()).not.toEqual([]);
  expect(violations(root, layers, imports)).toEqual([]);
});

test('apps and web use games, games use the engine, and none of them uses tools or tests', () => {
  const layers = [['engine'], ['games'], ['apps', 'web'], ['tools', 'bench', 'tests', 'docs']];
  expect(violations('.', layers, importsIn('engine', 'games', 'apps', 'web'))).toEqual([]);
});

describe('the check of layers', () => {
  const check = (imports) => violations('src', [['low'], ['a', 'b', 'c'], ['high']], imports);

  test('allows imports downwards, sideways and from outside', () => {
    const imports = {
      'src/high/x.ts': ['src/a/x', 'src/low/x', 'other/x'],
      'src/a/x.ts': ['src/a/y', 'src/b/x'],
    };
    expect(check(imports)).toEqual([]);
  });

  test('finds an import upwards, and a folder that is in no layer', () => {
    expect(check({ 'src/low/x.cpp': ['src/a/y.hpp'], 'src/new/x.cpp': [] })).toEqual([
      'src/low/x.cpp imports src/a/y.hpp from a higher layer',
      'src/new is in no layer',
    ]);
  });

  test('finds a cycle within a layer', () => {
    const imports = {
      'src/a/x.ts': ['src/b/x'],
      'src/b/x.ts': ['src/c/x'],
      'src/c/x.ts': ['src/a/y'],
    };
    expect(check(imports)).toContain('src/c/x.ts imports a, which leads back to c');
  });

  test('sees every kind of import', () => {
    const text = `import type { A } from '../a/x'; import './y'; export * from '../b/x';
      import { html } from 'lit'; const load = () => import('../c/x');`;
    expect(importsOf('src/low/x.ts', text)).toEqual(['src/a/x', 'src/low/y', 'src/b/x', 'src/c/x']);
    expect(importsOf('x.cpp', '#include <map>\n#include "src/a/x.hpp"\n')).toEqual(['src/a/x.hpp']);
  });
});

/** The lines of code that match, outside tests and comments, each after its file's name. */
function linesIn(folder: string, pattern: RegExp): string[] {
  const files = sourcesIn(folder);
  expect(files, folder).not.toEqual([]);
  return files.flatMap((file) =>
    readFileSync(join(CHECKOUT, file), 'utf8')
      .split('\n')
      .filter((line) => !/^\s*(\/\/|\/?\*)/.test(line) && pattern.test(line))
      .map((line) => `${file}: ${line}`),
  );
}

test('the engine has no I/O, threads or exceptions', () => {
  expect(linesIn('engine', /#include <(cstdio|fstream|iostream|thread)>|\bthrow\b/)).toEqual([]);
});

test.each(GAMES)('%s includes no other game', (game) => {
  const banned = new RegExp(`#include "games/(?!kit/|${game}/)`);
  expect(linesIn(`games/${game}`, banned)).toEqual([]);
});

test.each(['engine', 'games/kit', 'apps', 'web', 'tools/package'])('%s names no game', (folder) => {
  expect(linesIn(folder, new RegExp(`\\b(${GAMES.join('|')})\\b`, 'i'))).toEqual([]);
});

test('only the start of a program asks for the registry', () => {
  const isStart = /^apps\/(cli\/main|library\/plyboard|wasm\/game_module)\.cpp:/;
  const calls = linesIn('apps', /\bregistered_games\(/);
  expect(calls).not.toEqual([]);
  expect(calls.filter((line) => !isStart.test(line))).toEqual([]);
});

test('a board loads online play and the explorer only on demand', () => {
  const banned =
    /^import (?!type).*from '\.\.\/(online|explorer)\/|^} from '\.\.\/(online|explorer)\//;
  expect(['element', 'modes'].flatMap((part) => linesIn(`web/src/${part}`, banned))).toEqual([]);
});
