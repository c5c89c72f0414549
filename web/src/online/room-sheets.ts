// The sheets that differ online.

import { html, nothing, type TemplateResult } from 'lit';
import { tableErrands } from '../board/menu-actions';
import type { TableView } from '../board/table-view';
import { address } from '../board/routes';
import { menu, summary, type MenuItem } from '../sheets/game-sheets';
import type { Table } from '../table/table';
import type { Request } from './messages';
import type { Visit } from './online-session';

export interface MenuCommands {
  view: TableView | null;
  open: (sheet: 'share' | 'rules' | 'settings') => void;
  close: () => void;
  ask: (request: Request) => void;
}

export function onlineMenu(visit: Visit, table: Table, commands: MenuCommands): TemplateResult {
  const { game, news } = visit;
  const { t } = game.texts;
  const { open, close } = commands;
  const asking = (request: Request) => () => {
    close();
    commands.ask(request);
  };
  const isOff = news.chat === 'off';
  const chatSwitch: MenuItem = {
    icon: 'chat',
    label: t(isOff ? 'ui.chat.turn_on' : 'ui.chat.turn_off'),
    use: asking({ type: 'switch_chat', on: isOff }),
  };
  const another = address({ page: 'invite', game: game.info.id });
  return menu(game, table, {
    first: [
      { icon: 'share', label: t('ui.share'), use: () => open('share') },
      { icon: 'online', label: t('ui.online.new'), use: () => location.assign(another) },
      { icon: 'rules', label: t('ui.rules'), use: () => open('rules') },
      { icon: 'settings', label: t('ui.settings'), use: () => open('settings') },
      ...(visit.isHost ? [chatSwitch] : []),
    ],
    offerDraw: news.seats.length === 2 ? asking({ type: 'offer', kind: 'draw' }) : undefined,
    ...tableErrands(game, table, commands.view, close),
  });
}

export function onlineSummary({ game, verdict, ticket }: Visit, table: Table): TemplateResult {
  const { t } = game.texts;
  const hasShare = verdict?.kind === 'sound' && table.own.length > 0 && ticket?.dice;
  const dice =
    verdict &&
    html`<p class="message">
      ${t(`ui.dice.${verdict.kind}`, verdict)} ${hasShare ? t('ui.dice.own_share') : nothing}
    </p>`;
  return html`<div class="stack">${summary(game, table)} ${dice}</div>`;
}
