// The interface to the place where games, results and studies are kept: IndexedDB, or else Web Storage.

/** For each table, the members by which each of its indexes is sorted. */
export const INDEXES = {
  saves: {
    list: ['profile', 'list', 'changed'],
    start: ['profile', 'start'],
    shared: ['profile', 'shared'],
    board: ['profile', 'board', 'changed'],
  },
  results: {},
  damaged: {},
  reviews: {},
  studies: {},
  chapters: {},
} as const;

export const PRIMARY_KEY = ['profile', 'id'] as const;

export type Table = keyof typeof INDEXES;
export type Index = keyof typeof INDEXES.saves;

export const TABLES = Object.keys(INDEXES) as Table[];

/** Every row belongs to a profile. */
export interface Key {
  profile: string;
  id: string;
}

/** A row as it is stored. Its other members have not been checked yet. */
export type Row = Key & Record<string, unknown>;

export interface Query {
  /** Without one, the rows are sorted by their primary key. */
  index?: Index;
  /** The values that the index's first members must have. */
  prefix: string[];
  limit?: number;
  /** Takes only rows whose next member is a smaller number. */
  below?: number;
}

export interface Transaction {
  get(table: Table, key: Key): Promise<Row | undefined>;
  /** Returns the matching rows in descending order. */
  list(table: Table, query: Query): Promise<Row[]>;
  put(table: Table, row: Row): Promise<void>;
  delete(table: Table, key: Key): Promise<void>;
}

/** "flush" is a write that must be on the disk when it ends, because its source is removed then. */
export type Access = 'read' | 'write' | 'flush';

export interface Database {
  /** False while some of what was written is only in memory. */
  readonly isDurable: boolean;
  /**
   * Makes all of the changes of `work`, or rejects and makes none. `work` may wait only for the
   * transaction's own methods, since IndexedDB ends a transaction that has nothing to do.
   */
  transact<Result>(access: Access, work: (tx: Transaction) => Promise<Result>): Promise<Result>;
}
