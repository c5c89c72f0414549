import {
  INDEXES,
  PRIMARY_KEY,
  type Access,
  type Database,
  type Key,
  type Query,
  type Row,
  type Table,
  type Transaction,
} from './database';
import { isObject, parseJson, type Store } from './store';

const keyOf = (table: Table, { profile, id }: Key) => `${table}:${profile}:${id}`;

function matching(rows: Row[], { index, prefix, limit, below }: Query): Row[] {
  const members = index ? INDEXES.saves[index] : PRIMARY_KEY;
  const next = (row: Row) => Number(row[members[prefix.length] ?? ''] ?? 0) || 0;
  return rows
    .filter((row) => prefix.every((value, at) => row[members[at] ?? ''] === value))
    .filter((row) => below === undefined || next(row) < below)
    .sort((one, other) => next(other) - next(one))
    .slice(0, limit);
}

/**
 * A database in Web Storage, for a guest, for a portal's copy, and where IndexedDB is blocked. It has
 * no indexes, because Web Storage holds only a few megabytes.
 */
export class StoreDatabase implements Database {
  private queue: Promise<unknown> = Promise.resolve();

  constructor(private readonly store: Store) {}

  get isDurable(): boolean {
    return this.store.isDurable;
  }

  transact<Result>(_access: Access, work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const done = this.queue.then(() => this.run(work));
    this.queue = done.catch(() => undefined);
    return done;
  }

  private async run<Result>(work: (tx: Transaction) => Promise<Result>): Promise<Result> {
    const { store } = this;
    const changes = new Map<string, string | null>();
    const read = (key: string) => {
      const row = parseJson((changes.has(key) ? changes.get(key) : store.get(key)) ?? '');
      return isObject(row) ? (row as Row) : undefined;
    };
    const rowsOf = (table: Table) =>
      [...new Set([...store.keysAfter(''), ...changes.keys()])]
        .filter((key) => key.startsWith(`${table}:`))
        .flatMap((key) => read(key) ?? []);
    const change = (key: string, text: string | null) =>
      Promise.resolve(void changes.set(key, text));
    const result = await work({
      get: (table, key) => Promise.resolve(read(keyOf(table, key))),
      list: (table, query) => Promise.resolve(matching(rowsOf(table), query)),
      put: (table, row) => change(keyOf(table, row), JSON.stringify(row)),
      delete: (table, key) => change(keyOf(table, key), null),
    });
    for (const [key, text] of changes) store.set(key, text);
    return result;
  }
}
