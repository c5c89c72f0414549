import { openDB, unwrap, type IDBPDatabase, type IDBPTransaction } from 'idb';
import {
  INDEXES,
  PRIMARY_KEY,
  TABLES,
  type Access,
  type Database,
  type Query,
  type Row,
  type Table,
  type Transaction,
} from './database';
import { createInFrame, outsidePageCache } from './page-cache';

const NAME = 'plyboard';
const VERSION = 2;

function createTables(connection: IDBDatabase): void {
  for (const name of TABLES.filter((table) => !connection.objectStoreNames.contains(table))) {
    const table = connection.createObjectStore(name, { keyPath: [...PRIMARY_KEY] });
    for (const [index, members] of Object.entries<readonly string[]>(INDEXES[name])) {
      table.createIndex(index, [...members]);
    }
  }
}

/** An array sorts after every number and text, so it ends the keys that have a prefix. */
function rangeOf({ prefix, below }: Query): IDBKeyRange {
  return IDBKeyRange.bound(prefix, [...prefix, below ?? []], false, true);
}

function transactionOver(tx: IDBPTransaction<unknown, Table[], 'readwrite'>): Transaction {
  return {
    get: (table, { profile, id }) =>
      tx.objectStore(table).get([profile, id]) as Promise<Row | undefined>,
    async put(table, row) {
      await tx.objectStore(table).put(row);
    },
    delete: (table, { profile, id }) => tx.objectStore(table).delete([profile, id]),
    async list(table, query) {
      const { index, limit } = query;
      const source = index ? tx.objectStore(table).index(index) : tx.objectStore(table);
      if (limit === undefined) return ((await source.getAll(rangeOf(query))) as Row[]).reverse();
      const rows: Row[] = [];
      let cursor = await source.openCursor(rangeOf(query), 'prev');
      while (cursor && rows.push(cursor.value as Row) < limit) cursor = await cursor.continue();
      return rows;
    },
  };
}

function abortOn(signal: AbortSignal, tx: Pick<IDBPTransaction, 'abort' | 'done'>): void {
  const abort = () => {
    try {
      tx.abort();
    } catch {
      // It is being committed, which needs nothing more from this page.
    }
  };
  const forget = () => signal.removeEventListener('abort', abort);
  tx.done.then(forget, forget);
  signal.addEventListener('abort', abort);
}

export class IndexedDatabase implements Database {
  readonly isDurable = true;

  private connection: Promise<IDBPDatabase> | undefined;

  private constructor(private readonly name: string) {}

  /** Rejects if the browser blocks IndexedDB, as in a sandboxed frame. */
  static async open(account?: string): Promise<IndexedDatabase> {
    const database = new IndexedDatabase(account ? `${NAME}:${account}` : NAME);
    await database.connect();
    return database;
  }

  private connect(): Promise<IDBPDatabase> {
    return (this.connection ??= outsidePageCache((signal) => this.newConnection(signal)));
  }

  private async newConnection(signal: AbortSignal): Promise<IDBPDatabase> {
    // Chromium logs an error if a sandboxed frame asks for the list.
    const known = window.origin === 'null' ? [] : await indexedDB.databases();
    if (!known.some(({ name, version }) => name === this.name && version === VERSION))
      await createInFrame(this.name, VERSION, createTables, signal);
    signal.throwIfAborted();
    return openDB(this.name, VERSION, {
      // The frame may have failed, or the database may have been deleted since.
      upgrade: (connection) => createTables(unwrap(connection)),
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    });
  }

  /** The next transaction connects again. */
  private disconnect(): void {
    this.connection?.then((connection) => connection.close()).catch(() => undefined);
    this.connection = undefined;
  }

  transact<Result>(access: Access, work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    return outsidePageCache((signal) => this.attempt(access, work, signal));
  }

  private async attempt<Result>(
    access: Access,
    work: (tx: Transaction) => Promise<Result>,
    signal: AbortSignal,
  ): Promise<Result> {
    const mode = (access === 'read' ? 'readonly' : 'readwrite') as 'readwrite';
    const durability = access === 'flush' ? 'strict' : 'default';
    let tx: IDBPTransaction<unknown, Table[], 'readwrite'>;
    try {
      const connection = await this.connect();
      signal.throwIfAborted();
      tx = connection.transaction(TABLES, mode, { durability });
    } catch (thrown) {
      if (!signal.aborted) this.disconnect();
      throw thrown;
    }
    abortOn(signal, tx);
    const abort = (thrown: unknown) => {
      // A failed request has aborted the transaction already.
      if (!tx.error) tx.abort();
      throw thrown;
    };
    const [result] = await Promise.all([work(transactionOver(tx)).catch(abort), tx.done]);
    return result;
  }
}
