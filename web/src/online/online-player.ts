import { currentProfile, listProfiles, profileStore, type Profile } from '../storage/profiles';
import { Memberships } from './memberships';

/** The profile that a table was opened under. It stays the same if another profile is opened. */
export class OnlinePlayer {
  private readonly opened = currentProfile();
  readonly memberships = new Memberships(profileStore(this.opened.id));

  /** The profile, with the name that it has now. */
  get profile(): Profile {
    const { opened } = this;
    return [currentProfile(), ...listProfiles()].find(({ id }) => id === opened.id) ?? opened;
  }
}
