import { execFileSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { zipSync } from 'fflate';
import { ROOT } from '../../web/build/project';

export const OUT = join(ROOT, 'build/package');
/** The temporary folder in which packages are assembled. */
export const STAGE = join(ROOT, 'build/package-stage');
export const PROGRAM = join(ROOT, 'build/plyboard');

export const run = (program: string, args: string[], cwd = ROOT) =>
  execFileSync(program, args, { cwd, encoding: 'utf8' });

export const version = () => run(PROGRAM, ['--version']).trim().split(' ')[1] ?? '';
export const readText = (path: string) => readFileSync(join(ROOT, path), 'utf8');

/** The contents of files, by their paths within a folder. */
export type Files = Record<string, Uint8Array>;

export function readFolder(folder: string, prefix = ''): Files {
  const files: Files = {};
  for (const name of readdirSync(folder)) {
    const path = join(folder, name);
    if (statSync(path).isDirectory()) Object.assign(files, readFolder(path, `${prefix}${name}/`));
    else files[prefix + name] = readFileSync(path);
  }
  return files;
}

export function write(path: string, content: string | Uint8Array, mode = 0o644): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, content, { mode });
}

export function writeZip(name: string, files: Files): void {
  write(join(OUT, name), zipSync(files));
}
