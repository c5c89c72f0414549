// A link that carries a seat to another device. Its fragment, which a browser sends to no server,
// holds the seat's token and its secret for the dice.

import { address } from '../board/routes';
import { codedError } from '../engine/errors';
import { changeProfile, profileNamed, profileStore, type Profile } from '../storage/profiles';
import { readStatuses } from './api';
import {
  hasOtherSeats,
  importOutcome,
  importSeat,
  Memberships,
  type Membership,
} from './memberships';

const KEY = /^([\w-]{16,200})(?:~([0-9a-f]{32}))?/;

type SeatKey = Pick<Membership, 'token' | 'diceSecret'>;

/** A seat from a link that the server has confirmed. No profile has it yet. */
export interface CarriedSeat {
  id: string;
  membership: Membership;
  /** The name of the person in the seat, or "" if they have none or it is made up. */
  name: string;
}

export function seatAddress(id: string, { token, diceSecret }: Membership): string {
  return address({ page: 'table', id, key: diceSecret ? `${token}~${diceSecret}` : token });
}

/** Throws a CodedError if the profile has another seat at the table. */
export function checkNoOtherSeat(profile: Profile, id: string, key: SeatKey): void {
  if (importOutcome(new Memberships(profileStore(profile.id)), id, key) === 'conflict')
    throw codedError('seat_link_conflict');
}

/**
 * Reads the key of a link, and returns it unless the profile has it already. Throws a CodedError if
 * the profile cannot use it.
 */
export function readSeatKey(profile: Profile, id: string, text: string): SeatKey | undefined {
  const [, token, diceSecret] = KEY.exec(text) ?? [];
  if (token === undefined) throw codedError('seat_link_invalid');
  checkNoOtherSeat(profile, id, { token });
  const isKnown = new Memberships(profileStore(profile.id)).read(id)?.token === token;
  return isKnown ? undefined : { token, diceSecret };
}

/**
 * Asks the server what a key stands for, and throws a CodedError if it is nothing. Joining with it
 * unchecked would take a free seat.
 */
export async function confirmSeatKey(id: string, key: SeatKey): Promise<CarriedSeat> {
  const { tables } = await readStatuses([{ id, token: key.token }]);
  const { status, own } = tables[0] ?? {};
  if (own && (own.seat !== null || own.host)) {
    const seat = own.seat ?? undefined;
    const { seats, made_up_names: isMadeUp } = own.table;
    return {
      id,
      membership: { ...key, sits: seat !== undefined, seat, isHost: own.host, isCarried: true },
      name: isMadeUp ? '' : (seats[seat ?? -1]?.name ?? ''),
    };
  }
  if (own ?? status === 'not_own') throw codedError('seat_link_invalid');
  throw codedError(status === 'gone' ? 'no_such_table' : 'unreachable');
}

/** True if nothing suggests that the seat and the open profile belong to different people. */
export function isSeatOf(profile: Profile, { id, name }: CarriedSeat): boolean {
  if (profile.name !== '') return profile.name.toLowerCase() === name.toLowerCase();
  return name === '' || (!profileNamed(name) && !hasOtherSeats(id));
}

/** Gives the seat to a profile. One that has no name takes the seat's, if no other profile has it. */
export function giveSeat(profile: Profile, { id, membership, name }: CarriedSeat): void {
  importSeat(new Memberships(profileStore(profile.id)), id, membership);
  if (profile.name === '' && name !== '' && !profileNamed(name))
    changeProfile(profile.id, { name });
}
