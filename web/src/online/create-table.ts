// Ways to get to an online table. Each stores a membership for it, in the profile that asked.

import type { Seat } from '../engine/protocol';
import { requestQuickMatch, createTable } from './api';
import type { NewTableRequest } from './messages';
import { guestMembership, Memberships } from './memberships';

/** Creates a table, and returns its id. */
export async function hostTable(table: NewTableRequest, seat: Seat | undefined): Promise<string> {
  const memberships = new Memberships();
  const { id, host_token: token } = await createTable(table);
  memberships.add(id, { token, sits: seat !== undefined, seat, isHost: true, game: table.game });
  return id;
}

/** Returns the id of a table at which to meet a stranger. */
export async function seekQuickMatch(
  table: NewTableRequest,
  memberships = new Memberships(),
): Promise<string> {
  const { id } = await requestQuickMatch(table);
  memberships.add(id, { ...guestMembership(), quick: table, game: table.game });
  return id;
}
