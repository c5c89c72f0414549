import engineEnglish from '../../../engine/texts/en.json';
import shellEnglish from '../../texts/en.json';
import { loadTranslation } from './catalog-files';
import { Texts, type Catalog } from './texts';

/** These are bundled, so that a failed download can still be reported. */
export const englishTexts = new Texts('en', { ...engineEnglish, ...shellEnglish });

/** A game's English catalog, which is bundled with its view. */
interface GameEnglish {
  id: string;
  english: Promise<Catalog>;
}

/**
 * Loads the shared texts and optionally a game's, with English wherever a translation lacks one.
 */
export async function loadTexts(language: string, game?: GameEnglish): Promise<Texts> {
  const [english = {}, translation] = await Promise.all([
    game?.english,
    loadTranslation(language, game?.id),
  ]);
  return new Texts(language, { ...englishTexts.catalog, ...english, ...translation });
}
