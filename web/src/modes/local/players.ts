// Which profile sits in which seat of a local game. A seat belongs to the profile that has its name.

import { peopleOf, type MatchSetup, type Participant } from '../../engine/protocol';
import { profileNamed, type Profile } from '../../storage/profiles';

/** The id of each seat's profile, or null. A person who plays alone is the open profile by default. */
export function playersOf({ seats }: Pick<MatchSetup, 'seats'>, open: Profile): (string | null)[] {
  const people = peopleOf({ seats });
  const ids = seats.map(({ name }, seat) => {
    if (!people.includes(seat)) return null;
    const named = name && !open.isGuest ? profileNamed(name) : undefined;
    return named?.id ?? (people.length === 1 ? open.id : null);
  });
  // Someone who plays both sides gets no result.
  return ids.map((id) => (ids.indexOf(id) === ids.lastIndexOf(id) ? id : null));
}

/** Gives `name` to the first person who has none, unless a seat has it already. */
export function withOwnName(seats: Participant[], name: string): Participant[] {
  if (!name || seats.some((seat) => seat.name === name)) return seats;
  const first = peopleOf({ seats }).find((seat) => !seats[seat]?.name);
  return seats.map((seat, at) => (at === first ? { ...seat, name } : seat));
}
