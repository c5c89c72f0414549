// What is worth a word to the person when something changes at a table.

import { isTakeBack } from '../engine/protocol';
import type { Narrator } from '../texts/narrator';
import { OFFER_KINDS, type EntryNews, type OfferKind, type TableNews } from './messages';

export function tidingsOfEntry(narrator: Narrator, entry: EntryNews): string {
  if (isTakeBack(entry)) return narrator.t('ui.take_back.done');
  if (!entry.default || entry.actor === 'chance') return '';
  return narrator.t('ui.online.defaulted', { name: narrator.name(entry.actor) });
}

export function arrivals(narrator: Narrator, before: TableNews, now: TableNews): string[] {
  return now.seats.flatMap(({ taken }, seat) =>
    taken && !before.seats[seat]?.taken
      ? narrator.t('ui.lobby.sat', { name: narrator.name(seat) })
      : [],
  );
}

/** Only the first watcher is announced, so that a crowd does not talk over the game. */
export function newWatchers({ t }: Narrator, before: TableNews, now: TableNews): string[] {
  return now.watchers && !before.watchers ? [t('ui.online.watchers', { count: now.watchers })] : [];
}

/** The person's own offer, if it has just gone with nothing to show for it. */
export function lapsedOffer(
  { you }: Narrator,
  before: TableNews,
  now: TableNews,
): OfferKind | undefined {
  if (before.phase !== now.phase) return undefined;
  return OFFER_KINDS.find((kind) => before.offers[kind]?.by === you && !now.offers[kind]);
}
