import type { Seat } from '../engine/protocol';
import { copyText } from '../kit/clipboard';
import type { Game } from '../kit/games';
import { menu, type AbortAction, type MenuItem } from '../sheets/game-sheets';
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

/** The menu of any table: the mode's own items, rules, settings, files, a draw and resignation. */
export function tableMenu(
  game: Game,
  table: ClientTable,
  { view, open, close }: MenuHost,
  { before, after, offerDraw, abort }: OwnItems,
): SheetContent {
  const { id } = game.info;
  const { t } = game.texts;
  const body = menu(game, table, {
    first: [
      ...before,
      { icon: 'rules', label: t('ui.rules'), use: () => open('rules') },
      { icon: 'settings', label: t('ui.settings'), use: () => open('settings') },
      ...after,
    ],
    offerDraw,
    abort,

    download(format) {
      if (!view?.attempt(() => download(id, table.file(format), format))) close();
    },

    copy(format) {
      const text = table.file(format, view?.earlierPlies).trim();
      close();
      void copyText(text).then((isCopied) => {
        if (!isCopied) download(id, text, format);
        const copied = t('ui.copied', { format: format.toUpperCase() });
        view?.notify({ text: isCopied ? copied : t('ui.not_copied') });
      });
    },

    resign(seat) {
      close();
      view?.attempt(() => table.play(seat, 'resign'));
    },
  });
  return { title: t('name'), body };
}
