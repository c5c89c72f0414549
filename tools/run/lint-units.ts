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
const ofGames = ours.filter(({ file }) => games.some((game) => file.includes(`/ply_${game}.dir/`)));

// Much of a unit's time goes on parsing system headers, so the games, which all have the same flags,
// are linted as one.
mkdirSync('build/lint', { recursive: true });
const file = resolve('build/lint/games.cpp');
writeFileSync(file, ofGames.map((part) => `#include "${part.file}"\n`).join(''));
const units = [
  ...ofGames
    .slice(0, 1)
    .map((first) => ({ ...first, file, command: first.command.replace(first.file, file) })),
  ...ours.filter((unit) => !ofGames.includes(unit)),
];
writeFileSync('build/lint/compile_commands.json', JSON.stringify(units));
console.log(units.map(({ file }) => file).join('\n'));
