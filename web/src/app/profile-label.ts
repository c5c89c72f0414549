import type { TemplateResult } from 'lit';
import type { Translate } from '../kit/game-ui';
import { portrait } from '../look/portraits';
import type { Profile } from '../storage/profiles';

/** The name to show for a profile, which may have none. */
export function profileName({ name, isGuest }: Profile, t: Translate): string {
  if (isGuest && name) return t('ui.profile.guest.named', { name });
  return name || t(isGuest ? 'ui.profile.guest' : 'ui.profile.unnamed');
}

export const profilePicture = ({ picture, isGuest }: Profile): TemplateResult =>
  portrait(isGuest ? null : picture);
