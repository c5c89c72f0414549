// Writes that have not reached the database yet. IndexedDB is asynchronous and may be full, so these
// are also put into Web Storage when the page is left or a write fails. The next page takes them up.

import * as v from 'valibot';
import { batchOf, mergeBatch, rowsOf, rowsOfProfiles, RowsSchema, type Batch } from './batch';
import type { Database, Transaction } from './database';
import { Listeners } from './listeners';
import { isHelpedInAnyCopy, mergeSave, writeOwn, type Written } from './merging';
import { hasProfile } from './profiles';
import { addResult } from './results';
import type { Store } from './store';

const JOURNAL = 'unsaved:';

const JournalSchema = v.object({ ...RowsSchema.entries, stamp: v.optional(v.string()) });

/** The tab's side of a game that it is playing. */
export interface Writer {
  /** The stamp of the stored version that this tab last saw. */
  readonly stamp: string | undefined;
  onWritten(written: Written): void;
}

export interface PendingWrite extends Batch {
  /** Set if the batch is one game in play, with its results. */
  writer?: Writer;
  /** Called once the batch is in the database. */
  onStored?: () => void;
  /** True if moves that clash with the stored game are kept as a copy, and not given up. */
  keepsCopy?: boolean;
  /** Set if this page found the write in Web Storage: in the journal, or stored in another form. */
  foundIn?: 'journal' | 'store';
  /** The keys of Web Storage that hold the same data, with their texts. They go once it is stored. */
  sources?: Map<string, string | null>;
}

async function apply(tx: Transaction, write: PendingWrite): Promise<Written[]> {
  // Another tab may have removed a profile while its game was waiting here.
  const batch = { ...rowsOfProfiles(write, hasProfile), damaged: write.damaged };
  const [save] = batch.saves;
  if (!write.writer || !save) return (await mergeBatch(tx, batch)).saves;
  let written = await writeOwn(tx, save, write.writer.stamp);
  if (written.kind === 'refused' && write.keepsCopy) written = await mergeSave(tx, save);
  for (const result of written.kind === 'refused' ? [] : batch.results) {
    const helped = result.helped === true || (await isHelpedInAnyCopy(tx, save, result.profile));
    await addResult(tx, { ...result, helped });
  }
  return [written];
}

export class WriteQueue {
  /** Called after each attempt to write, with the saves that were stored. */
  readonly listeners = new Listeners<Written[]>();
  /** Why the last write failed, or undefined if it did not. */
  failure: unknown;

  private readonly writes = new Map<string, PendingWrite>();
  private watching: AbortController | undefined;
  private flushing: Promise<void> | undefined;

  constructor(
    private readonly database: Promise<Database>,
    private readonly store: Store,
  ) {}

  get pending(): PendingWrite[] {
    return [...this.writes.values()];
  }

  /** Queues a write in place of any earlier one with this name, whose results it keeps. */
  add(name: string, write: PendingWrite): void {
    const earlier = this.writes.get(name);
    const isNew = ({ profile, id }: Batch['results'][number]) =>
      !earlier?.results.some((one) => one.profile === profile && one.id === id);
    const results = [...(earlier?.results ?? []), ...write.results.filter(isNew)];
    if (this.writes.size === 0) this.watchPage();
    this.writes.delete(name);
    this.writes.set(name, { ...earlier, ...write, results });
    void this.flush();
  }

  /** Changes the queued writes in place, and brings their copies in Web Storage up to date. */
  edit(change: (write: PendingWrite) => void): void {
    this.pending.forEach(change);
    for (const [name, write] of this.writes)
      if (write.foundIn !== 'store') this.journal(name, write);
  }

  /** Takes up the writes that other pages left unfinished. */
  readJournal(): void {
    for (const name of this.store.keysAfter(JOURNAL)) {
      const key = JOURNAL + name;
      const parsed = v.safeParse(JournalSchema, this.store.getJson(key));
      if (!parsed.success || this.writes.has(name)) continue;
      const { stamp, ...rows } = parsed.output;
      const writer = rows.saves.length === 1 && { writer: { stamp, onWritten: () => undefined } };
      const sources = new Map([[key, this.store.get(key)]]);
      this.add(name, { ...batchOf(rows), ...writer, keepsCopy: true, foundIn: 'journal', sources });
    }
  }

  /** Puts this page's own unfinished writes into Web Storage. */
  writeJournal(): void {
    for (const [name, write] of this.writes) if (!write.foundIn) this.journal(name, write);
  }

  private journal(name: string, write: PendingWrite): void {
    const text = JSON.stringify({ ...rowsOf(write), stamp: write.writer?.stamp });
    this.store.set(JOURNAL + name, text);
    (write.sources ??= new Map()).set(JOURNAL + name, text);
  }

  /** Settles when everything is written, or when a write has failed. */
  flush(): Promise<void> {
    if (this.writes.size > 0) this.flushing ??= this.writeAll();
    return this.flushing ?? Promise.resolve();
  }

  /** Settles when no write is in progress. It does not try a failed one again. */
  async idle(): Promise<void> {
    while (this.flushing) await this.flushing;
  }

  /** A phone may end a hidden page without another event. */
  private watchPage(): void {
    const { signal } = (this.watching = new AbortController());
    addEventListener('pagehide', () => this.writeJournal(), { signal });
    document.addEventListener('visibilitychange', () => this.writeJournal(), { signal });
  }

  private async writeAll(): Promise<void> {
    const database = await this.database;
    const failed = new Set<PendingWrite>();
    const next = () => [...this.writes].find(([, write]) => !failed.has(write));
    for (let found = next(); found; found = next()) {
      const [name, write] = found;
      try {
        await this.writeOne(database, name, write);
      } catch (thrown) {
        this.failure = thrown;
        failed.add(write);
        const latest = this.writes.get(name);
        if (latest) latest.keepsCopy = true;
        this.writeJournal();
        this.listeners.call([]);
      }
    }
    this.flushing = undefined;
  }

  private async writeOne(database: Database, name: string, write: PendingWrite): Promise<void> {
    const sources = new Map(write.sources);
    const access = sources.size > 0 ? 'flush' : 'write';
    const written = await database.transact(access, (tx) => apply(tx, write));
    const isLatest = this.writes.get(name) === write;
    // A later version of a game whose moves were refused builds on those moves.
    if (isLatest || written[0]?.kind === 'refused') this.writes.delete(name);
    if (this.writes.size === 0) {
      this.failure = undefined;
      this.watching?.abort();
    }
    for (const [key, text] of (isLatest && write.sources) || sources) {
      if (database.isDurable && this.store.get(key) === text) this.store.set(key, null);
    }
    if (written[0]) write.writer?.onWritten(written[0]);
    write.onStored?.();
    this.listeners.call(written);
  }
}
