import { loadGame } from '../kit/games';

/** Sets the title of a document that holds only a board to the name of its game. */
export async function setWindowTitle(game: string, language: string): Promise<void> {
  // If the game cannot be loaded, the board shows the error.
  const texts = (await loadGame(game, language).catch(() => undefined))?.texts;
  if (texts) document.title = texts.t('ui.title', { page: texts.t('name') });
}
