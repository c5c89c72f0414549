// Merges a backup into this device: it finds each person's profile here, and adds what that lacks.

import type { CheckedBackup, CheckedProfile } from './backup';
import type { Batch, Merged } from './batch';
import { gamesOf } from './game-stores';
import { addSetups } from './last-setups';
import {
  addProfile,
  changeProfile,
  currentProfile,
  FIRST_PROFILE,
  listProfiles,
  profileNamed,
  type Profile,
} from './profiles';
import { newGameId } from './saves';

export interface Restored extends Merged {
  /** For each profile of the backup, the id that it has here and the keys to its online seats. */
  people: { id: string; seats: unknown }[];
}

/** The profile here that is the same person, if there is one. Every device's first has the same id. */
function samePerson({ id, name }: CheckedProfile, isAlone: boolean): Profile | undefined {
  const open = currentProfile();
  if (open.isGuest) return open;
  const known = listProfiles().find((one) => one.id === id && id !== FIRST_PROFILE);
  const named = name ? profileNamed(name) : undefined;
  const mayBeOpen = (isAlone || id === FIRST_PROFILE) && (!name || !open.name);
  return known ?? named ?? (mayBeOpen ? open : undefined);
}

/** Gives a batch the ids that its profiles have here. */
function withProfiles({ saves, results, damaged }: Batch, ids: Map<string, string>): Batch {
  const own = (id: string) => ids.get(id) ?? id;
  // A rival who is not in the backup keeps their id, unless that is the id which every device has.
  const rival = (id: string) => ids.get(id) ?? (id === FIRST_PROFILE ? null : id);
  return {
    saves: saves.map((save) => ({
      ...save,
      profile: own(save.profile),
      players: save.players.map((id) => (id === null ? null : rival(id))),
    })),
    results: results.map(({ against, ...result }) => {
      const rivals = Object.entries(against ?? {}).map(
        ([id, how]) => [rival(id) ?? '', how] as const,
      );
      const kept = against && { against: Object.fromEntries(rivals) };
      return { ...result, ...kept, profile: own(result.profile) };
    }),
    damaged: damaged.map((one) => ({ ...one, profile: own(one.profile) })),
  };
}

/** Imports the games and results in one transaction. Throws a CodedError, and changes nothing, if that fails. */
export async function restoreBackup({ profiles }: CheckedBackup): Promise<Restored> {
  const ids = new Map<string, string>();
  const { isGuest } = currentProfile();
  for (const person of profiles) {
    const found = samePerson(person, profiles.length === 1)?.id;
    const isFree = found !== undefined && (isGuest || ![...ids.values()].includes(found));
    const keepsId = /^[\da-f]{12}$/.test(person.id) && found === undefined;
    ids.set(person.id, isFree ? found : keepsId ? person.id : newGameId());
  }
  const batches = profiles.map(({ batch }) => withProfiles(batch, ids));
  const merged = await gamesOf().merge({
    saves: batches.flatMap(({ saves }) => saves),
    results: batches.flatMap(({ results }) => results),
    damaged: batches.flatMap(({ damaged }) => damaged),
  });
  const people = profiles.map(({ name, picture, setups, seats, ...person }) => {
    const id = ids.get(person.id) ?? person.id;
    const here = [currentProfile(), ...listProfiles()].find((profile) => profile.id === id);
    if (!here) addProfile(name, picture, id);
    else if (name && !here.name) changeProfile(id, { name, picture });
    addSetups(id, setups);
    return { id, seats };
  });
  return { ...merged, people };
}
