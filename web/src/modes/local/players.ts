// Which profile sits in which seat of a local game. A seat belongs to the profile that has its name.

import { peopleOf, type MatchSetup, type Participant } from '../../engine/protocol';
import { seatedProfile } from '../../sheets/seating';
import type { GameStore } from '../../storage/game-store';
import {
  addProfile,
  changeProfile,
  currentProfile,
  hasSeatsOnline,
  isSameName,
  listProfiles,
  profileNamed,
  type Profile,
} from '../../storage/profiles';
import { headToHead } from '../../storage/results';

/** The id of each seat's profile, or null. A person who plays alone is the open profile by default. */
export function playersOf({ seats }: Pick<MatchSetup, 'seats'>, open: Profile): (string | null)[] {
  const people = peopleOf({ seats });
  const ids = seats.map(({ name }, seat) => {
    if (!people.includes(seat)) return null;
    return seatedProfile(name, open)?.id ?? (people.length === 1 ? open.id : null);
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

/** True if a profile has no name and nothing in it, so that anybody may have it. */
export async function isBlankProfile({ id, name }: Profile, games: GameStore): Promise<boolean> {
  if (name || hasSeatsOnline(id)) return false;
  const lists = (['playing', 'finished', 'deleted'] as const).map((list) =>
    games.list(id, list, 1),
  );
  const studies = games.query((tx) => tx.list('studies', { prefix: [id], limit: 1 }));
  const stored = await Promise.all([games.results(id), studies, ...lists]);
  return stored.every(({ length }) => length === 0);
}

/**
 * Gives a profile to each named person of a game between people, so that their results are kept.
 * The first new name goes to the open profile if that `isBlank`. Nobody may take `reserved`.
 */
export function rememberPeople(seats: Participant[], reserved: string, isBlank: boolean): void {
  const people = peopleOf({ seats });
  if (people.length < 2 || currentProfile().isGuest) return;
  for (const name of people.map((seat) => seats[seat]?.name)) {
    if (!name || profileNamed(name) || isSameName(name, reserved)) continue;
    const open = currentProfile();
    try {
      if (open.name || !isBlank) addProfile(name);
      else changeProfile(open.id, { name });
    } catch {
      // The browser stores nothing more, and the game is played without that profile.
    }
  }
}

/** The wins of two profiles in all their games with each other. */
export type RivalScore = Record<'name' | 'other', string> & Record<'won' | 'lost', number>;

/** Returns undefined unless exactly two profiles are among the players. */
export async function rivalScoreOf(
  players: (string | null)[],
  games: GameStore,
): Promise<RivalScore | undefined> {
  const [one, other, ...more] = listProfiles().filter(({ id }) => players.includes(id));
  if (!one || !other || more.length > 0) return undefined;
  const { won, lost } = headToHead(await games.results(one.id), other);
  return { name: one.name, won, other: other.name, lost };
}

/** The seats of a later game, with the name that each profile of an earlier game has now. */
export function withCurrentNames(
  seats: Participant[],
  earlier: { seats: Participant[]; players: (string | null)[] },
): Participant[] {
  const profiles = listProfiles();
  return seats.map((seat) => {
    const at = earlier.seats.findIndex(({ name }) => name === seat.name);
    const profile = profiles.find(({ id }) => id === earlier.players[at]);
    // A lone person's seat may have any name, and still be the open profile's.
    const isNamedSeat = seat.name && profile?.name && peopleOf(earlier).length > 1;
    return isNamedSeat ? { ...seat, name: profile.name } : seat;
  });
}
