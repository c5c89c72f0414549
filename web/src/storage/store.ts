/** Portals put many games on one origin, so every key of ours starts with this. */
const PREFIX = 'plyboard:';

/** Web Storage, or a portal's own storage. Any call may throw. */
export interface StorageBackend extends Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  keys(): string[];
}

/** Even reading the variable `localStorage` can throw, so it is passed as a function. */
function webStorage(storage: () => Storage): StorageBackend {
  return {
    keys: () => Object.keys(storage()),
    getItem: (key) => storage().getItem(key),
    setItem: (key, value) => storage().setItem(key, value),
    removeItem: (key) => storage().removeItem(key),
  };
}

/**
 * Web Storage that never throws. A value that the browser refuses to store (in a frame, in a private
 * window, or when storage is full) stays in memory until the page closes.
 */
export class Store {
  /** Changes that the browser refused. Null means that the key was removed. */
  private readonly unsaved = new Map<string, string | null>();

  constructor(private backend: StorageBackend) {}

  /**
   * Switches to a portal's own storage, and moves there every key that it lacks. Those keys hold
   * games that were played while the portal could not be reached.
   */
  moveTo(backend: StorageBackend): void {
    const before = new Store(this.backend);
    this.backend = backend;
    for (const key of before.keysAfter('')) {
      if (this.get(key) === null && this.set(key, before.get(key))) before.set(key, null);
    }
  }

  /** True if everything that was set will still be there after a reload. */
  get isDurable(): boolean {
    return this.unsaved.size === 0;
  }

  get(key: string): string | null {
    if (this.unsaved.has(key)) return this.unsaved.get(key) ?? null;
    try {
      return this.backend.getItem(PREFIX + key);
    } catch {
      return null;
    }
  }

  /** The value under a key as JSON, or undefined if it is missing or is not JSON. */
  getJson(key: string): unknown {
    try {
      return JSON.parse(this.get(key) ?? '');
    } catch {
      return undefined;
    }
  }

  /** Returns false if the browser refused the change. A value of null removes the key. */
  set(key: string, value: string | null): boolean {
    try {
      if (value === null) this.backend.removeItem(PREFIX + key);
      else this.backend.setItem(PREFIX + key, value);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.unsaved.set(key, value);
      return false;
    }
  }

  /** The keys that begin with `start`, each without that prefix. */
  keysAfter(start: string): string[] {
    const keys = new Set([...this.storedKeys(), ...this.unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(start) && this.unsaved.get(key) !== null)
      .map((key) => key.slice(start.length));
  }

  private storedKeys(): string[] {
    try {
      return this.backend
        .keys()
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}

export const store = new Store(webStorage(() => localStorage));

/** This store is private to the tab, and survives a reload. */
export const tabStore = new Store(webStorage(() => sessionStorage));

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
