// The manual's examples and links. examples.spec.ts has those that need a browser or npm.

import { spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, readFileSync, symlinkSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { runOn } from '../server/support/files';
import { PROGRAM } from '../server/support/server';
import { CHECKOUT, emptyFolder, runIn } from '../shipping/outside';
import { EXAMPLES, examplesOf, PAGES } from './pages';

/** Runs a script in a new folder that has the files that the examples use, with the program on PATH. */
function shell(script: string) {
  const folder = emptyFolder();
  mkdirSync(join(folder, 'build'));
  symlinkSync(PROGRAM, join(folder, 'build/plyboard'));
  writeFileSync(join(folder, 'club.sgf'), '(;GM[4]SZ[15];B[hh];W[ii])\n'.repeat(3));
  const env = { ...process.env, PATH: `${folder}/build:${process.env.PATH}` };
  return spawnSync('bash', ['-ec', `exec 2>&1\n${script}`], { cwd: folder, env, encoding: 'utf8' });
}

test('every example is of a kind that is checked, or is only a picture or a setting', () => {
  const known = ['sh', 'sh by-hand', 'console', 'json', 'cpp', 'cmake', 'ts', 'html', 'css', 'js'];
  const others = EXAMPLES.filter(({ kind }) => ![...known, 'text', 'nginx'].includes(kind));
  expect(others).toEqual([]);
  for (const kind of known) expect(examplesOf(kind), kind).not.toEqual([]);
});

test.each(examplesOf('sh'))('$name runs', ({ code }) => {
  const { status, stdout } = shell(code);
  expect(status, stdout).toBe(0);
});

test.each(examplesOf('console'))('$name prints what it shows', ({ code }) => {
  const [command, ...shown] = code.split('\n');
  expect(shell(command.replace('$ ', '')).stdout).toBe(shown.join('\n'));
});

// These examples cannot be run here: they need root, other programs, a network or many minutes.
test.each(examplesOf('sh by-hand'))('$name names only what exists', ({ code }) => {
  for (const [, command, rest] of code.matchAll(/(?:^|\| )plyboard ([a-z-]+)(.*)/gm)) {
    const help = runIn(CHECKOUT, PROGRAM, command, '--help');
    for (const [flag] of rest.matchAll(/--[a-z-]+/g)) expect(help).toContain(`${flag} `);
  }
  for (const [path] of code.matchAll(/\b(build\/native|bench|docs|games)\/[\w./-]+/g)) {
    expect(existsSync(join(CHECKOUT, path)), path).toBe(true);
  }
  for (const [, program, filter] of code.matchAll(/(\S+_tests) (--gtest_filter=\S+)/g)) {
    const listed = runIn(CHECKOUT, program, filter.replaceAll("'", ''), '--gtest_list_tests');
    expect(listed).toMatch(/^Slow/m);
  }
});

test.each(examplesOf('json'))('$name is a valid record', ({ code }) => {
  expect(runOn(JSON.parse(code), 'verify', 'FILE')).toMatchObject({ status: 0 });
});

// tests/shipping builds and runs docs/examples.
test.each(examplesOf('cpp', 'cmake', 'ts'))('$name is a part of docs/examples', ({ code }) => {
  const files = runIn(CHECKOUT, 'find', 'docs/examples', '-type', 'f').trim().split('\n');
  expect(files.map((file) => readFileSync(join(CHECKOUT, file), 'utf8')).join()).toContain(code);
});

test.each(Object.entries(PAGES))('every link of %s leads somewhere', (page, text) => {
  const anchorsOf = (target = '') =>
    Array.from(target.matchAll(/^#+ (.*)/gm), ([, title]) =>
      title
        .toLowerCase()
        .replace(/[^\w -]/g, '')
        .replaceAll(' ', '-'),
    );
  const broken = Array.from(text.matchAll(/\]\((?!http)([^)#]*)#?([^)]*)\)/g)).filter(
    ([, file, anchor]) => {
      const path = file ? join(dirname(page), file) : page;
      return anchor ? !anchorsOf(PAGES[path]).includes(anchor) : !existsSync(join(CHECKOUT, path));
    },
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});
