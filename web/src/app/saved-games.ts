import { html, nothing, type TemplateResult } from 'lit';
import '../element/picture';
import { seatsToAct } from '../engine/protocol';
import type { Game } from '../games';
import { icon } from '../look/icons';
import type { Save } from '../storage/saves';
import { Narrator } from '../texts/narrator';
import { address } from './routes';

export interface SavedGame {
  id: string;
  save: Save;
  game: Game;
}

function standing({ picture: { position } }: Save, narrator: Narrator): string {
  if (position.result) return narrator.outcome(position.result);
  const [seat] = seatsToAct(position);
  if (seat === undefined) return narrator.t('ui.status.chance');
  if (seat === narrator.you) return narrator.t('ui.status.your_turn');
  return narrator.t('ui.status.turn', { name: narrator.name(seat) });
}

function card(saved: SavedGame, remove: (saved: SavedGame) => void): TemplateResult {
  const { id, save, game } = saved;
  const { t, language } = game.texts;
  const narrator = new Narrator(game.texts, save.picture.setup);
  const when = new Date(save.updated).toLocaleString(language, {
    month: 'short',
    day: 'numeric',
    hour: 'numeric',
    minute: '2-digit',
  });
  const removal = t('ui.saved.remove', { game: t('name'), when });
  return html`<li class="saved paper">
    <a href=${address({ page: 'play', game: game.info.id, saveId: id })}>
      <ply-picture .game=${game} .picture=${save.picture}></ply-picture>
      <span class="words">
        <b>${t('name')}</b>
        <bdi>${standing(save, narrator)}</bdi>
        <span class="soft">${when}</span>
      </span>
    </a>
    <button
      class="button plain"
      aria-label=${removal}
      title=${removal}
      @click=${() => remove(saved)}
    >
      ${icon('bin')}
    </button>
  </li>`;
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
