import { expect, test } from 'vitest';
import type { MatchRecord } from '../engine/protocol';
import { Store } from './store';
import { StoreDatabase } from './store-database';
import { mergeStudyRows, type Chapter, type StudyRows } from './study-rows';

const KEY = { profile: 'p', id: 'c' };

function version(moves: string, edits: Chapter['edits'], writer: string): Partial<StudyRows> {
  const record = { game: 'g', entries: [{ actor: 0, move: moves }] } as MatchRecord;
  return { chapters: [{ ...KEY, record, edits, writer }] };
}

async function merged(writes: Partial<StudyRows>[]) {
  const items = new Map<string, string>();
  const store = Store.over({
    keys: () => [...items.keys()],
    getItem: (key) => items.get(key) ?? null,
    setItem: (key, value) => items.set(key, value),
    removeItem: (key) => items.delete(key),
  });
  return new StoreDatabase(store).transact('write', async (tx) => {
    for (const write of writes) await mergeStudyRows(tx, write);
    const chapters = (await tx.list('chapters', { prefix: [] })) as Chapter[];
    const moves = chapters.map(({ record }) => record.entries[0]?.move).sort();
    return { moves, entries: await tx.list('studies', { prefix: [] }) };
  });
}

function ordersOf<Item>(items: Item[]): Item[][] {
  if (items.length < 2) return [items];
  return items.flatMap((item, at) =>
    ordersOf(items.toSpliced(at, 1)).map((rest) => [item, ...rest]),
  );
}

test('in any order, and repeated, writes leave the last version of each line of edits', async () => {
  const writes = [
    version('first', { a: 1 }, 'a'),
    version('a goes on', { a: 2 }, 'a'),
    version('b forks', { a: 1, b: 1 }, 'b'),
    version('b goes on', { a: 1, b: 2 }, 'b'),
  ];
  for (const order of ordersOf(writes)) {
    expect((await merged([...order, ...order])).moves).toEqual(['a goes on', 'b goes on']);
  }
});

test('a new name in one place and a new order in another are both kept', async () => {
  const writes = [
    { ...KEY, study: 's', name: 'Old', order: 0, times: { study: 1, name: 1, order: 1 } },
    { ...KEY, name: 'New', times: { name: 3 } },
    { ...KEY, order: 5, times: { order: 2 } },
  ].map((entry) => ({ studies: [entry] }));
  for (const order of ordersOf<Partial<StudyRows>>(writes)) {
    expect((await merged(order)).entries).toMatchObject([{ study: 's', name: 'New', order: 5 }]);
  }
});

test('a stored chapter that cannot be read is not overwritten', async () => {
  const damaged = { ...KEY, record: { entries: [{ move: 'damaged' }] } } as Chapter;
  const { moves } = await merged([{ chapters: [damaged] }, version('new', { a: 1 }, 'a')]);
  expect(moves).toEqual(['damaged', 'new']);
});
