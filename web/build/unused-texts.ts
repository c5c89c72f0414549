// Finds the texts that a one-file page can never ask for.

import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from './project';

const SHARED_CATALOGS = ['web/texts/en.json', 'engine/texts/en.json'];

/** The C++ that a game's module may hold. */
export function engineSource(game: string): string {
  const hasFormats = existsSync(join(ROOT, 'games', game, 'file_signatures.cpp'));
  const isLinked = (name: string) =>
    !name.includes('tests/') && (hasFormats || !/^formats\/(pgn|sgf)_/.test(name));
  const files = ['engine', 'games/kit', `games/${game}`].flatMap((folder) =>
    readdirSync(join(ROOT, folder), { recursive: true, encoding: 'utf8' })
      .filter((name) => /\.[ch]pp$/.test(name) && isLinked(name))
      .map((name) => join(ROOT, folder, name)),
  );
  return files.map((file) => readFileSync(file, 'utf8')).join();
}

/**
 * Returns words such that a text is unused if its key starts with one of them. A text of the screen
 * is used if the script names its key or the start of it, or builds its end as in `ui.${x}.done`.
 * An error or a warning is used if the script or the C++ has its code.
 */
export function unusedTexts(script: string, source: string): string[] {
  const starts = [...new Set(script.match(/ui\.\w[\w.]*/g))];
  const endings = Array.from(script.matchAll(/ui\.\$\{[^}]*\}(\.[\w.]*)/g), ([, end = '']) => end);
  const isUsed = (key: string) => {
    // The engine builds the codes that start with "left_out_".
    const [, code] = /^(?:error|warning)\.(left_out_|\w+)/.exec(key) ?? [];
    if (code !== undefined) return script.includes(code) || source.includes(`"${code}"`);
    const [, rest] = /^ui\.\w+(\..+)$/.exec(key) ?? [];
    // Only the command line shows the texts under "help.".
    if (rest === undefined) return !key.startsWith('help.');
    return starts.some((one) => key.startsWith(one)) || endings.some((one) => rest.startsWith(one));
  };
  const keys = SHARED_CATALOGS.flatMap((file) =>
    Object.keys(JSON.parse(readFileSync(join(ROOT, file), 'utf8')) as object),
  );
  const used = keys.filter(isUsed);
  const isStartOfUsed = (key: string) => used.some((one) => one.startsWith(key));
  return ['help.', ...keys.filter((key) => !key.startsWith('help.') && !isStartOfUsed(key))];
}
