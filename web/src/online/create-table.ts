// The ways to a table. Each leaves a ticket and gives the table's id.

import type { Seat } from '../engine/protocol';
import { randomHex } from '../engine/dice';
import { askForQuickMatch, makeTable } from './api';
import type { NewTable } from './messages';
import { readTicket, writeTicket, type Ticket } from './memberships';

/** The token is made here, so that a reply that is lost loses no seat. */
export function guestTicket(): Ticket {
  return { token: randomHex(24), sits: true };
}

export async function hostTable(table: NewTable, seat: Seat | undefined): Promise<string> {
  const { id, host_token: token } = await makeTable(table);
  writeTicket(id, { token, sits: seat !== undefined, seat });
  return id;
}

export async function seekQuickMatch(table: NewTable): Promise<string> {
  const { id } = await askForQuickMatch(table);
  writeTicket(id, readTicket(id) ?? { ...guestTicket(), quick: table });
  return id;
}

/** A seat in a rematch is kept for the same token. */
export function followToRematch({ token, sits }: Ticket, id: string): string {
  writeTicket(id, readTicket(id) ?? { token, sits });
  return id;
}
