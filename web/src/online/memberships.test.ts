import { afterEach, expect, test, vi } from 'vitest';
import { addProfile, profileStore, switchProfile } from '../storage/profiles';
import { Store } from '../storage/store';
import { exportSeats, importSeats, Memberships } from './memberships';

vi.stubGlobal('addEventListener', () => undefined);

/** Like Web Storage, it has its keys as its own properties. */
class MemoryStorage {
  getItem(key: string): unknown {
    return Reflect.get(this, key) ?? null;
  }
  setItem(key: string, value: string): void {
    Reflect.set(this, key, value);
  }
  removeItem(key: string): void {
    Reflect.deleteProperty(this, key);
  }
}

vi.stubGlobal('localStorage', new MemoryStorage());

function memoryStore(values = new Map<string, string>()): Store {
  return Store.over({
    keys: () => [...values.keys()],
    getItem: (key) => values.get(key) ?? null,
    setItem: (key, value) => void values.set(key, value),
    removeItem: (key) => void values.delete(key),
  });
}

afterEach(() => {
  const memberships = new Memberships();
  for (const [id] of memberships.list()) memberships.remove(id);
});

test('a change keeps what another tab has written meanwhile', () => {
  const values = new Map<string, string>();
  const [idle, active] = [1, 2].map(() => new Memberships(memoryStore(values)));
  idle?.add('table', { token: 'first', sits: false });
  const dice = { entropy: 'share', commitment: 'hash' };
  active?.change('table', { sits: true, seat: 1, dice });
  idle?.change('table', { linesRead: 3 });
  idle?.add('table', { token: 'second', sits: false });
  expect(active?.read('table')).toMatchObject({ token: 'first', sits: true, seat: 1, dice });
});

test('a change does not bring back a membership that was given up', () => {
  const memberships = new Memberships(memoryStore());
  memberships.add('table', { token: 'key', sits: true });
  memberships.remove('table');
  memberships.change('table', { token: 'key', isDone: true });
  expect(memberships.list()).toEqual([]);
});

test('memberships stay with the profile that they were opened under', () => {
  const [mia, tom] = [addProfile('Mia'), addProfile('Tom')];
  switchProfile(mia.id);
  const opened = new Memberships();
  switchProfile(tom.id);
  opened.add('table', { token: 'key', sits: true });
  expect(new Memberships().list()).toEqual([]);
  expect(new Memberships(profileStore(mia.id)).read('table')?.token).toBe('key');
});

test('a change drops a damaged member and a picture, keeps the seat, and adds a secret', () => {
  const store = memoryStore();
  const damaged = { token: 'key', sits: true, seat: 'one', dice: 5, picture: { setup: {} } };
  store.set('ticket:table', JSON.stringify(damaged));
  store.set('ticket:other', '{"sits": true}');
  new Memberships(store).change('table', { seat: 1 });
  expect(store.getJson('ticket:table')).toEqual({
    token: 'key',
    sits: true,
    seat: 1,
    diceSecret: expect.stringMatching(/^[0-9a-f]{32}$/) as string,
  });
  expect(new Memberships(store).read('other')).toBeNull();
});

test('exported seats open on another device, without what was typed', () => {
  const dice = { entropy: 'share', commitment: 'hash' };
  const seat = { token: 'key', sits: true, seat: 0, dice, diceSecret: 'secret' };
  new Memberships().add('table', { ...seat, draft: { text: 'private', after: 0 } });
  const file: unknown = JSON.parse(JSON.stringify(exportSeats()));
  expect(file).toEqual({ table: seat });
  const store = memoryStore();
  expect([importSeats(file, store), importSeats(file, store)]).toEqual([1, 0]);
  expect(new Memberships(store).read('table')).toMatchObject(seat);
});

test('an import skips what is not a seat, and never replaces the key to another seat', () => {
  const store = memoryStore();
  const memberships = new Memberships(store);
  memberships.add('seated', { token: 'mine', sits: true, seat: 1 });
  memberships.add('rematch', { token: 'mine', sits: true });
  memberships.add('left', { token: 'mine', sits: false });
  const seat = { token: 'theirs', sits: true, seat: 0 };
  const seats = {
    seated: seat,
    rematch: seat,
    left: seat,
    'not:an id': seat,
    empty: {},
    text: 'key',
  };
  expect(importSeats(seats, store)).toBe(1);
  const tokens = memberships.list().map(([id, { token }]) => `${id} ${token}`);
  expect(tokens.sort()).toEqual(['left theirs', 'rematch mine', 'seated mine']);
  for (const bad of [null, 'text', [seat]]) expect(importSeats(bad, store)).toBe(0);
});
