// The lobby of a table whose game has not started: its seats, and the link to invite others.

import { html, nothing, type TemplateResult } from 'lit';
import '../sheets/picture';
import { levelOf, type Seat } from '../engine/protocol';
import { icon } from '../look/icons';
import { address } from '../board/routes';
import type { Narrator } from '../texts/narrator';
import { nameField, timingName, watcherCount } from './fields';
import type { TableSeat, ClientMessage } from './messages';
import type { OnlineSession } from './online-session';
import { settleName } from './player-name';

export interface Lobby {
  session: OnlineSession;
  share: TemplateResult;
  /** Says who is playing, if the person has a seat or hosts. */
  identity: unknown;
  /** Why the server refused the last request. */
  errorText: string;
  /** True once a quick match has found nobody for a while. */
  hasWaitedLong: boolean;
  /** True while a sheet is open over the lobby. */
  isCovered: boolean;
  send: (message: ClientMessage) => void;
  showRules: () => void;
}

function seatRow({ session, send }: Lobby, narrator: Narrator, occupant: TableSeat, seat: Seat) {
  const { t } = narrator;
  const name = narrator.name(seat);
  const isOwn = seat === session.seat;
  const role = isOwn || levelOf(occupant) ? narrator.role(seat) : '';
  const presence = occupant.present === false ? t('ui.presence.away') : t('ui.presence.here');
  const mayClear =
    (occupant.taken || occupant.kept) && (session.isHost || (isOwn && !session.membership?.quick));
  const clearLabel = isOwn ? t('ui.lobby.stand') : t('ui.lobby.clear', { name });
  const clear = html`<button
    type="button"
    class="button plain"
    aria-label=${clearLabel}
    title=${clearLabel}
    @click=${() => send({ type: 'stand', seat })}
  >
    ${icon('close')}
  </button>`;
  return html`<li class=${occupant.taken ? 'taken' : 'free'}>
    <span class="mark">${session.game.ui.pieceIcon(narrator.seatCode(seat))}</span>
    ${
      occupant.taken
        ? html`<b><bdi>${name}</bdi></b
            ><span class="soft">${role || presence}</span>`
        : html`<span class="soft">${t(occupant.kept ? 'ui.lobby.kept' : 'ui.lobby.free')}</span>`
    }
    ${mayClear ? clear : nothing}
  </li>`;
}

/** Names the preset that matches the options, if any, and the clock. */
function rulesLabel({ game, record, state, startPicture }: OnlineSession): string {
  const { options } = startPicture.setup;
  const isRule = (key: string) =>
    game.info.options.some(
      (spec) => spec.key === key && spec.type !== 'first_seat' && !('random_with' in spec),
    );
  const preset = game.info.presets.find((one) =>
    Object.entries(one.options).every(([key, value]) => !isRule(key) || options[key] === value),
  );
  const { t } = game.texts;
  const rules = preset ? t(`preset.${preset.name}`) : t('ui.setup.house_rules');
  const timing = timingName(game.texts, record.clock, state.turn_ms);
  return game.info.presets.length > 0 ? `${rules} · ${timing}` : timing;
}

function headline({ session, hasWaitedLong }: Lobby): string {
  const { t } = session.game.texts;
  if (session.isDisconnected) return t('ui.online.reconnecting');
  if (!session.membership?.quick) return t('ui.lobby.waiting');
  return t(hasWaitedLong ? 'ui.lobby.nobody_yet' : 'ui.lobby.seeking');
}

export function lobbyCard(lobby: Lobby): TemplateResult {
  const { session, send } = lobby;
  const { game, state, seat, isHost, membership } = session;
  const { t } = game.texts;
  const narrator = session.narrator;
  const free = state.seats.filter(({ taken }) => !taken);
  const maySit = seat === null && free.some(({ kept }) => !kept) && !membership?.quick;
  const isGuest = maySit && !isHost;
  const mayFill =
    isHost || (seat !== null && state.anyone_fills && (lobby.hasWaitedLong || !membership?.quick));
  const sit = (event: Event) => {
    event.preventDefault();
    if (maySit && settleName(event.target)) session.takeSeat();
  };
  const sitButton = html`<button class="button ${isGuest ? 'primary' : ''}">
    ${t('ui.lobby.sit')}
  </button>`;
  const guestFields = html`<div>
    ${nameField(t)}
    ${state.made_up_names ? html`<p class="soft">${t('ui.online.name.made_up')}</p>` : nothing}
    <p class="soft">${t('ui.lobby.or_watch')}</p>
  </div>`;
  const fillButton = html`<button
    type="button"
    class="button"
    @click=${() => send({ type: 'fill' })}
  >
    ${t('ui.lobby.fill', { count: free.length })}
  </button>`;

  return html`<div class="lobby" ?inert=${lobby.isCovered}>
    <section class="sheet paper" aria-labelledby="lobby-title" tabindex="-1">
      <div class="sheet-head">
        <h2 id="lobby-title">${t('name')} <span class="soft">${rulesLabel(session)}</span></h2>
        <a class="button plain" aria-label=${t('ui.home')} href=${address({ page: 'gallery' })}
          >${icon('home')}</a
        >
      </div>
      <div class="sheet-body">
        <form class="wide setup-form" @submit=${sit}>
          <div class="scrolls">
            <div class="setup-picture wood">
              <ply-picture .game=${game} .picture=${session.startPicture}></ply-picture>
            </div>
            <div class="stack">
              <div>
                <p class="field-label" role="status">${headline(lobby)}</p>
                <ul class="lobby-seats" aria-label=${t('ui.setup.players')}>
                  ${state.seats.map((occupant, at) => seatRow(lobby, narrator, occupant, at))}
                </ul>
                ${watcherCount(t, state)} ${lobby.identity}
              </div>
              ${isGuest ? guestFields : membership?.quick ? nothing : lobby.share}
            </div>
          </div>
          <div class="sheet-foot">
            <p class="message" role="alert">${lobby.errorText || nothing}</p>
            <div class="button-row">
              <button type="button" class="button" @click=${lobby.showRules}>
                ${icon('rules')}${t('ui.rules')}
              </button>
              ${mayFill ? fillButton : nothing} ${maySit ? sitButton : nothing}
            </div>
          </div>
        </form>
      </div>
    </section>
  </div>`;
}
