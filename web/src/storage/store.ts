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

/** What a store and the stores within it share. */
interface Area {
  backend: StorageBackend;
  /** Changes that the browser refused, by their whole keys. Null means that the key was removed. */
  unsaved: Map<string, string | null>;
}

/**
 * Web Storage that never throws. A value that the browser refuses to store (in a frame, in a private
 * window, or when storage is full) stays in memory until the page closes.
 */
export class Store {
  private constructor(
    private readonly area: Area,
    private readonly prefix: string,
  ) {}

  static over(backend: StorageBackend): Store {
    return new Store({ backend, unsaved: new Map() }, PREFIX);
  }

  /** A store of the keys that begin with `start`. */
  within(start: string): Store {
    return new Store(this.area, this.prefix + start);
  }

  /**
   * Switches to a portal's own storage, and moves there every key that it lacks. Those keys were
   * written while the portal could not be reached.
   */
  moveTo(backend: StorageBackend): void {
    const before = new Store({ ...this.area }, this.prefix);
    Object.assign(this.area, { backend, unsaved: new Map() });
    for (const key of before.keysAfter('')) {
      if (this.get(key) === null && this.set(key, before.get(key))) before.set(key, null);
    }
  }

  /** True if everything that was set will still be there after a reload. */
  get isDurable(): boolean {
    return ![...this.area.unsaved].some(
      ([key, value]) => value !== null && key.startsWith(this.prefix),
    );
  }

  get(key: string): string | null {
    const { backend, unsaved } = this.area;
    if (unsaved.has(this.prefix + key)) return unsaved.get(this.prefix + key) ?? null;
    try {
      return backend.getItem(this.prefix + key);
    } catch {
      return null;
    }
  }

  /** The value under a key as JSON, or undefined if it is missing or is not JSON. */
  getJson(key: string): unknown {
    return parseJson(this.get(key) ?? '');
  }

  /** Returns false if the browser refused the change. A value of null removes the key. */
  set(key: string, value: string | null): boolean {
    const { backend, unsaved } = this.area;
    try {
      if (value === null) backend.removeItem(this.prefix + key);
      else backend.setItem(this.prefix + key, value);
      unsaved.delete(this.prefix + key);
      return true;
    } catch {
      unsaved.set(this.prefix + key, value);
      return false;
    }
  }

  /** The keys that begin with `start`, each without that prefix. */
  keysAfter(start: string): string[] {
    const { unsaved } = this.area;
    const prefix = this.prefix + start;
    return [...new Set([...this.storedKeys(), ...unsaved.keys()])]
      .filter((key) => key.startsWith(prefix) && unsaved.get(key) !== null)
      .map((key) => key.slice(prefix.length));
  }

  clear(): void {
    for (const key of this.keysAfter('')) this.set(key, null);
  }

  private storedKeys(): string[] {
    try {
      return this.area.backend.keys();
    } catch {
      return [];
    }
  }
}

export const store = Store.over(webStorage(() => localStorage));

/** This store is private to the tab, and survives a reload. */
export const tabStore = Store.over(webStorage(() => sessionStorage));

export function isObject(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Returns undefined if the text is not JSON. */
export function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}
