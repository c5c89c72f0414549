import { createHash } from 'node:crypto';
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Plugin } from 'vite';
import { bundleScript, webFile } from './project';

/** Writes sw.js, which caches every file that offline play needs. It changes whenever one of them does. */
export function offlinePlugin(): Plugin {
  return {
    name: 'plyboard-offline',
    async writeBundle({ dir = '.' }, bundle) {
      const names = [...Object.keys(bundle), ...readdirSync(webFile('public'))];
      const digestOf = (name: string) =>
        createHash('sha256')
          .update(readFileSync(join(dir, name)))
          .digest('hex')
          .slice(0, 16);
      const files = names
        .filter((name) => !name.startsWith('pages/'))
        // A name under assets/ has its digest in it, so the browser's own cache may supply it.
        .map((url) => ({ url, revision: url.startsWith('assets/') ? null : digestOf(url) }));
      const define = { OFFLINE_FILES: JSON.stringify(files) };
      writeFileSync(join(dir, 'sw.js'), await bundleScript('src/offline/worker.ts', { define }));
    },
  };
}
