// The games and results of every profile. Reads include what could not be written yet.

import { codedError, errorInfoOf } from '../engine/errors';
import type { ErrorInfo } from '../engine/protocol';
import {
  batchOf,
  deleteRows,
  isResult,
  mergeBatch,
  readRows,
  rowsOfProfiles,
  type Batch,
  type Merged,
} from './batch';
import { type Database, type Key, type Query, type Row, type Transaction } from './database';
import { Listeners } from './listeners';
import { hasSameLog, isStartOf, setAside, tryUnpack } from './merging';
import type { GameResult } from './results';
import { isNewer, listOf, newGameId, rowOf, type List, type Save } from './saves';
import type { Store } from './store';
import { StoreDatabase } from './store-database';
import { WriteQueue } from './write-queue';

export const DAY_MS = 24 * 60 * 60 * 1000;
export const DAYS_DELETED_ARE_KEPT = 30;
/** In characters. A longer review would take the room of games. */
const MAX_REVIEW_IN_WEB_STORAGE = 100_000;

/** Says which saves have changed. It is empty if only the state of saving has. */
export interface Change {
  keys: Key[];
  /** True if the tab that wrote the game has closed it, so that another may take over. */
  isReleased?: boolean;
}

/** Why games are not being saved. */
export type SavingProblem = 'full' | 'blocked';

const isSameKey = (one: Key, other: Key) => one.id === other.id && one.profile === other.profile;
const changedAt = ({ deleted, updated }: Save) => deleted ?? updated;

/** Web Storage is small, so it has room for only the latest review of each profile. */
function reviewKey(database: Database, { profile, id }: Key): Key {
  return { profile, id: database instanceof StoreDatabase ? 'latest' : id };
}

function problemOf(thrown: unknown): SavingProblem {
  return thrown instanceof DOMException && thrown.name === 'QuotaExceededError'
    ? 'full'
    : 'blocked';
}

export class GameStore {
  readonly queue: WriteQueue;
  private readonly listeners = new Listeners<Change>();
  /** Calls a listener after every change, in any tab. */
  readonly watch = this.listeners.add;

  private opened: Database | undefined;
  /** A damaged or newer save that was found, and that nobody has been told of yet. */
  private problem: ErrorInfo | undefined;

  constructor(
    private readonly database: Promise<Database>,
    journal: Store,
    private readonly channel?: BroadcastChannel,
  ) {
    void database.then((opened) => (this.opened = opened));
    this.queue = new WriteQueue(database, journal);
    this.queue.listeners.add((written) => this.announce(written.map(({ save }) => save)));
    channel?.addEventListener('message', ({ data }) => {
      // Another tab has written, so there may be room again for what this one could not store.
      void this.queue.flush();
      this.listeners.call(data as Change);
    });
  }

  get savingProblem(): SavingProblem | undefined {
    if (this.queue.failure) return problemOf(this.queue.failure);
    return this.opened?.isDurable === false ? 'blocked' : undefined;
  }

  report(code: 'save_damaged' | 'save_newer'): void {
    this.problem = errorInfoOf(codedError(code));
  }

  takeProblem(): ErrorInfo | undefined {
    const { problem } = this;
    this.problem = undefined;
    return problem;
  }

  announce(changed: Key[], more?: Omit<Change, 'keys'>): void {
    const change = { keys: changed.map(({ profile, id }) => ({ profile, id })), ...more };
    this.listeners.call(change);
    if (changed.length > 0) this.channel?.postMessage(change);
  }

  /** Returns undefined if there is no such save. Throws a CodedError if it is damaged or too new. */
  async read(key: Key): Promise<Save | undefined> {
    const [row, damaged] = await this.query((tx) =>
      Promise.all([tx.get('saves', key), tx.get('damaged', key)]),
    );
    const [save] = this.withPending(await this.unpackAll(row ? [row] : []), (one) =>
      isSameKey(one, key),
    );
    if (save) return save;
    this.takeProblem();
    if (row ?? damaged) throw codedError(isNewer(row) ? 'save_newer' : 'save_damaged');
    return undefined;
  }

