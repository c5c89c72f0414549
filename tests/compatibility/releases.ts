import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const HERE = fileURLToPath(new URL('.', import.meta.url));

/** The files that each release stored. Nothing in a release's folder may ever be changed. */
export const RELEASES = readdirSync(HERE)
  .filter((name) => /^\d+\.\d+\.\d+$/.test(name))
  .map((version) => {
    const path = (name: string) => join(HERE, version, name);
    const text = (name: string) => readFileSync(path(name), 'utf8');
    return { version, path, text, expected: JSON.parse(text('expected.json')) };
  });
