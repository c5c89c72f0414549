/** Portals put many games on one origin, so every key of ours starts with this. */
const PREFIX = 'plyboard:';

/** Where a store keeps things. Any call may throw. */
export interface Shelf extends Pick<Storage, 'getItem' | 'setItem' | 'removeItem'> {
  keys(): string[];
}

/** Even to look at `localStorage` can throw, so it is passed as a function. */
function webShelf(storage: () => Storage): Shelf {
  return {
    keys: () => Object.keys(storage()),
    getItem: (key) => storage().getItem(key),
    setItem: (key, value) => storage().setItem(key, value),
    removeItem: (key) => storage().removeItem(key),
  };
}

/**
 * Web Storage that never throws. What the browser refuses to keep (in a frame, in a private
 * window, or when it is full) is kept in memory for as long as the page lives.
 */
export class Store {
  /** Changes that the browser refused. Null stands for a removal. */
  private readonly unsaved = new Map<string, string | null>();

  constructor(private shelf: Shelf) {}

  /**
   * For a portal that keeps saves itself. What it lacks is handed over, since the browser has kept
   * whatever was played while the portal could not be reached.
   */
  moveTo(shelf: Shelf): void {
    const before = new Store(this.shelf);
    this.shelf = shelf;
    for (const key of before.namesAfter('')) {
      if (this.get(key) === null && this.set(key, before.get(key))) before.set(key, null);
    }
  }

  /** Whether everything that was set will still be there after a reload. */
  get isDurable(): boolean {
    return this.unsaved.size === 0;
  }

  get(key: string): string | null {
    if (this.unsaved.has(key)) return this.unsaved.get(key) ?? null;
    try {
      return this.shelf.getItem(PREFIX + key);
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

  /** Returns whether the browser kept it. Null removes the key. */
  set(key: string, value: string | null): boolean {
    try {
      if (value === null) this.shelf.removeItem(PREFIX + key);
      else this.shelf.setItem(PREFIX + key, value);
      this.unsaved.delete(key);
      return true;
    } catch {
      this.unsaved.set(key, value);
      return false;
    }
  }

  /** What follows `start` in each key that begins with it. */
  namesAfter(start: string): string[] {
    const keys = new Set([...this.storedKeys(), ...this.unsaved.keys()]);
    return [...keys]
      .filter((key) => key.startsWith(start) && this.unsaved.get(key) !== null)
      .map((key) => key.slice(start.length));
  }

  private storedKeys(): string[] {
    try {
      return this.shelf
        .keys()
        .filter((key) => key.startsWith(PREFIX))
        .map((key) => key.slice(PREFIX.length));
    } catch {
      return [];
    }
  }
}

export const store = new Store(webShelf(() => localStorage));

/** Private to this tab, and kept across its reloads. */
export const tabStore = new Store(webShelf(() => sessionStorage));

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}
