// A page that is left may be frozen in the browser's back/forward cache. Safari lets its unfinished
// IndexedDB transactions keep their locks, and every other page of the site then waits for them.

/** Aborted while the page is in the cache. */
let shown = new AbortController();

/** A `pagehide` listener that may use the database must call this first. */
export function notePageHide({ persisted }: PageTransitionEvent): void {
  if (!persisted || shown.signal.aborted) return;
  addEventListener('pageshow', () => (shown = new AbortController()), { once: true });
  shown.abort();
}

/**
 * Stops `work` when the page enters the cache, and repeats it when the page is back. If it rejects
 * after its signal was aborted, it must have changed nothing.
 */
export async function outsidePageCache<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
): Promise<Result> {
  while (shown.signal.aborted)
    await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  const { signal } = shown;
  const working = new AbortController();
  addEventListener('pagehide', (event) => notePageHide(event), { signal: working.signal });
  try {
    return await work(signal);
  } catch (thrown) {
    if (!signal.aborted) throw thrown;
  } finally {
    working.abort();
  }
  return outsidePageCache(work);
}

/**
 * Creates a database, and resolves when that has succeeded, failed or been stopped by `signal`. A
 * request to open one cannot be cancelled, except by removing the frame that made it.
 */
export async function createInFrame(
  name: string,
  version: number,
  createTables: (connection: IDBDatabase) => void,
  signal: AbortSignal,
): Promise<void> {
  if (signal.aborted) return;
  const frame = document.head.appendChild(document.createElement('iframe'));
  const { contentWindow } = frame;
  if (!contentWindow) return;
  const removeFrame = () => frame.remove();
  signal.addEventListener('abort', removeFrame);
  await new Promise((resolve) => {
    const request = contentWindow.indexedDB.open(name, version);
    request.onupgradeneeded = () => createTables(request.result);
    request.addEventListener('success', () => request.result.close());
    request.onsuccess = request.onerror = contentWindow.onpagehide = resolve;
    signal.addEventListener('abort', resolve);
  }).finally(removeFrame);
}
