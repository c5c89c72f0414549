import type { Group } from '@plyboard/types/estates';

/** Tiles of 12 by 12. Each group has its own, so that colour is never the only cue. */
const TILES: Record<string, string> = {
  dots: '<circle cx="3" cy="3" r="1.1"/><circle cx="9" cy="9" r="1.1"/>',
  stripes: '<path d="M-3 3l6-6M0 12 12 0M9 15l6-6" stroke-width="2.4"/>',
  waves: '<path d="M0 3q3-3 6 0t6 0M0 9q3-3 6 0t6 0" fill="none"/>',
  checks: '<path d="M0 0h6v6H0zM6 6h6v6H6z" stroke="none"/>',
  zigzag: '<path d="M-3 3 0 9l3-6 3 6 3-6 3 6 3-6" fill="none"/>',
  diamonds: '<path d="M6 2l4 4-4 4-4-4z" stroke="none"/>',
  scales: '<path d="M0 0a6 6 0 0 0 12 0M-6 6a6 6 0 0 0 12 0 6 6 0 0 0 12 0" fill="none"/>',
  stars: '<path d="M6 1l1.2 3.8L11 6 7.2 7.2 6 11 4.8 7.2 1 6l3.8-1.2z" stroke="none"/>',
  bricks: '<path d="M0 1h12M0 7h12M3 1v6M9 7v6M9 0v1" fill="none"/>',
  rings: '<circle cx="6" cy="6" r="3" fill="none"/>',
};

/** A CSS background: the group's pattern on its colour. */
export function groupBackground({ colour, pattern }: Group): string {
  const tile = `<svg xmlns="http://www.w3.org/2000/svg" width="12" height="12"><g fill="#fff"
    stroke="#fff" stroke-width="1.3" opacity=".5">${TILES[pattern] ?? ''}</g></svg>`;
  return `url("data:image/svg+xml,${encodeURIComponent(tile)}") center ${colour}`;
}
