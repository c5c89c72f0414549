// What the menu does with the game on the table.

import type { Seat } from '../engine/protocol';
import type { Game } from '../games';
import type { MenuActions } from '../sheets/game-sheets';
import { download } from '../storage/files';
import type { Table } from '../table/table';
import { Narrator } from '../texts/narrator';
import type { TableView } from './table-view';

export function tableErrands(
  { info, texts }: Game,
  table: Table,
  view: TableView | null,
  closeMenu: () => void,
): Pick<MenuActions, 'download' | 'copy' | 'offerDraw' | 'resign'> {
  const { t } = texts;
  const narrator = new Narrator(texts, table.setup);
  const play = (seat: Seat, move: string) => view?.attempt(() => table.play(seat, move));

  return {
    download(format) {
      if (!view?.attempt(() => download(info.id, table.file(format), format))) closeMenu();
    },

    copy(format) {
      const text = table.file(format, view?.reviewedPlies).trim();
      closeMenu();
      // There is no clipboard on plain HTTP, and a frame may be denied it.
      new Promise((resolve) => resolve(navigator.clipboard.writeText(text))).then(
        () => view?.notify({ text: t('ui.copied', { format: format.toUpperCase() }) }),
        () => {
          download(info.id, text, format);
          view?.notify({ text: t('ui.not_copied') });
        },
      );
    },

    offerDraw(seat) {
      closeMenu();
      const other = 1 - seat;
      const agree = () => play(other, 'agree-draw');
      if (narrator.isPerson(other)) {
        const text = t('ui.draw.offered', { name: narrator.name(seat) });
        view?.notify({ text, offer: { label: t('ui.draw.accept'), accept: agree } });
      } else if (table.acceptsDraw(other)) agree();
      else view?.notify({ text: t('ui.draw.declined', { name: narrator.name(other) }) });
    },

    resign(seat) {
      closeMenu();
      play(seat, 'resign');
    },
  };
}
