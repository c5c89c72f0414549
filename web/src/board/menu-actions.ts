// What the menu does with the game on the table.

import type { Seat } from '../engine/protocol';
import type { Game } from '../kit/games';
import { copyText } from '../kit/clipboard';
import type { MenuActions } from '../sheets/game-sheets';
import { download } from '../storage/downloads';
import type { LocalTable } from '../table/local-table';
import type { Table } from '../table/table';
import { Narrator } from '../texts/narrator';
import type { TableView } from './table-view';

export function tableErrands(
  { info, texts: { t } }: Game,
  table: Table,
  view: TableView | null,
  closeMenu: () => void,
): Pick<MenuActions, 'download' | 'copy' | 'resign'> {
  return {
    download(format) {
      if (!view?.attempt(() => download(info.id, table.file(format), format))) closeMenu();
    },

    copy(format) {
      const text = table.file(format, view?.reviewedPlies).trim();
      closeMenu();
      void copyText(text).then((isCopied) => {
        if (!isCopied) download(info.id, text, format);
        const copied = t('ui.copied', { format: format.toUpperCase() });
        view?.notify({ text: isCopied ? copied : t('ui.not_copied') });
      });
    },

    resign(seat) {
      closeMenu();
      view?.attempt(() => table.play(seat, 'resign'));
    },
  };
}

/** A person at the same screen is asked in the status line, and a bot answers at once. */
export function offerDrawHere(
  { texts }: Game,
  table: LocalTable,
  view: TableView | null,
  seat: Seat,
): void {
  const { t } = texts;
  const narrator = new Narrator(texts, table.setup);
  const other = 1 - seat;
  const agree = () => view?.attempt(() => table.agreeDraw(other));
  if (narrator.isPerson(other)) {
    const text = t('ui.draw.offered', { name: narrator.name(seat) });
    view?.notify({ text, offer: { label: t('ui.offer.accept'), accept: agree } });
  } else if (table.acceptsDraw(other)) agree();
  else view?.notify({ text: t('ui.draw.declined', { name: narrator.name(other) }) });
}
