import { readSave, hasSave } from '../storage/saves';
import { store, tabStore } from '../storage/store';

/** Remembers which save a board shows, so that the board finds its game again after a reload. */
export interface SaveLocator {
  /** Returns the id of the save to resume, if any. May throw a CodedError. */
  find(): string | null;
  remember(saveId: string): void;
}

/** The storage keys of the boards that are on this page now. */
const reservedKeys = new Set<string>();

/**
 * The locator of a board on another site. Its storage key is made from the page's path, the board's
 * attributes, and the number of identical boards before it.
 *
 * An element that is removed and put back keeps its own game. A new element takes this tab's game,
 * or else the latest game of any tab, unless that game is finished.
 */
export class PageSaveLocator implements SaveLocator {
  private readonly identity: string;
  private key: string | undefined;
  private ownSaveId: string | undefined;

  constructor(attributes: Record<string, string | null | undefined>) {
    const given = Object.entries(attributes).filter(([, value]) => value);
    this.identity = JSON.stringify([location.pathname + location.search, ...given.sort()]);
  }

  /** Takes the first free key. Call it before any download, so that keys follow the page's order. */
  reserve(): string {
    for (let count = 0; this.key === undefined; count += 1) {
      const key = `board:${count}:${this.identity}`;
      if (!reservedKeys.has(key)) reservedKeys.add((this.key = key));
    }
    return this.key;
  }

  release(): void {
    if (this.key !== undefined) reservedKeys.delete(this.key);
    this.key = undefined;
  }

  find(): string | null {
    if (this.ownSaveId !== undefined && hasSave(this.ownSaveId)) return this.ownSaveId;
    const id = tabStore.get(this.reserve()) ?? store.get(this.reserve());
    return id !== null && hasSave(id) && !readSave(id).picture.position.result ? id : null;
  }

  remember(saveId: string): void {
    this.ownSaveId = saveId;
    tabStore.set(this.reserve(), saveId);
    store.set(this.reserve(), saveId);
  }
}
