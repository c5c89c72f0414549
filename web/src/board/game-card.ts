import { html, nothing, type TemplateResult } from 'lit';
import type { Game } from '../kit/games';
import { icon, type IconName } from '../look/icons';
import type { Picture } from '../storage/saves';
import '../sheets/picture';

export interface GameCard {
  game: Game;
  /** By default it is the game's name. */
  title?: string;
  picture: Picture | undefined;
  address: string;
  /** Whose turn it is, or how the game ended. */
  status: string;
  note: string;
  /** A further line, below the note. */
  more?: unknown;
  /** Who plays, and how they stand. */
  players?: TemplateResult | undefined;
  /** True if the picture waits until it is about to scroll into view. */
  isLazy?: boolean;
  /** True if it is the person's turn, which highlights the card. */
  isUrgent?: boolean;
  removal?: { label: string; remove: () => void; icon?: IconName } | undefined;
}

/** A game in a list of saves or of tables. */
export function gameCard(card: GameCard): TemplateResult {
  const { game, picture, removal } = card;
  return html`<li class="saved paper ${card.isUrgent ? 'urgent' : ''}">
    <a href=${card.address}>
      ${picture ? html`<ply-picture .isLazy=${card.isLazy ?? false} .game=${game} .picture=${picture}></ply-picture>` : nothing}
      <span class="words">
        <b dir="auto">${card.title ?? game.texts.t('name')}</b>
        <bdi>${card.status}</bdi>
        ${card.note ? html`<bdi class="soft">${card.note}</bdi>` : nothing} ${card.more}
      </span>
      ${card.players}
    </a>
    ${
      removal
        ? html`<button
            class="button plain"
            aria-label=${removal.label}
            title=${removal.label}
            @click=${removal.remove}
          >
            ${icon(removal.icon ?? 'bin')}
          </button>`
        : nothing
    }
  </li>`;
}
