// The ways in which the setup form changes who sits where. Each returns new seats.

import { levelOf, peopleOf, type Participant, type Seat, type SeatRange } from '../engine/protocol';
import type { LocalKind } from '../storage/last-setups';
import { isSameName, profileNamed, type Profile } from '../storage/profiles';

const PERSON: Participant = { player: 'human' };

/** The seat of the person who has this name, or -1. */
export function seatOf(seats: Participant[], name: string): Seat {
  return seats.findIndex((seat) => !levelOf(seat) && isSameName(seat.name ?? '', name));
}

/** The profile that a seat with this name belongs to. A guest's seats belong to nobody else. */
export function seatedProfile(name: string | undefined, open: Profile): Profile | undefined {
  return name && !open.isGuest ? profileNamed(name) : undefined;
}

/** The profile that has the name of the only person, or else the open one. */
export function soloProfile(seats: Participant[], open: Profile): Profile {
  const [person, ...others] = peopleOf({ seats });
  if (person === undefined || others.length > 0) return open;
  return seatedProfile(seats[person]?.name?.trim(), open) ?? open;
}

/** The seats for another kind of play, in which the first person stays. `usual` has the usual bots. */
export function seatsFor(
  kind: LocalKind,
  seats: Participant[],
  usual: Participant[],
  { min }: SeatRange,
): Participant[] {
  const first = seats.find((seat) => !levelOf(seat)) ?? PERSON;
  if (kind === 'computer') return usual.with(peopleOf({ seats: usual })[0] ?? 0, first);
  return [first, ...Array<Participant>(Math.max(min, 2) - 1).fill(PERSON)];
}

/** Puts a person in a seat. One who has another seat already changes places with this seat's player. */
export function withPersonAt(seats: Participant[], seat: Seat, name: string): Participant[] {
  const earlier = seatOf(seats, name);
  const moved = earlier < 0 ? seats : seats.with(earlier, seats[seat] ?? PERSON);
  return moved.with(seat, { ...(seats[earlier] ?? PERSON), name });
}

/**
 * Frees a person's seat, or gives them one if they have none: a nameless person's, or else a new
 * seat, a bot's or the last.
 */
export function withPersonToggled(
  seats: Participant[],
  name: string,
  { max }: SeatRange,
): Participant[] {
  const own = seatOf(seats, name);
  if (own >= 0) return seats.with(own, PERSON);
  const person = { ...PERSON, name };
  const free = seatOf(seats, '');
  if (free >= 0) return seats.with(free, person);
  // With no bot the index is -1, which is the last seat.
  return seats.length < max ? [...seats, person] : seats.with(seats.findIndex(levelOf), person);
}
