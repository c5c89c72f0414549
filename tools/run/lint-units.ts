// Writes build/lint/compile_commands.json from the native build's, and prints the files to lint.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

/** An entry of compile_commands.json: one translation unit. */
interface Unit {
  directory: string;
  command: string;
  file: string;
}

const isGenerated = (file: string) => /\/generated\/|boost_json\.cpp$/.test(file);

/** The sources that a unity build's file includes, or else the file itself. */
function sourcesOf({ file }: Unit): string[] {
  if (!file.includes('/Unity/')) return [file];
  const includes = readFileSync(file, 'utf8').matchAll(/^#include "(.+)"/gm);
  return [...includes].map(([, source = '']) => source);
}

/** Merges the sources of several units into one, which has the flags of the last. */
function merge(name: string, units: Unit[]): Unit {
  const last = units.at(-1);
  if (!last) throw new Error(`The build has no units of ${name}.`);
  const file = resolve(`build/lint/${name}.cpp`);
  const sources = units.flatMap(sourcesOf).filter((source) => !isGenerated(source));
  writeFileSync(file, sources.map((source) => `#include "${source}"\n`).join(''));
  // The example game's headers are found through this folder.
  const command = `${last.command.replace(last.file, file)} -I${resolve('build/native/links')}`;
  return { ...last, file, command };
}

const games = [...readFileSync('games/list.txt', 'utf8').trim().split('\n'), 'nim'];
const all = JSON.parse(readFileSync('build/native/compile_commands.json', 'utf8')) as Unit[];
const ours = all.filter(({ file }) => !isGenerated(file));
const unitsOf = (targetOf: (game: string) => string) =>
  ours.filter(({ file }) => games.some((game) => file.includes(`/${targetOf(game)}.dir/`)));

// Much of a unit's time goes on parsing system headers. The games all have the same flags, so they
// are linted as one unit, and their tests as another.
const libraries = unitsOf((game) => `ply_${game}`);
const tests = unitsOf((game) => `${game}_tests`);
mkdirSync('build/lint', { recursive: true });
const units = [
  merge('games', libraries),
  merge('game_tests', tests),
  ...ours.filter((unit) => !libraries.includes(unit) && !tests.includes(unit)),
];
writeFileSync('build/lint/compile_commands.json', JSON.stringify(units));
console.log(units.map(({ file }) => file).join('\n'));
