import engineEnglish from '../../../engine/texts/en.json';
import shellEnglish from '../../texts/en.json';
import { loadTranslation } from './catalog-files';
import { Texts, type Catalog } from './texts';

/** Always at hand, so that there are words for a download that failed. */
export const englishTexts = new Texts('en', { ...engineEnglish, ...shellEnglish });

/** A game's English, which comes with its view. */
interface GameEnglish {
  id: string;
  english: Promise<Catalog>;
}

/** The texts of the shell and perhaps of a game, with English wherever a translation lacks one. */
export async function loadTexts(language: string, game?: GameEnglish): Promise<Texts> {
  const [english = {}, translation] = await Promise.all([
    game?.english,
    loadTranslation(language, game?.id),
  ]);
  return new Texts(language, { ...englishTexts.catalog, ...english, ...translation });
}