  /** The newest saves of a list. Its cost does not depend on how many more there are. */
  async list(profile: string, list: List, limit: number): Promise<Save[]> {
    const spare = this.queue.pending.flatMap(({ saves }) => saves).length;
    const query: Query = { index: 'list', prefix: [profile, list], limit: limit + spare };
    const saves = await this.find(query, (save) => save.profile === profile);
    return saves.filter((save) => listOf(save) === list).slice(0, limit);
  }

  /** The latest game of an embedded board. */
  async latestAt(profile: string, board: string): Promise<Save | undefined> {
    const query: Query = { index: 'board', prefix: [profile, board], limit: 1 };
    const [save] = await this.find(query, (one) => one.profile === profile && one.board === board);
    return save;
  }

  async results(profile: string): Promise<GameResult[]> {
    const rows = await this.query((tx) => tx.list('results', { prefix: [profile] }));
    return this.withPendingResults(rows.filter(isResult)).filter((one) => one.profile === profile);
  }

  async result(key: Key): Promise<GameResult | undefined> {
    const row = await this.query((tx) => tx.get('results', key));
    return row && isResult(row) ? row : undefined;
  }

  /** The review that was kept under a save's key. It may be of other moves. */
  async readReview(key: Key): Promise<Row | undefined> {
    const database = await this.database;
    return this.query((tx) => tx.get('reviews', reviewKey(database, key)));
  }

  async keepReview(row: Row): Promise<void> {
    const database = await this.database;
    const isTooLong = () => JSON.stringify(row).length > MAX_REVIEW_IN_WEB_STORAGE;
    if (database instanceof StoreDatabase && isTooLong()) return;
    await database.transact('write', (tx) =>
      tx.put('reviews', { ...row, ...reviewKey(database, row) }),
    );
  }

  /** All that one profile has, or that all have. `newer` holds the saves of a later version. */
  async everything(profile?: string): Promise<Batch & { newer: Row[] }> {
    const rows = await this.query((tx) => readRows(tx, profile === undefined ? [] : [profile]));
    const stored = batchOf(rows);
    const isWanted = (key: Key) => profile === undefined || key.profile === profile;
    const damaged = this.queue.pending.flatMap((write) => write.damaged);
    return {
      saves: this.withPending(stored.saves, isWanted),
      results: this.withPendingResults(stored.results).filter(isWanted),
      studies: stored.studies ?? [],
      damaged: [...stored.damaged, ...damaged.filter(isWanted)],
      newer: rows.saves.filter(isNewer),
    };
  }

  /** Stores a game that will not change, such as a finished online game. It is retried on failure. */
  keep(save: Save): void {
    this.queue.add(newGameId(), { saves: [save], results: [], damaged: [] });
  }

  /** Stores a save that has a new id, even if its moves are in another game too. */
  keepApart(save: Save): void {
    const writer = { stamp: undefined, onWritten: () => undefined };
    this.queue.add(newGameId(), { saves: [save], results: [], damaged: [], writer });
  }

  /** Merges all of a batch, or throws a CodedError and changes nothing. */
  async merge(batch: Batch, options = { restores: true }): Promise<Merged> {
    const merged = await this.change((tx) => mergeBatch(tx, batch, options));
    this.announce([
      ...merged.saves.map(({ save }) => save),
      ...batch.results,
      ...(batch.studies ?? []),
    ]);
    return merged;
  }

  /** Moves a game to the deleted ones, or back. */
  async setDeleted(key: Key, isDeleted: boolean): Promise<void> {
    const deleted = isDeleted ? Date.now() : undefined;
    await this.queue.idle();
    this.queue.edit((write) => {
      write.saves = write.saves.map((one) => (isSameKey(one, key) ? { ...one, deleted } : one));
    });
    let changed: Save | undefined;
    try {
      await this.change(async (tx) => {
        const row = await tx.get('saves', key);
        const save = row && tryUnpack(row);
        if (save) await tx.put('saves', rowOf((changed = { ...save, deleted })));
      });
    } catch (thrown) {
      if (!changed) throw thrown;
      // Even a mark does not fit, so the game leaves the database and waits in the queue.
      await this.change((tx) => tx.delete('saves', key));
      this.keep(changed);
    }
    this.announce([key]);
  }

  /** Removes games for good. Their results stay. */
  async erase(keys: Key[]): Promise<void> {
    await this.queue.idle();
    this.queue.edit((write) => {
      write.saves = write.saves.filter((save) => !keys.some((key) => isSameKey(key, save)));
    });
    await this.change((tx) =>
      Promise.all(keys.flatMap((key) => [tx.delete('saves', key), tx.delete('reviews', key)])),
    );
    await this.queue.flush();
    this.announce(keys);
  }

