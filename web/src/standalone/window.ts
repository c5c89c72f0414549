import { loadGame } from '../kit/games';

/** Gives a document that is all one board the name and the language of its game. */
export async function nameWindow(game: string, language: string): Promise<void> {
  // The board itself says what is wrong with a game that cannot be had.
  const texts = (await loadGame(game, language).catch(() => undefined))?.texts;
  if (texts) document.title = texts.t('ui.title', { page: texts.t('name') });
}
