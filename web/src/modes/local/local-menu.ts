import type { TemplateResult } from 'lit';
import type { Coach } from '../../board/coach/coach';
import type { Seat } from '../../engine/protocol';
import type { Game } from '../../kit/games';
import { menu, type MenuItem } from '../../sheets/game-sheets';
import type { LocalTable } from '../../table/local-table';
import type { AppSeam } from '../app-context';
import { offerDrawHere, tableErrands } from '../../board/menu-actions';
import type { TableView } from '../../board/table-view';

interface Surroundings {
  view: TableView | null;
  app: AppSeam | undefined;
  coach: Coach | undefined;
  open: (sheet: 'setup' | 'rules' | 'settings' | 'open' | 'embed') => void;
  close: () => void;
}

/** The menu of a game that is played in this page. */
export function localMenu(game: Game, table: LocalTable, around: Surroundings): TemplateResult {
  const { t } = game.texts;
  const { view, app, coach, open, close } = around;
  const invite = app?.invite;
  const online: MenuItem[] = invite
    ? [{ icon: 'online', label: t('ui.online.play'), use: () => location.assign(invite) }]
    : [];
  const embed: MenuItem[] = app?.embedSheet
    ? [{ icon: 'embed', label: t('ui.embed'), use: () => open('embed') }]
    : [];
  const offerDraw = (seat: Seat) => {
    close();
    offerDrawHere(game, table, view, seat);
  };
  return menu(game, table, {
    first: [
      { icon: 'setup', label: t('ui.new_game'), use: () => open('setup') },
      ...online,
      ...(coach?.menuItems(view?.reviewedPlies, app !== undefined) ?? []),
      { icon: 'rules', label: t('ui.rules'), use: () => open('rules') },
      { icon: 'settings', label: t('ui.settings'), use: () => open('settings') },
      { icon: 'upload', label: t('ui.open'), use: () => open('open') },
      ...embed,
    ],
    offerDraw: game.info.draw_offers ? offerDraw : undefined,
    ...tableErrands(game, table, view, close),
  });
}
