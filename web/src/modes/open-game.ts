import { address } from '../board/routes';
import { storeToOpen, type GameToOpen } from '../storage/imported-saves';

/** Stores a game, and goes to its table in the app. */
export async function openAtOwnTable(game: GameToOpen): Promise<void> {
  const { save } = await storeToOpen(game);
  location.assign(address({ page: 'play', game: game.record.game, saveId: save.id }));
}
