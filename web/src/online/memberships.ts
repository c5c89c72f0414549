// What this browser knows of the tables that it has a part in. A ticket holds the key to a seat, so
// it is never in a backup.

import type { Seat } from '../engine/protocol';
import { isPicture, type Picture } from '../storage/saves';
import { isObject, store } from '../storage/store';
import type { NewTable } from './messages';

const TICKETS = 'ticket:';
const NAME = 'name';
const KEPT_MS = 60 * 24 * 60 * 60 * 1000;

export interface Ticket {
  token: string;
  /** A host may only watch. */
  sits: boolean;
  isHost?: boolean;
  /** The seat that it has, or would like. */
  seat?: Seat | undefined;
  /** This browser's share in the dice, and the commitment that it had seen before it made that. */
  dice?: { entropy: string; commitment: string };
  /** What a quick match was asked for with. */
  quick?: NewTable;
  picture?: Picture;
  /** Its end has been seen. */
  isDone?: boolean;
  /** Milliseconds since 1970. */
  updated?: number;
}

export function readTicket(id: string): Ticket | null {
  const found = store.getJson(TICKETS + id);
  if (!isObject(found) || typeof found.token !== 'string') return null;
  const { picture, ...rest } = found;
  return { ...rest, ...(isPicture(picture) && { picture }) } as Ticket;
}

export function writeTicket(id: string, ticket: Ticket | null): void {
  store.set(TICKETS + id, ticket && JSON.stringify({ ...ticket, updated: Date.now() }));
}

/** Those of hosts and players who have not seen the end of their game, newest first. */
export function openTickets(): [string, Ticket][] {
  const open: [string, Ticket][] = [];
  for (const id of store.keysAfter(TICKETS)) {
    const ticket = readTicket(id);
    const hasPart = ticket && (ticket.seat !== undefined || ticket.isHost);
    if (hasPart && !ticket.isDone) open.push([id, ticket]);
    else if (Date.now() - (ticket?.updated ?? 0) > KEPT_MS) writeTicket(id, null);
  }
  return open.sort(([, one], [, other]) => (other.updated ?? 0) - (one.updated ?? 0));
}

export const ownName = (): string => store.get(NAME) ?? '';

export function setOwnName(name: string): void {
  store.set(NAME, name.trim());
}
