import { readSave, hasSave } from '../storage/saves';
import { store, tabStore } from '../storage/store';

/** How a board finds its game again after a reload. */
export interface Bookmark {
  /** The id of the save to resume, if any. It may throw a CodedError. */
  find(): string | null;
  moveTo(saveId: string): void;
}

/** The keys of the boards that are on this page. */
const held = new Set<string>();

/**
 * The bookmark of a board on someone else's page. A board is known by its page, the attributes that
 * it has, and how many like it are there already. One that is put back keeps its own game. Otherwise
 * this tab's game is preferred to the last one of any tab, and a finished one makes way for a new one.
 */
export class PageBookmark implements Bookmark {
  private readonly kind: string;
  private heldKey: string | undefined;
  private ownSaveId: string | undefined;

  constructor(attributes: Record<string, string | null | undefined>) {
    const given = Object.entries(attributes).filter(([, value]) => value);
    this.kind = JSON.stringify([location.pathname + location.search, ...given.sort()]);
  }

  /** At once, so that boards take their places in the order of the page. */
  hold(): string {
    for (let count = 0; this.heldKey === undefined; count += 1) {
      const key = `board:${count}:${this.kind}`;
      if (!held.has(key)) held.add((this.heldKey = key));
    }
    return this.heldKey;
  }

  release(): void {
    if (this.heldKey !== undefined) held.delete(this.heldKey);
    this.heldKey = undefined;
  }

  find(): string | null {
    if (this.ownSaveId !== undefined && hasSave(this.ownSaveId)) return this.ownSaveId;
    const id = tabStore.get(this.hold()) ?? store.get(this.hold());
    return id !== null && hasSave(id) && !readSave(id).picture.position.result ? id : null;
  }

  moveTo(saveId: string): void {
    this.ownSaveId = saveId;
    tabStore.set(this.hold(), saveId);
    store.set(this.hold(), saveId);
  }
}
