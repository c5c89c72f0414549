// Commands on databases, and ways to damage their files.

import { execFile, execFileSync } from 'node:child_process';
import { createHash } from 'node:crypto';
import { closeSync, copyFileSync, openSync, readdirSync, readFileSync, writeSync } from 'node:fs';
import { join } from 'node:path';
import { RELEASES } from '../../compatibility/releases';
import { emptyFolder } from '../../shipping/outside';
import { atExit, PROGRAM } from './server';

export interface Outcome {
  status: number | null;
  stdout: string;
  stderr: string;
}

/** Runs a command of the program to its end. A `serve` that wrongly starts is stopped. */
export function plyboard(
  words: string[],
  { cwd, env }: { cwd?: string; env?: Record<string, string> } = {},
): Promise<Outcome> {
  const options = { cwd, env: { ...process.env, ...env }, timeout: 60_000 };
  return new Promise((resolve) => {
    const child = execFile(PROGRAM, words, options, (_, stdout, stderr) =>
      resolve({ status: child.exitCode, stdout, stderr }),
    );
    child.on(
      'exit',
      atExit(() => child.kill('SIGKILL')),
    );
  });
}

export const serveOnce = (db: string, cwd?: string) =>
  plyboard(['serve', '--port', '0', '--db', db], { cwd });

/** A copy of the first release's database, so that no command is aimed at the fixture itself. */
export function oldDatabase(): string {
  const file = join(emptyFolder(), 'old.db');
  copyFileSync(RELEASES[0].path('sqlite.db'), file);
  return file;
}

export const sqlite = (file: string, sql: string) =>
  execFileSync('sqlite3', ['-cmd', '.timeout 5000', file, sql], { encoding: 'utf8' }).trim();

/** The name and a digest of every file in a folder. */
export function contentsOf(folder: string): Record<string, string> {
  const digestOf = (name: string) =>
    createHash('sha256')
      .update(readFileSync(join(folder, name)))
      .digest('hex');
  return Object.fromEntries(readdirSync(folder).map((name) => [name, digestOf(name)]));
}

/** Overwrites bytes of a file in place. */
export function overwrite(file: string, offset: number, bytes: Uint8Array): void {
  const descriptor = openSync(file, 'r+');
  writeSync(descriptor, bytes, 0, bytes.length, offset);
  closeSync(descriptor);
}

/** Zeroes the first page of a SQLite file that holds the text. */
export function zeroPageWith(file: string, text: string): void {
  const size = 4096;
  const offset = readFileSync(file).indexOf(text);
  if (offset < 0) throw new Error(`${file} does not hold ${text}`);
  overwrite(file, offset - (offset % size), new Uint8Array(size));
}
