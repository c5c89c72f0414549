// Ways to get to an online table. Each stores a membership for it.

import type { Seat } from '../engine/protocol';
import { randomHex } from '../engine/dice';
import { requestQuickMatch, createTable } from './api';
import type { NewTableRequest } from './messages';
import { readMembership, writeMembership, type Membership } from './memberships';

/** The browser makes the token, so the seat is not lost if the server's reply is. */
export function guestMembership(): Membership {
  return { token: randomHex(24), sits: true };
}

/** Creates a table, and returns its id. */
export async function hostTable(table: NewTableRequest, seat: Seat | undefined): Promise<string> {
  const { id, host_token: token } = await createTable(table);
  writeMembership(id, { token, sits: seat !== undefined, seat });
  return id;
}

/** Returns the id of a table at which to meet a stranger. */
export async function seekQuickMatch(table: NewTableRequest): Promise<string> {
  const { id } = await requestQuickMatch(table);
  writeMembership(id, readMembership(id) ?? { ...guestMembership(), quick: table });
  return id;
}

/** The server reserves a player's seat in a rematch for the same token. */
export function followToRematch({ token, sits }: Membership, id: string): void {
  writeMembership(id, readMembership(id) ?? { token, sits });
}
