import type { Coach } from '../../board/coach/coach';
import { reviewMenu, studyMenu, tableMenu, type MenuHost } from '../../board/table-menu';
import type { TableView } from '../../board/table-view';
import type { Seat } from '../../engine/protocol';
import type { Game } from '../../kit/games';
import type { MenuItem } from '../../sheets/game-sheets';
import type { SheetContent } from '../../kit/board';
import type { LocalTable } from '../../table/local-table';
import { Narrator } from '../../texts/narrator';
import type { AppContext } from '../app-context';

interface LocalMenuHost extends MenuHost<'setup' | 'open' | 'embed'> {
  app: AppContext | undefined;
  coach: Coach | undefined;
  otherGame: MenuItem[];
  helpers: MenuItem[];
  library: MenuItem[];
}

/** A person at the same screen is asked in the status line. A bot answers by itself. */
function offerDraw({ texts }: Game, table: LocalTable, view: TableView | null, seat: Seat): void {
  const { t } = texts;
  const narrator = new Narrator(texts, table.setup);
  const other = 1 - seat;
  if (narrator.isPerson(other)) {
    table.drawOfferedBy = seat;
    view?.notify(null);
    view?.refresh();
  } else {
    const text = t('ui.draw.declined', { name: narrator.name(other) });
    view?.attempt(() => table.offerDraw(other, () => view.notify({ text })));
  }
}

export function localMenu(game: Game, table: LocalTable, host: LocalMenuHost): SheetContent {
  const { t } = game.texts;
  const { view, app, coach, open, close } = host;
  if (coach?.review) return reviewMenu(game, host);
  if (coach?.analysis) {
    const back: MenuItem = {
      icon: 'back',
      label: t('ui.back_to_game'),
      use: () => coach.leaveAnalysis(),
    };
    return { title: t('ui.analysis'), body: studyMenu(game, coach.analysis.table, host, [back]) };
  }
  const invite = app?.invite;
  const online: MenuItem[] = invite
    ? [{ icon: 'online', label: t('ui.online.play'), use: () => location.assign(invite) }]
    : [];
  const embed: MenuItem[] = app?.embedSheet
    ? [{ icon: 'embed', label: t('ui.embed'), use: () => open('embed') }]
    : [];
  const closeAndOfferDraw = (seat: Seat) => {
    close();
    offerDraw(game, table, view, seat);
  };
  return tableMenu(game, table, host, {
    before: [
      { icon: 'setup', label: t('ui.new_game'), use: () => open('setup') },
      ...host.otherGame,
      ...online,
      ...(coach?.menuItems(view?.earlierPlies, app !== undefined) ?? []),
      ...host.helpers,
    ],
    after: [
      { icon: 'upload', label: t('ui.open'), use: () => open('open') },
      ...host.library,
      ...embed,
    ],
    offerDraw: game.info.draw_offers ? closeAndOfferDraw : undefined,
  });
}
