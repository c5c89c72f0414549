// What a board starts from before anybody has chosen anything.

import type { MatchSetup, NewMatch } from '../../engine/protocol';
import { lastSetup } from '../../storage/last-setups';
import { pictureOf } from '../../table/previews';
import type { LocalContext } from './local-session';
import { withCurrentNames, withOwnName } from './players';

/** Puts the open profile's name on its seat. */
export function withOpenProfile(
  { game, runtime, profile }: LocalContext,
  match: NewMatch,
): NewMatch {
  const name = profile.name || (profile.isGuest ? game.texts.t('ui.profile.guest') : '');
  if (!name) return match;
  return { ...match, seats: withOwnName(pictureOf(runtime.engine, match).setup.seats, name) };
}

/** The setup form's first values. In the app these are the last choices, if the rules still allow them. */
export function firstSetup(context: LocalContext, match: NewMatch, isInApp: boolean): MatchSetup {
  const { game, runtime, profile } = context;
  const last = isInApp && lastSetup(profile.id, game.info.id);
  try {
    if (last) {
      const { players = [], ...chosen } = last;
      const { setup } = pictureOf(runtime.engine, chosen);
      return { ...setup, seats: withCurrentNames(setup.seats, { ...setup, players }) };
    }
  } catch {
    // The usual setup follows.
  }
  const usual = { ...game.quick, ...match };
  return pictureOf(runtime.engine, isInApp ? withOpenProfile(context, usual) : usual).setup;
}
