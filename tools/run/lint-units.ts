// Writes build/lint/compile_commands.json from the native build's, and prints its files.

import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { resolve } from 'node:path';

interface Unit {
  directory: string;
  command: string;
  file: string;
}

const games = readFileSync('games/list.txt', 'utf8').trim().split('\n');
const all = JSON.parse(readFileSync('build/native/compile_commands.json', 'utf8')) as Unit[];
const ours = all.filter(({ file }) => !/\/generated\/|boost_json\.cpp$/.test(file));
const taken = new Set<Unit>();

/** The units of each game's target as one. They are all compiled with the same flags. */
function joined(name: string, targetOf: (game: string) => string): Unit[] {
  const parts = ours.filter(({ file }) =>
    games.some((game) => file.includes(`/${targetOf(game)}.dir/`)),
  );
  const file = resolve(`build/lint/${name}.cpp`);
  writeFileSync(file, parts.map((part) => `#include "${part.file}"\n`).join(''));
  parts.forEach((part) => taken.add(part));
  return parts
    .slice(0, 1)
    .map((first) => ({ ...first, file, command: first.command.replace(first.file, file) }));
}

mkdirSync('build/lint', { recursive: true });
const units = [
  ...joined('games', (game) => `ply_${game}`),
  ...joined('game_tests', (game) => `${game}_tests`),
  ...ours.filter((unit) => !taken.has(unit)),
];
writeFileSync('build/lint/compile_commands.json', JSON.stringify(units));
console.log(units.map(({ file }) => file).join('\n'));
