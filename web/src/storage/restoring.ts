// Merges a backup into this device: it finds each person's profile here, and adds what that lacks.

import type { CheckedBackup, CheckedProfile } from './backup';
import type { Batch, Merged } from './batch';
import { deviceGames, gamesOf } from './game-stores';
import { addSetups } from './last-setups';
import {
  addProfile,
  changeProfile,
  currentProfile,
  listProfiles,
  profileNamed,
  removeProfile,
  type Profile,
} from './profiles';
import { StudyStore } from './study-store';

/** So many of a person's games are looked for on this device, to tell whose profile they are in. */
const GAMES_COMPARED = 20;

export interface Restored extends Merged {
  /** For each profile of the backup, the profile that it has here and the keys to its online seats. */
  people: { profile: Profile; seats: unknown }[];
  /** The number of studies that the file held. */
  studies?: number;
}

/** The profile that has one of the games which the person played. */
async function holderOfGames({ batch }: CheckedProfile): Promise<Profile | undefined> {
  const played = batch.saves.filter(({ isOpened }) => !isOpened).slice(-GAMES_COMPARED);
  for (const profile of listProfiles()) {
    for (const { id } of played) {
      const save = await deviceGames()
        .read({ profile: profile.id, id })
        .catch(() => undefined);
      if (save && !save.isOpened) return profile;
    }
  }
  return undefined;
}

async function isUnused({ id, name }: Profile): Promise<boolean> {
  const games = deviceGames();
  const found = [
    games.results(id),
    games.list(id, 'playing', 1),
    games.list(id, 'finished', 1),
    new StudyStore(games, id).list(),
  ];
  return !name && (await Promise.all(found)).every(({ length }) => length === 0);
}

/**
 * Finds the profile here that is the same person. It is the first of these that exists:
 *
 * 1. the profile that the backup was made from, or that it was imported into before;
 * 2. the profile that has one of the person's games, since a backup of version 1 names nobody;
 * 3. the profile with the person's name;
 * 4. the open profile, if the backup is of one person with no name, or if nobody has used it yet.
 */
async function samePerson(person: CheckedProfile, isAlone: boolean): Promise<Profile | undefined> {
  const { identities, name } = person;
  const open = currentProfile();
  const isKnown = (profile: Profile) => profile.identities.some((one) => identities.includes(one));
  const found =
    listProfiles().find(isKnown) ??
    (await holderOfGames(person)) ??
    (name ? profileNamed(name) : undefined);
  if (found || open.isGuest) return found;
  return (isAlone && !name) || (await isUnused(open)) ? open : undefined;
}

/** Gives a batch the ids that its profiles have here. A player who is not in the backup has none. */
function withProfiles(batch: Batch, ids: Map<string, string>): Required<Batch> {
  const { saves, results, damaged, studies = [], chapters = [] } = batch;
  const own = <Item extends { profile: string }>(item: Item) => ({
    ...item,
    profile: ids.get(item.profile) ?? item.profile,
  });
  const playerOf = (id: string | null) => (id === null ? null : (ids.get(id) ?? null));
  return {
    saves: saves.map((save) => ({ ...own(save), players: save.players.map(playerOf) })),
    results: results.map(own),
    damaged: damaged.map(own),
    studies: studies.map(own),
    chapters: chapters.map(own),
  };
}

/** Imports the games and results in one transaction. If that fails, it throws a CodedError and changes nothing. */
export async function restoreBackup({ profiles }: CheckedBackup): Promise<Restored> {
  const open = currentProfile();
  // Named people go to the device even during a guest's visit, so that a returning pupil loses nothing.
  const isForGuest = open.isGuest && profiles.every(({ name }) => !name);
  const ids = new Map<string, string>();
  const added: Profile[] = [];
  let merged: Merged;
  try {
    for (const person of profiles) {
      let here = isForGuest ? open : await samePerson(person, profiles.length === 1);
      if (!here || (!isForGuest && [...ids.values()].includes(here.id))) {
        const name = profileNamed(person.name) ? '' : person.name;
        added.push((here = addProfile(name, person.picture)));
      }
      ids.set(person.id, here.id);
    }
    const batches = profiles.map(({ batch }) => withProfiles(batch, ids));
    merged = await (isForGuest ? gamesOf(open) : deviceGames()).merge({
      saves: batches.flatMap(({ saves }) => saves),
      results: batches.flatMap(({ results }) => results),
      damaged: batches.flatMap(({ damaged }) => damaged),
      studies: batches.flatMap(({ studies }) => studies),
      chapters: batches.flatMap(({ chapters }) => chapters),
    });
  } catch (thrown) {
    for (const { id } of added) removeProfile(id);
    throw thrown;
  }
  const people = profiles.map(({ id, name, picture, identities, setups, seats }) => {
    const here = listProfiles().find((profile) => profile.id === ids.get(id)) ?? open;
    const takesName = name !== '' && !here.name && !profileNamed(name);
    const change = {
      ...(takesName && { name, picture }),
      identities: [...new Set([...here.identities, ...identities])],
    };
    changeProfile(here.id, change);
    addSetups(here.id, setups);
    return { profile: { ...here, ...change }, seats };
  });
  const studies = profiles.flatMap(({ batch }) => batch.studies ?? []).filter(({ game }) => game);
  return { ...merged, people, studies: studies.length };
}
