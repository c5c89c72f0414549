import { address } from '../board/routes';
import { replaceAddress } from '../sheets/sheet-history';
import { codedError } from '../engine/errors';
import type { GameStore } from '../storage/game-store';
import { listOf, type Save } from '../storage/saves';
import { tabStore } from '../storage/store';

/** Remembers which save a board shows, so that the board finds its game again after a reload. */
export interface SaveLocator {
  /** The key that the board's saves carry, if the board is on another site. */
  readonly board?: string;
  /** Returns the save to resume, if any. May throw a CodedError. */
  find(games: GameStore, profile: string): Promise<Save | undefined>;
  remember(saveId: string): void;
}

/** In the app, the page's address holds the id of the save. */
export function addressLocator(game: string, firstId: string | undefined): SaveLocator {
  let saveId = firstId;
  return {
    async find(games, profile) {
      const save = saveId === undefined ? undefined : await games.read({ profile, id: saveId });
      if (saveId !== undefined && !save) throw codedError('save_missing');
      return save;
    },
    remember(id) {
      if (id !== saveId) replaceAddress(address({ page: 'play', game, saveId: id }));
      saveId = id;
    },
  };
}

/** The keys of the boards that are on this page now. */
const reservedKeys = new Set<string>();

/** This window and every frame in it, in the page's order. */
function framesIn(frame: Window): Window[] {
  const children = Array.from({ length: frame.length }, (_, index) => frame[index]);
  return [frame, ...children.flatMap((child) => (child ? framesIn(child) : []))];
}

function hasOwnAddress(frame: Window): boolean {
  try {
    return frame.location.href === location.href;
  } catch {
    // The frame has another origin.
    return false;
  }
}

/** The number of frames before this one, anywhere in the tab, that have the same address. */
function identicalFramesBefore(): number {
  const identical = framesIn(top ?? window).filter(hasOwnAddress);
  return Math.max(identical.indexOf(window), 0);
}

/**
 * The locator of a board on another site. Its key is made from the page's path, the board's
 * attributes, and the numbers of identical boards and of identical frames before it.
 *
 * An element that is removed and put back keeps its own game. A new element takes this tab's game,
 * or else the latest game of any tab, unless that game is finished.
 */
export class PageSaveLocator implements SaveLocator {
  private readonly identity: string;
  private key: string | undefined;
  private frame: number | undefined;
  private ownSaveId: string | undefined;

  constructor(attributes: Record<string, string | null | undefined>) {
    const given = Object.entries(attributes).filter(([, value]) => value);
    this.identity = JSON.stringify([location.pathname + location.search, ...given.sort()]);
  }

  /** The frames are counted as late as possible, so that the earlier ones have loaded. */
  get board(): string {
    this.frame ??= identicalFramesBefore();
    return this.frame === 0 ? this.reserve() : `${this.reserve()}:${this.frame}`;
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

  async find(games: GameStore, profile: string): Promise<Save | undefined> {
    const { board, ownSaveId } = this;
    const read = (id: string | null | undefined) => (id ? games.read({ profile, id }) : undefined);
    const own = await read(ownSaveId);
    if (own) return own;
    const save = (await read(tabStore.get(board))) ?? (await games.latestAt(profile, board));
    return save && listOf(save) !== 'deleted' && !save.picture.position.result ? save : undefined;
  }

  remember(saveId: string): void {
    tabStore.set(this.board, saveId);
    this.ownSaveId = saveId;
  }
}
