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

/** False if Ctrl, Meta or Alt is held, because those keys belong to the browser's shortcuts. */
export function isPlainKey(event: KeyboardEvent): boolean {
  return !event.ctrlKey && !event.metaKey && !event.altKey;
}

/** The columns and rows that a key moves by: an arrow, or the key in a WASD place on any layout. */
export function arrowOf(event: KeyboardEvent): readonly [number, number] | undefined {
  return isPlainKey(event) ? (ARROWS[event.key] ?? ARROWS[event.code]) : undefined;
}

/** The digit of a key from 1 to 9. The repeats of a held key are ignored. */
export function digitOf(event: KeyboardEvent): number | undefined {
  return isPlainKey(event) && !event.repeat && /^[1-9]$/.test(event.key)
    ? Number(event.key)
    : undefined;
}

/** True if a target of this width can be hit reliably with a finger. */
export function fitsFingertip(pixels: number): boolean {
  return pixels >= FINGERTIP_PIXELS;
}
