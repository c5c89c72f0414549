// The menu and the summary of an online table.

import { html, nothing } from 'lit';
import { address } from '../board/routes';
import { tableMenu, type MenuHost } from '../board/table-menu';
import { otherGameItem, summary, type MenuItem } from '../sheets/game-sheets';
import type { SheetContent } from '../kit/board';
import { afterPaint } from '../look/paint';
import type { ClientTable } from '../table/table';
import type { ClientMessage } from './messages';
import type { OnlineSession } from './online-session';
import { mayOfferGame } from './other-game';
import { askForProfiles } from './player-name';

interface OnlineMenuHost extends MenuHost<'share' | 'seat' | 'other_game'> {
  send: (message: ClientMessage) => void;
}

export function onlineMenu(
  session: OnlineSession,
  table: ClientTable,
  host: OnlineMenuHost,
): SheetContent {
  const { game, state, seat, isHost } = session;
  const { t } = game.texts;
  const closeAndSend = (message: ClientMessage) => () => {
    host.close();
    host.send(message);
  };
  const isChatOff = state.chat === 'off';
  const chatSwitch: MenuItem = {
    icon: 'chat',
    label: t(isChatOff ? 'ui.chat.turn_on' : 'ui.chat.turn_off'),
    use: closeAndSend({ type: 'switch_chat', on: isChatOff }),
  };
  const seatLink: MenuItem = { icon: 'swap', label: t('ui.seat'), use: () => host.open('seat') };
  const notYou: MenuItem = {
    icon: 'people',
    label: t('ui.online.not_you'),
    use: () => {
      host.close();
      // The list gives the focus back to whatever has it once the menu has closed.
      void afterPaint().then(() => askForProfiles(host.view));
    },
  };
  const newTable = address({ page: 'invite', game: game.info.id });
  return tableMenu(game, table, host, {
    before: [
      ...(mayOfferGame(session) ? [otherGameItem(t, () => host.open('other_game'))] : []),
      { icon: 'share', label: t('ui.share'), use: () => host.open('share') },
      ...(isHost || typeof seat === 'number' ? [seatLink, notYou] : []),
      { icon: 'online', label: t('ui.online.new'), use: () => location.assign(newTable) },
    ],
    after: state.may?.switch_chat ? [chatSwitch] : [],
    offerDraw: closeAndSend({ type: 'offer', kind: 'draw' }),
    abort: state.may?.abort
      ? { use: closeAndSend({ type: 'abort' }), replacesResign: !state.may.resign }
      : undefined,
  });
}

/** The usual summary, followed by the result of the dice check. */
export function onlineSummary(
  { game, diceCheck, membership }: OnlineSession,
  table: ClientTable,
): SheetContent {
  const { t } = game.texts;
  const hasShare = diceCheck?.kind === 'sound' && table.own.length > 0 && membership?.dice;
  const dice =
    diceCheck &&
    html`<p class="message">
      ${t(`ui.dice.${diceCheck.kind}`, diceCheck)} ${hasShare ? t('ui.dice.own_share') : nothing}
    </p>`;
  const body = html`<div class="stack">${summary(game, table)} ${dice}</div>`;
  return { title: t('ui.summary'), body, isReading: true };
}
