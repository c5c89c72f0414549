// The notices that are shown or announced when something changes at an online table.

import { isTakeBack } from '../engine/protocol';
import type { Narrator } from '../texts/narrator';
import { OFFER_KINDS, type EntryMessage, type OfferKind, type TableMessage } from './messages';

/** Returns the notice for a take-back or a move that the server made, and otherwise "". */
export function entryNotice(narrator: Narrator, entry: EntryMessage): string {
  if (isTakeBack(entry)) return narrator.t('ui.take_back.done');
  if (!entry.default || entry.actor === 'chance') return '';
  return narrator.t('ui.online.defaulted', { name: narrator.name(entry.actor) });
}

export function arrivalNotices(
  narrator: Narrator,
  before: TableMessage,
  now: TableMessage,
): string[] {
  return now.seats.flatMap(({ taken }, seat) =>
    taken && !before.seats[seat]?.taken
      ? narrator.t('ui.lobby.sat', { name: narrator.name(seat) })
      : [],
  );
}

/** Only the first spectator is announced, so that many cannot drown out the game's announcements. */
export function watcherNotices({ t }: Narrator, before: TableMessage, now: TableMessage): string[] {
  return now.watchers && !before.watchers ? [t('ui.online.watchers', { count: now.watchers })] : [];
}

/** Returns the kind of the person's own offer that has just ended, unless the phase changed too. */
export function lapsedOffer(
  { you }: Narrator,
  before: TableMessage,
  now: TableMessage,
): OfferKind | undefined {
  if (before.phase !== now.phase) return undefined;
  return OFFER_KINDS.find((kind) => before.offers[kind]?.by === you && !now.offers[kind]);
}
