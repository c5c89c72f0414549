// Opens the device's store of games, and a guest's.

import { randomHex } from '../engine/dice';
import { batchOf, deleteRows, readRows } from './batch';
import type { Database } from './database';
import { GameStore } from './game-store';
import { IndexedDatabase } from './indexed-database';
import { newerSavesIn, STORE_DATABASE, storeDatabaseData, version1Data } from './migration';
import {
  currentProfile,
  listProfiles,
  FIRST_PROFILE,
  noteGuestData,
  profileStore,
} from './profiles';
import { isNewer } from './saves';
import { store } from './store';
import { StoreDatabase } from './store-database';
import type { PendingWrite } from './write-queue';

const PERSISTENCE_ASKED = 'persistence-asked';
const ACCOUNT = 'account';
const WEEK_MS = 7 * 24 * 60 * 60 * 1000;

let device: { games: GameStore; database: Promise<Database> } | undefined;
let guest: { id: string; games: GameStore } | undefined;
/** True if Web Storage is a portal's, which holds a copy of the games and must keep it. */
let keepsCopy = false;

/** Queues everything in Web Storage that belongs in the database. Doing so twice does no harm. */
function takeUpWebStorage(games: GameStore, database: Database): void {
  const add = (name: string, write: PendingWrite) => {
    if (write.sources?.size) games.queue.add(name, { ...write, foundIn: 'store' });
  };
  const old = version1Data(store, listProfiles()[0]?.id ?? FIRST_PROFILE);
  if (old.damaged.length > store.keysAfter('damaged:').length) games.report('save_damaged');
  if (newerSavesIn(store).length > 0) games.report('save_newer');
  add('version 1', old);
  if (database instanceof IndexedDatabase) {
    const copy = storeDatabaseData(store);
    if (keepsCopy) games.queue.add('copy', { ...copy, foundIn: 'store', sources: new Map() });
    else add('copy', copy);
  }
  games.queue.readJournal();
}

function openDevice(account?: string): NonNullable<typeof device> {
  const opening = IndexedDatabase.open(account).catch(
    () => new StoreDatabase(store.within(STORE_DATABASE)),
  );
  // BroadcastChannel also works over plain HTTP, where Web Locks do not.
  const channel = new BroadcastChannel('plyboard:games');
  const database: Promise<Database> = opening.then((opened) => {
    takeUpWebStorage(games, opened);
    return opened;
  });
  const games = new GameStore(database, store, channel);
  return { games, database };
}

/** The games of every profile but a guest. */
export function deviceGames(): GameStore {
  return (device ??= openDevice()).games;
}

/** The store that holds a profile's games. */
export function gamesOf({ id, isGuest } = currentProfile()): GameStore {
  if (!isGuest) return deviceGames();
  if (guest?.id !== id) {
    const own = profileStore(id);
    const database = new StoreDatabase(own.within(STORE_DATABASE));
    guest = { id, games: new GameStore(Promise.resolve(database), own) };
    guest.games.watch(({ keys }) => {
      if (keys.length > 0) noteGuestData();
    });
  }
  return guest.games;
}

/** Moves the games that were played while a portal had not answered into an account's store. */
async function takeUpUnclaimed(games: GameStore): Promise<void> {
  const unclaimed = await IndexedDatabase.open();
  const rows = await unclaimed.transact('read', (tx) => readRows(tx, []));
  await games.merge(batchOf(rows), { restores: false });
  await unclaimed.transact('write', (tx) =>
    deleteRows(tx, { ...rows, saves: rows.saves.filter((row) => !isNewer(row)) }),
  );
}

/**
 * Takes up the games in a portal's storage, to which `store` has moved. Returns the database to keep
 * a copy in, or null if that storage is the only database.
 */
export async function takeUpPortalCopy(): Promise<Database | null> {
  keepsCopy = true;
  const wasOpen = device !== undefined;
  // Several of the portal's accounts may use one browser, so each has a database of its own.
  const account = store.get(ACCOUNT) ?? randomHex(6);
  store.set(ACCOUNT, account);
  const { games, database } = (device ??= openDevice(account));
  const opened = await database;
  if (wasOpen) takeUpWebStorage(games, opened);
  else if (opened instanceof IndexedDatabase) await takeUpUnclaimed(games).catch(console.warn);
  await games.queue.idle();
  return opened instanceof IndexedDatabase ? new StoreDatabase(store.within(STORE_DATABASE)) : null;
}

/**
 * Asks the browser not to clear the games when the disk is short of room. Firefox puts the question
 * to the person, so it is asked at most once a week.
 */
export function askForPersistence(): void {
  const isRecent = Date.now() - Number(store.get(PERSISTENCE_ASKED)) < WEEK_MS;
  if (isRecent || !isSecureContext || currentProfile().isGuest) return;
  store.set(PERSISTENCE_ASKED, String(Date.now()));
  navigator.storage.persist().catch(() => undefined);
}
