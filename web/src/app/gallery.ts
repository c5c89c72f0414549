import { html, nothing, type TemplateResult } from 'lit';
import pictures from 'virtual:pictures';
import '../element/picture';
import { loadRuntime, type Game } from '../games';
import type { Translate } from '../kit/game-ui';
import { icon } from '../look/icons';
import { address } from '../routes';

function card(game: Game): TemplateResult {
  const { t } = game.texts;
  const { id, seats } = game.info;
  const setup = t('ui.gallery.setup_of', { game: t('name') });
  // The download starts at the tap, and not once the next page has been drawn.
  const prepare = () => loadRuntime(id).catch(() => undefined);
  return html`<li class="game" @click=${prepare}>
    <ply-picture .isLazy=${true} .game=${game} .picture=${pictures[id]}></ply-picture>
    <div class="label paper">
      <h3>${t('name')}</h3>
      <p class="soft">${t('tagline')}</p>
      <p class="soft count">
        ${t(seats.min === seats.max ? 'ui.gallery.seats' : 'ui.gallery.seat_range', seats)}
      </p>
      <div class="choices">
        <a
          class="button primary play"
          href=${address({ page: 'play', game: id })}
          aria-label=${t('ui.gallery.play_of', { game: t('name') })}
          >${t('ui.gallery.play')}</a
        >
        <a class="button setup" href=${address({ page: 'setup', game: id })} aria-label=${setup}
          >${icon('setup')}<span>${t('ui.gallery.setup')}</span></a
        >
      </div>
    </div>
  </li>`;
}

function lesson(game: Game | undefined) {
  if (!game) return nothing;
  const { t } = game.texts;
  return html`<a class="lesson paper" href=${address({ page: 'think', game: game.info.id })}>
    ${icon('tree')}
    <span class="words"
      ><b>${t('ui.explorer')}</b><span class="soft">${t('ui.explorer.about')}</span></span
    >
  </a>`;
}

export function gallery(games: Game[], t: Translate, hasServer: boolean): TemplateResult {
  const online = html`<a class="button raised" href=${address({ page: 'online' })}
    >${icon('online')}${t('ui.online.play')}</a
  >`;
  return html`<section>
    <div class="heading">
      <h2>${t('ui.gallery.title')}</h2>
      ${hasServer ? online : nothing}
    </div>
    <ul class="games">
      ${games.map(card)}
    </ul>
    ${lesson(games.find(({ ui }) => ui.minimaxExample))}
  </section>`;
}
