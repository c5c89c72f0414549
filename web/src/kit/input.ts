const FINGERTIP_PIXELS = 44;

const ARROWS: Record<string, readonly [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
  KeyA: [-1, 0],
  KeyD: [1, 0],
  KeyW: [0, -1],
  KeyS: [0, 1],
};

/** False for the browser's own shortcuts. */
export function isPlainKey(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** Columns and rows to move by, for the arrows and for WASD wherever the layout puts them. */
export function arrowOf(event: KeyboardEvent): readonly [number, number] | undefined {
  return isPlainKey(event) ? (ARROWS[event.key] ?? ARROWS[event.code]) : undefined;
}

/** 1 to 9. A held key counts once. */
export function digitOf(event: KeyboardEvent): number | undefined {
  return isPlainKey(event) && !event.repeat && /^[1-9]$/.test(event.key)
    ? Number(event.key)
    : undefined;
}

/** Whether a distance on the screen is wide enough for a finger to be sure of. */
export function isFingertip(pixels: number): boolean {
  return pixels >= FINGERTIP_PIXELS;
}
