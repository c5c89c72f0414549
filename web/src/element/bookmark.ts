import { readSave, hasSave } from '../storage/saves';
import { store, tabStore } from '../storage/store';

/** How a board finds its game again after a reload. */
export interface Bookmark {
  /** The id of the save to resume, if any. It may throw a Refusal. */
  find(): string | null;
  moveTo(saveId: string): void;
}

/** How many boards with the same attributes this page has had. */
const counts = new Map<string, number>();

/**
 * The bookmark of a board on someone else's page. A board is known by its page, its attributes and
 * how many like it came before. This tab's own game is preferred to the last one of any tab, and a
 * finished game makes way for a new one.
 */
export function pageBookmark(attributes: (string | null | undefined)[]): Bookmark {
  const kind = JSON.stringify([location.pathname + location.search, ...attributes]);
  const count = counts.get(kind) ?? 0;
  counts.set(kind, count + 1);
  const key = `board:${count}:${kind}`;
  return {
    find() {
      const id = tabStore.get(key) ?? store.get(key);
      return id !== null && hasSave(id) && !readSave(id).picture.position.result ? id : null;
    },
    moveTo(saveId) {
      tabStore.set(key, saveId);
      store.set(key, saveId);
    },
  };
}
