import type { TemplateResult } from 'lit';
import type { Seat } from '../engine/protocol';
import { copyText } from '../kit/clipboard';
import type { Game } from '../kit/games';
import { menu, menuOf, type AbortAction, type MenuItem } from '../sheets/game-sheets';
import type { SheetContent } from '../kit/board';
import { download } from '../storage/downloads';
import type { ClientTable } from '../table/table';
import type { TableView } from './table-view';

/** What a menu needs of its mode. */
export interface MenuHost<OwnSheet extends string = never> {
  view: TableView | null;
  /** Replaces the menu by another sheet. */
  open: (sheet: 'rules' | 'settings' | OwnSheet) => void;
  close: () => void;
}

/** The parts of a menu that differ between modes. */
export interface OwnItems {
  /** The items before Rules and Settings. */
  before: MenuItem[];
  /** The items after them. */
  after: MenuItem[];
  /** Undefined if nobody could answer the offer. */
  offerDraw: ((seat: Seat) => void) | undefined;
  abort?: AbortAction | undefined;
}

function sheetItems({ texts: { t } }: Game, { open }: MenuHost): MenuItem[] {
  return [
    { icon: 'rules', label: t('ui.rules'), use: () => open('rules') },
    { icon: 'settings', label: t('ui.settings'), use: () => open('settings') },
  ];
}

/** The view's own items, each of which closes the menu. */
function viewItems({ view, close }: MenuHost): MenuItem[] {
  return (view?.menuItems() ?? []).map((item) => ({
    ...item,
    use: () => {
      close();
      item.use();
    },
  }));
}

/** Copies the position that is on the board, or offers it as a file if the browser refuses. */
function copyPosition(
  game: Game,
  table: ClientTable,
  { view, close }: MenuHost,
  format: string,
): void {
  const { t } = game.texts;
  const text = table.file(format, view?.earlierPlies).trim();
  close();
  void copyText(text).then((isCopied) => {
    if (!isCopied) download(game.info.id, text, format);
    const copied = t('ui.copied', { format: format.toUpperCase() });
    view?.notify({ text: isCopied ? copied : t('ui.not_copied') });
  });
}

/** The menu of any table: the mode's own items, rules, settings, files, a draw and resignation. */
export function tableMenu(
  game: Game,
  table: ClientTable,
  host: MenuHost,
  { before, after, offerDraw, abort }: OwnItems,
): SheetContent {
  const { view, close } = host;
  const { id } = game.info;
  const { t } = game.texts;
  const body = menu(game, table, {
    first: [...before, ...sheetItems(game, host), ...viewItems(host), ...after],
    offerDraw,
    abort,

    download(format) {
      if (!view?.attempt(() => download(id, table.file(format), format))) close();
    },

    copy: (format) => copyPosition(game, table, host, format),

    resign(seat) {
      close();
      view?.attempt(() => table.play(seat, 'resign'));
    },
  });
  return { title: t('name'), body };
}

/** The menu of a study or an analysis. It is given only that table, so it cannot touch a game. */
export function studyMenu(
  game: Game,
  table: ClientTable,
  host: MenuHost,
  first: MenuItem[] = [],
): TemplateResult {
  const { t } = game.texts;
  const copies = (game.info.one_line_formats ?? []).map((format): MenuItem => ({
    icon: 'copy',
    label: t('ui.copy_as', { format: format.toUpperCase() }),
    use: () => copyPosition(game, table, host, format),
  }));
  return menuOf([...first, ...viewItems(host), ...copies, ...sheetItems(game, host)]);
}

/** The menu of a review: its own items and the board's, the rules and the settings. */
export function reviewMenu(game: Game, host: MenuHost): SheetContent {
  const items = [...viewItems(host), ...sheetItems(game, host)];
  return { title: game.texts.t('ui.review'), body: menuOf(items) };
}
