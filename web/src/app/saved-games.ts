import { html, nothing, type TemplateResult } from 'lit';
import { gameCard } from '../board/game-card';
import { seatsToAct } from '../engine/protocol';
import type { Game } from '../kit/games';
import type { Save } from '../storage/saves';
import { Narrator } from '../texts/narrator';
import { address } from '../board/routes';

export interface SavedGame {
  id: string;
  save: Save;
  game: Game;
}

function card(saved: SavedGame, remove: (saved: SavedGame) => void): TemplateResult {
  const { id, save, game } = saved;
  const { t, locale } = game.texts;
  const { setup, position, own } = save.picture;
  const narrator = new Narrator(game.texts, setup, own);
  const when = new Date(save.updated).toLocaleString(locale, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  return gameCard({
    game,
    picture: save.picture,
    address: address({ page: 'play', game: game.info.id, saveId: id }),
    status: position.result
      ? narrator.outcome(position.result)
      : narrator.turn(seatsToAct(position)),
    note: when,
    removal: {
      label: t('ui.saved.remove', { game: t('name'), when }),
      remove: () => remove(saved),
    },
  });
}

export function savedGames(title: string, saves: SavedGame[], remove: (saved: SavedGame) => void) {
  if (saves.length === 0) return nothing;
  return html`<section>
    <h2>${title}</h2>
    <ul class="saves">
      ${saves.map((saved) => card(saved, remove))}
    </ul>
  </section>`;
}
