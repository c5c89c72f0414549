import type { Picture } from '../storage/saves';
import type { Catalog } from '../texts/texts';

/** The cards in a phone's first row. Their views are preloaded with the page and drawn at once. */
export const PRELOADED_CARDS = 2;

/** A game's card in the gallery, which is shown before the game's own code has loaded. */
export interface GalleryCard {
  id: string;
  seats: { min: number; max: number };
  /** The game's name and tagline, by language. */
  titles: Record<string, Catalog>;
  picture: Picture;
}
