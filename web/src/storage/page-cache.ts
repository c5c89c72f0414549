// A page that is left may be frozen in the browser's back/forward cache. Safari lets its unfinished
// IndexedDB transactions keep their locks, and every other page of the site then waits for them.

/** Stops work when the page enters the back/forward cache, and repeats it when the page is back. */
export class PageCacheGuard {
  private shown = new AbortController();

  constructor(onEnterCache: () => void) {
    addEventListener('pagehide', ({ persisted }) => {
      if (!persisted) return;
      this.shown.abort();
      onEnterCache();
    });
    addEventListener('pageshow', () => {
      if (this.shown.signal.aborted) this.shown = new AbortController();
    });
  }

  /** If `work` rejects after its signal was aborted, it must have changed nothing. */
  async run<Result>(work: (signal: AbortSignal) => Promise<Result>): Promise<Result> {
    while (this.shown.signal.aborted)
      await new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    const { signal } = this.shown;
    try {
      return await work(signal);
    } catch (thrown) {
      if (!signal.aborted) throw thrown;
      return this.run(work);
    }
  }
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
