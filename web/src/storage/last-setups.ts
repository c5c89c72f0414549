// The setup with which a profile last started each game.

import * as v from 'valibot';
import type { NewMatch } from '../engine/protocol';
import { profileStore } from './profiles';

/** Only the engine can say whether the rest is still valid. */
const SetupSchema = v.looseObject({
  game: v.string(),
  players: v.optional(v.array(v.nullable(v.string()))),
});

/** A request for a match, and the profile that had each seat. */
export type LastSetup = NewMatch & { players?: (string | null)[] };

export function lastSetup(profile: string, game: string): LastSetup | undefined {
  const stored = profileStore(profile).getJson(`setup:${game}`);
  return v.is(SetupSchema, stored) ? stored : undefined;
}

export function rememberSetup(profile: string, match: LastSetup): void {
  profileStore(profile).set(`setup:${match.game}`, JSON.stringify(match));
}

export function lastSetups(profile: string): LastSetup[] {
  const games = profileStore(profile).keysAfter('setup:');
  return games.flatMap((game) => lastSetup(profile, game) ?? []);
}

/** Adds the setups of the games for which the profile has none. */
export function addSetups(profile: string, setups: unknown[]): void {
  for (const setup of setups) {
    if (v.is(SetupSchema, setup) && !lastSetup(profile, setup.game))
      rememberSetup(profile, { ...setup, players: undefined });
  }
}
