// A table before its game: who is seated, and how the others can come.

import { html, nothing, type TemplateResult } from 'lit';
import '../sheets/picture';
import { levelOf, type Seat } from '../engine/protocol';
import { icon } from '../look/icons';
import { address } from '../board/routes';
import { Narrator } from '../texts/narrator';
import { nameField, timingName, watcherCount } from './fields';
import type { Chair, Request } from './messages';
import type { Visit } from './online-session';

export interface Lobby {
  visit: Visit;
  share: TemplateResult;
  /** The last refusal. */
  complaint: string;
  /** A quick match has found nobody for a while. */
  hasWaited: boolean;
  isCovered: boolean;
  ask: (request: Request) => void;
  showRules: () => void;
}

export function lobbyNarrator({ game, opening, news, seat }: Visit): Narrator {
  const own = typeof seat === 'number' ? [seat] : [];
  return new Narrator(game.texts, { ...opening.setup, seats: news.seats }, own);
}

function seatRow({ visit, ask }: Lobby, narrator: Narrator, chair: Chair, seat: Seat) {
  const { t } = narrator;
  const name = narrator.name(seat);
  const isOwn = seat === visit.seat;
  const role = isOwn || levelOf(chair) ? narrator.role(seat) : '';
  const presence = chair.present === false ? t('ui.presence.away') : t('ui.presence.here');
  const mayClear = (chair.taken || chair.kept) && (visit.isHost || (isOwn && !visit.ticket?.quick));
  const clearing = isOwn ? t('ui.lobby.stand') : t('ui.lobby.clear', { name });
  const clear = html`<button
    type="button"
    class="button plain"
    aria-label=${clearing}
    title=${clearing}
    @click=${() => ask({ type: 'stand', seat })}
  >
    ${icon('close')}
  </button>`;
  return html`<li class=${chair.taken ? 'taken' : 'free'}>
    <span class="mark">${visit.game.ui.pieceIcon(narrator.seatCode(seat))}</span>
    ${
      chair.taken
        ? html`<b><bdi>${name}</bdi></b
            ><span class="soft">${role || presence}</span>`
        : html`<span class="soft">${t(chair.kept ? 'ui.lobby.kept' : 'ui.lobby.free')}</span>`
    }
    ${mayClear ? clear : nothing}
  </li>`;
}

/** The preset that the options amount to, if any, and the clock. */
function terms({ game, record, news, opening }: Visit): string {
  const { options } = opening.setup;
  const isRule = (key: string) =>
    game.info.options.some((spec) => spec.key === key && spec.type !== 'first_seat');
  const preset = game.info.presets.find((one) =>
    Object.entries(one.options).every(([key, value]) => !isRule(key) || options[key] === value),
  );
  const { t } = game.texts;
  const rules = preset ? t(`preset.${preset.name}`) : t('ui.setup.house_rules');
  const timing = timingName(game.texts, record.clock, news.turn_ms);
  return game.info.presets.length > 0 ? `${rules} · ${timing}` : timing;
}

function headline({ visit, hasWaited }: Lobby): string {
  const { t } = visit.game.texts;
  if (visit.isCutOff) return t('ui.online.reconnecting');
  if (!visit.ticket?.quick) return t('ui.lobby.waiting');
  return t(hasWaited ? 'ui.lobby.nobody_yet' : 'ui.lobby.seeking');
}

export function lobbyCard(lobby: Lobby): TemplateResult {
  const { visit, ask } = lobby;
  const { game, news, seat, isHost, ticket } = visit;
  const { t } = game.texts;
  const narrator = lobbyNarrator(visit);
  const free = news.seats.filter(({ taken }) => !taken);
  const maySit = seat === null && free.some(({ kept }) => !kept) && !ticket?.quick;
  const isGuest = maySit && !isHost;
  const mayFill =
    isHost || (seat !== null && news.anyone_fills && (lobby.hasWaited || !ticket?.quick));
  const sit = (event: Event) => {
    event.preventDefault();
    if (maySit) visit.sitDown();
  };
  const sitter = html`<button class="button ${isGuest ? 'primary' : ''}">
    ${t('ui.lobby.sit')}
  </button>`;
  const guestFields = html`<div>
    ${nameField(t)}
    ${news.made_up_names ? html`<p class="soft">${t('ui.online.name.made_up')}</p>` : nothing}
    <p class="soft">${t('ui.lobby.or_watch')}</p>
  </div>`;
  const filler = html`<button type="button" class="button" @click=${() => ask({ type: 'fill' })}>
    ${t('ui.lobby.fill', { count: free.length })}
  </button>`;

  return html`<div class="lobby" ?inert=${lobby.isCovered}>
    <section class="sheet paper" aria-labelledby="lobby-title" tabindex="-1">
      <div class="sheet-head">
        <h2 id="lobby-title">${t('name')} <span class="soft">${terms(visit)}</span></h2>
        <a class="button plain" aria-label=${t('ui.home')} href=${address({ page: 'gallery' })}
          >${icon('home')}</a
        >
      </div>
      <div class="sheet-body">
        <form class="wide setup-form" @submit=${sit}>
          <div class="scrolls">
            <div class="setup-picture wood">
              <ply-picture .game=${game} .picture=${visit.opening}></ply-picture>
            </div>
            <div class="stack">
              <div>
                <p class="field-label" role="status">${headline(lobby)}</p>
                <ul class="chairs" aria-label=${t('ui.setup.players')}>
                  ${news.seats.map((chair, at) => seatRow(lobby, narrator, chair, at))}
                </ul>
                ${watcherCount(t, news)}
              </div>
              ${isGuest ? guestFields : ticket?.quick ? nothing : lobby.share}
            </div>
          </div>
          <div class="sheet-foot">
            <p class="message" role="alert">${lobby.complaint || nothing}</p>
            <div class="button-row">
              <button type="button" class="button" @click=${lobby.showRules}>
                ${icon('rules')}${t('ui.rules')}
              </button>
              ${mayFill ? filler : nothing} ${maySit ? sitter : nothing}
            </div>
          </div>
        </form>
      </div>
    </section>
  </div>`;
}
