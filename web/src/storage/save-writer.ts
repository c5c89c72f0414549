import type { Key } from './database';
import type { Change, GameStore } from './game-store';
import type { Written } from './merging';
import type { GameResult } from './results';
import { newGameId, type Save } from './saves';
import type { Writer } from './write-queue';

export interface SaveListener {
  /** Another tab has written the game. With `hasLostMove` it did so just before this tab's move. */
  follow(save: Save, hasLostMove: boolean): void;
  /** The tab that was writing the game has closed it. */
  onRelease(): void;
}

/**
 * One tab's access to one game's save. The tab that wrote last is the game's writer, and the others
 * follow it. Each write checks, in its transaction, that it builds on the stored game, so no lock is
 * needed.
 */
export class SaveWriter implements Writer {
  private readonly name = newGameId();
  private readonly stopWatching: () => void;
  private isClosed = false;
  private isWriter = false;
  /** Counts the writes that were asked for, so that a read can tell that it is out of date. */
  private writes = 0;

  constructor(
    private readonly games: GameStore,
    private key: Key,
    public stamp: string | undefined,
    private readonly listener: SaveListener,
  ) {
    this.stopWatching = games.watch((change) => void this.onChange(change));
  }

  write(save: Save, results: GameResult[]): void {
    this.writes += 1;
    this.isWriter = true;
    this.games.queue.add(this.name, { saves: [save], results, damaged: [], writer: this });
  }

  onWritten({ kind, save }: Written): void {
    const isOwn = (kind === 'added' || kind === 'extended') && save.id === this.key.id;
    if (isOwn) this.stamp = save.stamp;
    // A later write of this tab is still to be judged against the stored game.
    else if (!this.hasPendingWrite) this.follow(save, kind === 'refused');
  }

  /** Lets a tab that follows the game take it over. */
  release(): void {
    if (this.isWriter) this.games.announce([this.key], { isReleased: true });
  }

  close(): void {
    this.isClosed = true;
    this.stopWatching();
    this.release();
  }

  private get hasPendingWrite(): boolean {
    return this.games.queue.pending.some(({ writer }) => writer === this);
  }

  private follow(save: Save, hasLostMove: boolean): void {
    this.key = { profile: save.profile, id: save.id };
    this.stamp = save.stamp;
    this.isWriter = false;
    if (!this.isClosed) this.listener.follow(save, hasLostMove);
  }

  private async onChange({ keys, isReleased }: Change): Promise<void> {
    const { key, writes } = this;
    if (!keys.some(({ profile, id }) => profile === key.profile && id === key.id)) return;
    // A save that cannot be read is dealt with, and reported, at this tab's next write.
    const save = await this.games.read(key).catch(() => undefined);
    if (!save || this.isClosed || this.writes !== writes || this.hasPendingWrite) return;
    if (save.stamp !== this.stamp) this.follow(save, false);
    if (isReleased && !this.isWriter) this.listener.onRelease();
  }
}
