import { openDB, type IDBPDatabase, type IDBPTransaction } from 'idb';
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

const NAME = 'plyboard';
const VERSION = 1;

function createTables(connection: IDBPDatabase): void {
  for (const name of TABLES) {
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
    return (this.connection ??= openDB(this.name, VERSION, {
      upgrade: createTables,
      blocking: () => this.disconnect(),
      terminated: () => this.disconnect(),
    }));
  }

  /** The next transaction connects again. */
  private disconnect(): void {
    this.connection?.then((connection) => connection.close()).catch(() => undefined);
    this.connection = undefined;
  }

  async transact<Result>(access: Access, work: (tx: Transaction) => Promise<Result>) {
    const mode = (access === 'read' ? 'readonly' : 'readwrite') as 'readwrite';
    const durability = access === 'flush' ? 'strict' : 'default';
    let tx: IDBPTransaction<unknown, Table[], 'readwrite'>;
    try {
      tx = (await this.connect()).transaction(TABLES, mode, { durability });
    } catch (thrown) {
      this.disconnect();
      throw thrown;
    }
    const abort = (thrown: unknown) => {
      // A failed request has aborted the transaction already.
      if (!tx.error) tx.abort();
      throw thrown;
    };
    const [result] = await Promise.all([work(transactionOver(tx)).catch(abort), tx.done]);
    return result;
  }
}
