// What a board starts from: the profile's last setup in the app, or else the game's usual one.

import { peopleOf, type MatchSetup, type NewMatch, type Participant } from '../../engine/protocol';
import { seatsFor, soloProfile } from '../../sheets/seating';
import {
  lastSetup,
  localKindOf,
  matchOf,
  rememberSetup,
  type LocalKind,
} from '../../storage/last-setups';
import { opponentSeat } from '../../table/ladder';
import { pictureOf } from '../../table/previews';
import type { LocalContext } from './local-session';
import { playersOf, withCurrentNames, withOwnName } from './players';

/** Puts the open profile's name on its seat. */
export function withOpenProfile(
  { game, runtime, profile }: LocalContext,
  match: NewMatch,
): NewMatch {
  const name = profile.name || (profile.isGuest ? game.texts.t('ui.profile.guest') : '');
  if (!name) return match;
  return { ...match, seats: withOwnName(pictureOf(runtime.engine, match).setup.seats, name) };
}

/**
 * Stores the setup of a game that has been started, unless only bots play in it. A game against the
 * computer is stored for the person who plays it, who may not have the open profile.
 */
export function rememberMatch(context: LocalContext, match: NewMatch): void {
  const { runtime } = context;
  const given = match.seats as Participant[];
  if (peopleOf({ seats: given }).length === 0) return;
  const profile = soloProfile(given, context.profile);
  // A person who plays alone gets the name that their profile has when the setup is repeated.
  const isOwnName = (name?: string) => name === profile.name && localKindOf(given) === 'computer';
  const seats = given.map((seat) => (isOwnName(seat.name) ? { ...seat, name: '' } : seat));
  const { setup } = pictureOf(runtime.engine, match);
  const character = setup.opponents?.[opponentSeat(setup)]?.character;
  rememberSetup(profile.id, { ...match, seats, players: playersOf({ seats }, profile), character });
}

/** The last setup of this kind, or of either kind, if the rules still allow it. */
export function lastMatch(context: LocalContext, kind?: LocalKind): NewMatch | undefined {
  const { game, runtime, profile } = context;
  const last = lastSetup(profile.id, game.info.id, kind);
  if (!last) return undefined;
  const { players = [], seats } = last;
  const match = { ...matchOf(last), seats: withCurrentNames(seats, { seats, players }) };
  try {
    pictureOf(runtime.engine, match);
  } catch {
    return undefined;
  }
  return localKindOf(seats) === 'computer' ? withOpenProfile(context, match) : match;
}

/** The setup form's first values on another site. */
export function usualSetup({ game, runtime }: LocalContext, match: NewMatch): MatchSetup {
  return pictureOf(runtime.engine, { ...game.quick, ...match }).setup;
}

/** The setup form's first values in the app. */
export function appSetup(context: LocalContext, kind?: LocalKind): MatchSetup {
  const { game, runtime } = context;
  const last = lastMatch(context, kind);
  if (last) return pictureOf(runtime.engine, last).setup;
  const usual = withOpenProfile(context, { ...game.quick, game: game.info.id });
  const { setup } = pictureOf(runtime.engine, usual);
  if (kind !== 'together') return setup;
  const seats = seatsFor(kind, setup.seats, setup.seats, game.info.seats);
  return pictureOf(runtime.engine, { ...usual, seats }).setup;
}
