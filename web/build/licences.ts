import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { ROOT } from './project';

interface LockFile {
  packages: Record<string, { dev?: boolean; devOptional?: boolean }>;
}

const WASM_RUNTIME = `The WebAssembly modules contain parts of Boost (Boost Software License 1.0), of
libc++ (Apache License 2.0 with LLVM exceptions), and of wasi-libc (MIT licence, as above), which
includes musl, copyright © 2005-2020 Rich Felker, et al.`;

/** Plyboard's licence, and those of the packages that its scripts may contain. */
export function licenceText(): string {
  const lock = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8')) as LockFile;
  const packagesByLicence = new Map<string, string[]>();
  for (const [path, { dev, devOptional }] of Object.entries(lock.packages)) {
    if (dev || devOptional || path.includes('@types/')) continue;
    const file = readdirSync(join(ROOT, path)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) continue;
    const text = readFileSync(join(ROOT, path, file), 'utf8').trim();
    const name = path.replace(/.*node_modules\//, '') || 'Plyboard';
    packagesByLicence.set(text, [...(packagesByLicence.get(text) ?? []), name]);
  }
  const parts = [...packagesByLicence].map(([text, names]) => `${names.join(', ')}:\n\n${text}`);
  return `${[...parts, WASM_RUNTIME].join('\n\n\n')}\n`;
}

export function licencesPlugin(): Plugin {
  return {
    name: 'plyboard-licences',
    generateBundle() {
      this.emitFile({ type: 'asset', fileName: 'licences.txt', source: licenceText() });
    },
  };
}
