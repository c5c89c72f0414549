import type { Texts } from '../texts/texts';
import type { Chair } from './messages';

interface Seated {
  seats: Chair[];
  made_up_names?: boolean;
}

/** The server makes up names for strangers in English. This puts them into the page's language. */
export function withTranslatedNames<Table extends Seated>(texts: Texts, table: Table): Table {
  if (!table.made_up_names) return table;
  const seats = table.seats.map((chair) => {
    const key = `ui.made_up.${chair.name?.toLowerCase() ?? ''}`;
    return texts.has(key) ? { ...chair, name: texts.t(key) } : chair;
  });
  return { ...table, seats };
}
