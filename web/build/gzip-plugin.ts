import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { gzipFile } from './gzip';

/** Writes NAME.gz beside each file, so that the server never compresses anything itself. */
export function gzipPlugin(): Plugin {
  return {
    name: 'plyboard-gzip',
    writeBundle({ dir = '.' }, bundle) {
      for (const name of Object.keys(bundle)) {
        const file = join(dir, name);
        writeFileSync(`${file}.gz`, gzipFile(file));
      }
    },
  };
}