  async eraseProfile(profile: string): Promise<void> {
    await this.queue.idle();
    this.queue.edit((write) =>
      Object.assign(
        write,
        rowsOfProfiles(write, (one) => one !== profile),
      ),
    );
    const erased = await this.change(async (tx) => {
      const rows = await readRows(tx, [profile]);
      await deleteRows(tx, rows);
      for (const review of await tx.list('reviews', { prefix: [profile] }))
        await tx.delete('reviews', review);
      return [...rows.saves, ...rows.results];
    });
    await this.queue.flush();
    this.announce(erased);
  }

  /** Removes the games that were deleted long ago, and those in which nobody played for a day. */
  async removeExpired(profile: string): Promise<void> {
    const expired = (list: List, days: number): Query => ({
      index: 'list',
      prefix: [profile, list],
      below: Date.now() - days * DAY_MS,
    });
    const rows = await this.query(async (tx) => [
      ...(await tx.list('saves', expired('deleted', DAYS_DELETED_ARE_KEPT))),
      ...(await tx.list('saves', expired('unlisted', 1))),
    ]);
    const readable = rows.filter(tryUnpack);
    if (readable.length > 0) await this.erase(readable);
  }

  /** Sets aside a save whose record the engine refuses. */
  async setAside(save: Save): Promise<void> {
    await this.change((tx) => setAside(tx, rowOf(save)));
    this.announce([save]);
  }

  /** Reads the database, without what is still queued. */
  async query<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const database = await this.database;
    await this.queue.idle();
    return database.transact('read', work).catch(() => {
      throw codedError('storage_unreadable');
    });
  }

  /** Writes past the queue. Throws a CodedError if that fails. */
  async change<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const database = await this.database;
    await this.queue.flush();
    return database.transact('flush', work).catch((thrown: unknown) => {
      if (!(thrown instanceof DOMException)) throw thrown;
      throw codedError(`storage_${problemOf(thrown)}`);
    });
  }

  private async find(query: Query, isWanted: (save: Save) => boolean): Promise<Save[]> {
    const rows = await this.query((tx) => tx.list('saves', query));
    const saves = this.withPending(await this.unpackAll(rows), isWanted);
    return saves.sort((one, other) => changedAt(other) - changedAt(one));
  }

  /** Returns the rows that can be read. The others are reported, and the damaged ones set aside. */
  private async unpackAll(rows: Row[]): Promise<Save[]> {
    const saves: Save[] = [];
    for (const row of rows) {
      const save = tryUnpack(row);
      if (save) saves.push(save);
      else this.report(isNewer(row) ? 'save_newer' : 'save_damaged');
      // If there is no room to set it aside, it stays where it is.
      if (!save && !isNewer(row)) await this.change((tx) => setAside(tx, row)).catch(() => null);
    }
    return saves;
  }

  /** Several tabs may have left a version of one game. A longer log replaces one that is its start. */
  private withPending(stored: Save[], isWanted: (save: Save) => boolean): Save[] {
    const keyOf = ({ profile, id }: Key) => `${profile}:${id}`;
    const saves = new Map(stored.map((save) => [keyOf(save), save]));
    const pending = this.queue.pending
      .flatMap(({ saves: all, writer }) =>
        all.filter(isWanted).map((save) => ({ ...save, stamp: writer?.stamp })),
      )
      .sort((one, other) => one.updated - other.updated);
    for (const save of pending) {
      const known = saves.get(keyOf(save));
      // A redo shortens the log of the version that it was made in.
      const mayBeShorter = known && stored.includes(known) && known.stamp === save.stamp;
      const isBehind =
        known && !hasSameLog(save.record, known.record) && isStartOf(save.record, known.record);
      if (mayBeShorter || !isBehind) saves.set(keyOf(save), save);
    }
    return [...saves.values()];
  }

  private withPendingResults(stored: GameResult[]): GameResult[] {
    const all = [...stored, ...this.queue.pending.flatMap(({ results }) => results)].reverse();
    return [...new Map(all.map((result) => [`${result.profile}:${result.id}`, result])).values()];
  }
}
