import type { Picture } from '../storage/saves';
import type { Catalog } from '../texts/texts';

/** A phone's first row, whose boards come with the page and are drawn at once. */
export const FIRST_COVERS = 2;

/** A game's card in the gallery, which is shown before the game's own code has come. */
export interface Cover {
  id: string;
  seats: { min: number; max: number };
  /** Its name and its tagline, by language. */
  titles: Record<string, Catalog>;
  picture: Picture;
}
