// The catalogs that are loaded on demand. A one-file page has standalone/page-catalog.ts instead.

import type { Catalog } from './texts';

const ROOT = '../../..';

const files = import.meta.glob<Catalog>(
  [
    '../../../engine/texts/*.json',
    '../../../games/*/texts/*.json',
    '../../texts/*.json',
    '!**/en.json',
  ],
  { import: 'default' },
);

/** Loads the shared texts and one game's in a language. English is bundled, so it loads nothing. */
export async function loadTranslation(language: string, game = ''): Promise<Catalog> {
  const paths = [
    `${ROOT}/engine/texts/${language}.json`,
    `../../texts/${language}.json`,
    `${ROOT}/games/${game}/texts/${language}.json`,
  ];
  const layers = await Promise.all(paths.map(async (path) => files[path]?.()));
  return Object.assign({}, ...layers) as Catalog;
}
