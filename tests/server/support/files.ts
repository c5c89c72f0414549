import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { PROGRAM } from './server';

/** Runs a command of the program on a record, which takes the place of the word FILE. */
export function runOn(record: unknown, ...words: string[]) {
  const folder = mkdtempSync(join(tmpdir(), 'plyboard-'));
  const file = join(folder, 'record.json');
  writeFileSync(file, JSON.stringify(record));
  try {
    const filled = words.map((word) => (word === 'FILE' ? file : word));
    return spawnSync(PROGRAM, filled, { encoding: 'utf8' });
  } finally {
    rmSync(folder, { recursive: true });
  }
}
