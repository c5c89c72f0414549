// Finds the imports that break a table of layers.

import { readFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import ts from 'typescript';
import { CHECKOUT, runIn } from '../shipping/outside';

/** For each source file, the project's files that it includes or imports. Paths start at the root. */
export type Imports = Record<string, string[]>;

/**
 * The parts of a folder, from the lowest layer to the highest. A part may use those of lower layers.
 * It may also use others of its own layer, unless that makes a cycle.
 */
export type Layers = string[][];

/** The C++ and TypeScript sources under a folder, without tests. */
export function sourcesIn(folder: string): string[] {
  return runIn(CHECKOUT, 'find', folder, '-type', 'f')
    .split('\n')
    .filter((file) => /\.(cpp|hpp|ts)$/.test(file) && !/\/tests\/|\.test\.ts$/.test(file));
}

/** Imports of types and dynamic imports count too. */
export function importsOf(file: string, text: string): string[] {
  if (!file.endsWith('.ts'))
    return Array.from(text.matchAll(/^#include "(.+)"/gm), ([, path]) => path);
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => fileName.startsWith('.'))
    .map(({ fileName }) => join(dirname(file), fileName));
}

export function importsIn(...folders: string[]): Imports {
  const read = (file: string) => importsOf(file, readFileSync(join(CHECKOUT, file), 'utf8'));
  return Object.fromEntries(folders.flatMap(sourcesIn).map((file) => [file, read(file)]));
}

/** Returns a sentence for each violation. A part is a folder or a file directly inside `root`. */
export function violations(root: string, layers: Layers, imports: Imports): string[] {
  const partOf = (path: string) =>
    relative(root, path)
      .split('/')[0]
      .replace(/\.\w.*/, '');
  const layerOf = (part: string) => layers.findIndex((parts) => parts.includes(part));
  const found = new Set<string>();
  const sideways: { file: string; from: string; to: string }[] = [];

  for (const [file, targets] of Object.entries(imports)) {
    const from = partOf(file);
    if (layerOf(from) < 0) {
      found.add(`${join(root, from)} is in no layer`);
      continue;
    }
    for (const target of targets) {
      const to = partOf(target);
      if (layerOf(to) > layerOf(from)) found.add(`${file} imports ${target} from a higher layer`);
      else if (layerOf(to) === layerOf(from) && to !== from) sideways.push({ file, from, to });
    }
  }

  for (const { file, from, to } of sideways) {
    const reached = new Set([to]);
    for (const part of reached)
      for (const next of sideways) if (next.from === part) reached.add(next.to);
    if (reached.has(from)) found.add(`${file} imports ${to}, which leads back to ${from}`);
  }
  return [...found];
}
