import engineEnglish from '../../../engine/texts/en.json';
import shellEnglish from '../../texts/en.json';
import { Texts, type Catalog } from './texts';

const ROOT = '../../..';

// A language is one more file beside each en.json. The shell's English is always at hand, so that
// there are words for a download that failed.
const files = import.meta.glob<Catalog>(
  [
    '../../../engine/texts/*.json',
    '../../../games/*/texts/*.json',
    '../../texts/*.json',
    '!../../../engine/texts/en.json',
    '!../../texts/en.json',
  ],
  { import: 'default' },
);

export const englishTexts = new Texts('en', { ...engineEnglish, ...shellEnglish });

/** The texts of the shell and of one game, with English wherever a translation lacks one. */
export async function loadTexts(wanted: string, game?: string): Promise<Texts> {
  const primary = wanted.toLowerCase().split('-')[0] ?? '';
  const language = `../../texts/${primary}.json` in files ? primary : 'en';
  const paths = [
    `${ROOT}/games/${game ?? ''}/texts/en.json`,
    `${ROOT}/engine/texts/${language}.json`,
    `../../texts/${language}.json`,
    `${ROOT}/games/${game ?? ''}/texts/${language}.json`,
  ];
  const catalog: Catalog = { ...engineEnglish, ...shellEnglish };
  for (const layer of await Promise.all(paths.map(async (path) => files[path]?.()))) {
    Object.assign(catalog, layer);
  }
  return new Texts(language, catalog);
}
