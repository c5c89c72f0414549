// The parts of an online table's page that its lobby, its game and its sheets share.

import { html, nothing, type TemplateResult } from 'lit';
import { address } from '../board/routes';
import type { Server } from './api';
import './chat';
import type { ClientMessage } from './messages';
import type { OnlinePlayer } from './online-player';
import type { OnlineSession } from './online-session';
import { playingAs } from './player-name';
import './share';

/** Says who is playing, and offers the seat's link if the browser has refused to store its key. */
export function identityPanel(
  { id, game, state, seat, isHost }: OnlineSession,
  { profile, memberships }: OnlinePlayer,
  showSeatLink: () => void,
): unknown {
  if (typeof seat !== 'number' && !isHost) return nothing;
  const { t } = game.texts;
  // The profile may have no name, while the seat has a made-up one.
  const name = profile.name || (state.seats[seat ?? -1]?.name ?? '');
  const atRisk = html`<div class="at-risk" role="alert">
    <button type="button" class="button primary" @click=${showSeatLink}>
      ${t('ui.seat.at_risk')}
    </button>
  </div>`;
  return html`<div class="identity">
    ${playingAs(t, name)} ${memberships.isAtRisk(id) ? atRisk : nothing}
  </div>`;
}

export function sharePanel(
  { id, state, game }: OnlineSession,
  server: Server | null,
): TemplateResult {
  return html`<ply-share
    .hash=${address({ page: 'table', id })}
    .code=${state.code}
    .isSecondary=${state.phase === 'waiting' && state.seats.every(({ taken }) => taken)}
    .t=${game.texts.t}
    .server=${server}
  ></ply-share>`;
}

/** `send` returns false if the message could not be sent. */
export function chatPanel(
  { narrator, chat, state }: OnlineSession,
  send: (message: ClientMessage) => boolean,
  errorText?: string,
): TemplateResult {
  return html`<ply-chat
    .narrator=${narrator}
    .log=${chat}
    .lines=${chat.lines}
    .draft=${chat.draft}
    .mode=${state.chat}
    .errorText=${errorText}
    .send=${send}
  ></ply-chat>`;
}
