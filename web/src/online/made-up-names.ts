import type { Texts } from '../texts/texts';
import type { TableSeat } from './messages';

interface HasSeats {
  seats: TableSeat[];
  made_up_names?: boolean;
}

/** The server makes up English names for strangers. This translates them. */
export function withTranslatedNames<Listing extends HasSeats>(
  texts: Texts,
  table: Listing,
): Listing {
  if (!table.made_up_names) return table;
  const seats = table.seats.map((seat) => {
    const key = `ui.made_up.${seat.name?.toLowerCase() ?? ''}`;
    return texts.has(key) ? { ...seat, name: texts.t(key) } : seat;
  });
  return { ...table, seats };
}
