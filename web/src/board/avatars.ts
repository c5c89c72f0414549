import { html, type TemplateResult } from 'lit';
import type { Seat } from '../engine/protocol';
import { characterPortrait, type Mood } from '../look/cast';
import { portrait, PORTRAIT_NAMES } from '../look/portraits';
import { currentProfile, profileNamed } from '../storage/profiles';
import type { Narrator } from '../texts/narrator';

/** Draws the face of each seat: a bot's character, or the picture of a person's profile. */
export class Avatars {
  /** Profiles are read from storage, so this is done once for a game. */
  private readonly pictures: (number | undefined)[];

  constructor(
    private readonly narrator: Narrator,
    remotePortraitOf: (seat: Seat) => number | undefined,
  ) {
    const pictures = narrator.setup.seats.map(({ name }, seat) => {
      if (!narrator.isViewer(seat)) return undefined;
      const named = name ? profileNamed(name) : undefined;
      const profile = named ?? (seat === narrator.you ? currentProfile() : undefined);
      return profile && !profile.isGuest ? profile.picture : undefined;
    });
    // Every device starts with the same picture, so a person elsewhere may have to be drawn with another.
    const isFree = (picture: number) => !pictures.includes(picture);
    for (const seat of pictures.keys()) {
      const chosen = narrator.isViewer(seat) ? undefined : remotePortraitOf(seat);
      if (chosen !== undefined) pictures[seat] = [chosen, ...PORTRAIT_NAMES.keys()].find(isFree);
    }
    this.pictures = pictures;
  }

  /** The seat's piece is a badge on its face, or stands in for a face that is not known. */
  render(seat: Seat, piece: TemplateResult, mood?: Mood): TemplateResult {
    const character = this.narrator.character(seat);
    const picture = this.pictures[seat];
    const person = picture === undefined ? undefined : portrait(picture);
    const face = character === undefined ? person : characterPortrait(character, mood);
    return html`<span class="avatar">${face}<span class="mark">${piece}</span></span>`;
  }
}
