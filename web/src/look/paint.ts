/** A browser draws no frames for an iframe that is out of view. */
const MAX_WAIT_MS = 200;

let nextPaint: Promise<void> | undefined;

/**
 * Settles once the next frame has been painted. Work that changes nothing on the screen waits for
 * this, so that a slow phone shows a move sooner. Callers go on in the order in which they called.
 */
export function afterPaint(): Promise<void> {
  if (document.hidden) return Promise.resolve();
  return (nextPaint ??= new Promise((resolve) => {
    const finish = () => {
      nextPaint = undefined;
      cancelAnimationFrame(frame);
      resolve();
    };
    const limit = setTimeout(finish, MAX_WAIT_MS);
    // A task that is posted from an animation frame runs once that frame has been painted.
    const frame = requestAnimationFrame(() => {
      clearTimeout(limit);
      setTimeout(finish);
    });
  }));
}
