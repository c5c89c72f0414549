// A link that carries a seat to another device. Its fragment, which a browser sends to no server,
// holds the seat's token and its secret for the dice.

import { address, parseRoute } from '../board/routes';
import { replaceAddress } from '../sheets/sheet-history';
import { codedError } from '../engine/errors';
import { readStatuses } from './api';
import { importSeat, takesPart, type Membership, type Memberships } from './memberships';

const KEY = /^([\w-]{16,200})(?:~([0-9a-f]{32}))?/;

export function seatAddress(id: string, { token, diceSecret }: Membership): string {
  return address({ page: 'table', id, key: diceSecret ? `${token}~${diceSecret}` : token });
}

/** Moves the key in the page's address, if any, into the profile. Throws a CodedError if it cannot. */
export function takeSeatLink(memberships: Memberships): void {
  const route = parseRoute(location.hash);
  if (route.page !== 'table' || route.key === undefined) return;
  replaceAddress(address({ page: 'table', id: route.id }));
  const [, token, diceSecret] = KEY.exec(route.key) ?? [];
  if (token === undefined) throw codedError('seat_link_invalid');
  const seat = { token, diceSecret, sits: false, isCarried: true };
  if (importSeat(memberships, route.id, seat) === 'conflict')
    throw codedError('seat_link_conflict');
}

/**
 * Asks the server what a key from a link stands for, and throws a CodedError if it is nothing.
 * Joining with it unchecked would take a free seat.
 */
export async function confirmCarriedSeat(memberships: Memberships, id: string): Promise<void> {
  const membership = memberships.read(id);
  if (!membership?.isCarried || membership.sits || takesPart(membership)) return;
  const { tables } = await readStatuses([{ id, token: membership.token }]);
  const { status, own } = tables[0] ?? {};
  if (own && (own.seat !== null || own.host)) {
    const seat = own.seat ?? undefined;
    memberships.change(id, { sits: seat !== undefined, seat, isHost: own.host });
  } else if (own ?? status === 'not_own') {
    memberships.remove(id);
    throw codedError('seat_link_invalid');
  } else throw codedError(status === 'gone' ? 'no_such_table' : 'unreachable');
}
