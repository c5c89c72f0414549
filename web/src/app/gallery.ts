import { html, nothing, type TemplateResult } from 'lit';
import cards from 'virtual:gallery';
import '../sheets/picture';
import { loadRuntime, type Game } from '../kit/games';
import { icon } from '../look/icons';
import { address } from '../board/routes';
import { Texts } from '../texts/texts';
import { PRELOADED_CARDS, type GalleryCard } from './gallery-card';

/** Renders a game's card. `game` is undefined until its view has loaded. */
function renderCard(
  card: GalleryCard,
  game: Game | undefined,
  shell: Texts,
  isLazy: boolean,
): TemplateResult {
  const { id, seats, titles, picture } = card;
  const { t } = shell;
  const own = new Texts(shell.language, titles[shell.language] ?? titles.en ?? {});
  const name = own.t('name');
  const setup = t('ui.gallery.setup_of', { game: name });
  // The download starts at the tap, and not once the next page has been drawn.
  const preload = () => loadRuntime(id).catch(() => undefined);
  return html`<li class="game" @click=${preload}>
    <ply-picture .isLazy=${isLazy} .game=${game} .picture=${picture}></ply-picture>
    <div class="label paper">
      <h3>${name}</h3>
      <p class="soft">${own.t('tagline')}</p>
      <p class="soft count">
        ${t(seats.min === seats.max ? 'ui.gallery.seats' : 'ui.gallery.seat_range', seats)}
      </p>
      <div class="choices">
        <a
          class="button primary play"
          href=${address({ page: 'play', game: id })}
          aria-label=${t('ui.gallery.play_of', { game: name })}
          >${t('ui.gallery.play')}</a
        >
        <a class="button setup" href=${address({ page: 'setup', game: id })} aria-label=${setup}
          >${icon('setup')}<span>${t('ui.gallery.setup')}</span></a
        >
      </div>
    </div>
  </li>`;
}

function explorerLink(game: Game | undefined) {
  if (!game) return nothing;
  const { t } = game.texts;
  return html`<a class="explorer-link paper" href=${address({ page: 'think', game: game.info.id })}>
    ${icon('tree')}
    <span class="words"
      ><b>${t('ui.explorer')}</b><span class="soft">${t('ui.explorer.about')}</span></span
    >
  </a>`;
}

/** Renders the gallery. `games` are those that have loaded so far. */
export function gallery(games: Game[], texts: Texts, hasServer: boolean): TemplateResult {
  const { t } = texts;
  const gameOf = ({ id }: GalleryCard) => games.find(({ info }) => info.id === id);
  const online = html`<a class="button raised" href=${address({ page: 'online' })}
    >${icon('online')}${t('ui.online.play')}</a
  >`;
  return html`<section>
    <div class="heading">
      <h2>${t('ui.gallery.title')}</h2>
      ${hasServer ? online : nothing}
    </div>
    <ul class="games">
      ${cards.map((card, index) => renderCard(card, gameOf(card), texts, index >= PRELOADED_CARDS))}
    </ul>
    ${explorerLink(games.find(({ info }) => info.minimax_example))}
  </section>`;
}
