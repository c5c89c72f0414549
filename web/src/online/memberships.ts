// What this browser stores about each online table that it hosts or plays at. The token gives
// access to a seat, so a backup never includes these.

import type { Seat } from '../engine/protocol';
import { isPicture, type Picture } from '../storage/saves';
import { isObject, store } from '../storage/store';
import type { NewTableRequest } from './messages';

const KEY_PREFIX = 'ticket:';
const NAME_KEY = 'name';
const KEPT_MS = 60 * 24 * 60 * 60 * 1000;

export interface Membership {
  token: string;
  /** True if the person wants a seat. A host may choose only to watch. */
  sits: boolean;
  isHost?: boolean;
  /** The seat that the person has, or would like. */
  seat?: Seat | undefined;
  /** This browser's entropy for the dice, and the server's commitment from before it was made. */
  dice?: { entropy: string; commitment: string };
  /** The request that led to this table, if it is a quick match. */
  quick?: NewTableRequest;
  picture?: Picture;
  /** True once the person has seen the game end, or has removed the table from their list. */
  isDone?: boolean;
  /** The time of the last write, in milliseconds since 1970. */
  updated?: number;
}

export function readMembership(id: string): Membership | null {
  const found = store.getJson(KEY_PREFIX + id);
  if (!isObject(found) || typeof found.token !== 'string') return null;
  const { picture, ...rest } = found;
  return { ...rest, ...(isPicture(picture) && { picture }) } as Membership;
}

export function writeMembership(id: string, membership: Membership | null): void {
  store.set(KEY_PREFIX + id, membership && JSON.stringify({ ...membership, updated: Date.now() }));
}

/** Lists the tables that the person hosts or sits at and that are not done, newest first. */
export function openMemberships(): [string, Membership][] {
  const open: [string, Membership][] = [];
  for (const id of store.keysAfter(KEY_PREFIX)) {
    const membership = readMembership(id);
    const takesPart = membership && (membership.seat !== undefined || membership.isHost);
    if (takesPart && !membership.isDone) open.push([id, membership]);
    else if (Date.now() - (membership?.updated ?? 0) > KEPT_MS) writeMembership(id, null);
  }
  return open.sort(([, one], [, other]) => (other.updated ?? 0) - (one.updated ?? 0));
}

export const ownName = (): string => store.get(NAME_KEY) ?? '';

export function setOwnName(name: string): void {
  store.set(NAME_KEY, name.trim());
}
