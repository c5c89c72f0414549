import {
  isDraw,
  winnerOf,
  type Entry,
  type MatchRecord,
  type MatchSetup,
  type Position,
  type Result,
  type Seat,
} from '../engine/protocol';
import { codedError } from '../engine/errors';
import { randomHex } from '../engine/dice';
import { isObject, store } from './store';

const SAVE_VERSION = 1;
const SAVES = 'save:';
const SET_ASIDE = 'damaged:';
const DAY_MS = 24 * 60 * 60 * 1000;

/** Enough to draw a game without its rules. */
export interface Picture {
  setup: MatchSetup;
  position: Position;
  /** Whose side it is seen from, where that is not every person's. */
  own?: readonly Seat[];
}

/** How the earlier rounds at a table went. */
export interface Tally {
  /** By seat. */
  wins: number[];
  draws: number;
}

/** The earlier rounds, and one more if it has a result. */
export function tallyAfter({ wins, draws }: Tally, result: Result | null): Tally {
  const winner = result && winnerOf(result);
  return {
    wins: wins.map((count, seat) => count + Number(seat === winner)),
    draws: draws + Number(result !== null && isDraw(result)),
  };
}

export interface Save {
  /** Milliseconds since 1970. */
  updated: number;
  record: MatchRecord;
  /** The moves that the table was set up with, which a restart plays again. */
  opening: string;
  tally: Tally;
  picture: Picture;
  /** It came from a file with its result, which is therefore not the person's own. */
  isBorrowed?: boolean;
  /** It was imported from a file, and so is kept even if it is a position with no moves. */
  isImported?: boolean;
}

export function newSaveId(): string {
  return randomHex(6);
}

/** Browsers give a site about 5 MB, so a plain entry is stored as "actor move". */
function packEntry(entry: Entry): Entry | string {
  return Object.keys(entry).length === 2 ? `${entry.actor} ${entry.move}` : entry;
}

function unpackEntry(packed: unknown): unknown {
  if (typeof packed !== 'string') return packed;
  const [actor = '', move] = packed.split(' ');
  return { actor: /^\d+$/.test(actor) ? Number(actor) : actor, move };
}

export function packSave({ record, ...rest }: Save): object {
  const entries = record.entries.map(packEntry);
  return { version: SAVE_VERSION, ...rest, record: { ...record, entries } };
}

function isTally(tally: unknown): boolean {
  if (!isObject(tally) || !Array.isArray(tally.wins)) return false;
  return [tally.draws, ...(tally.wins as unknown[])].every(Number.isSafeInteger);
}

export function isPicture(picture: unknown): picture is Picture {
  if (!isObject(picture) || !isObject(picture.setup) || !isObject(picture.position)) return false;
  const { seats, seat_names, level_names } = picture.setup;
  const { result } = picture.position;
  return (
    [seat_names, level_names, picture.own ?? []].every(Array.isArray) &&
    Array.isArray(seats) &&
    seats.every((seat) => isObject(seat) && typeof seat.player === 'string') &&
    (result === null || (isObject(result) && Array.isArray(result.ranks)))
  );
}

/** Checks the form of a save. Only the engine can say whether its record is sound. */
export function unpackSave(packed: unknown): Save {
  if (!isObject(packed)) throw codedError('save_damaged');
  const { version, updated, record, opening, tally, picture } = packed;
  if (typeof version === 'number' && version > SAVE_VERSION) throw codedError('save_newer');
  const isWhole =
    version === SAVE_VERSION &&
    typeof updated === 'number' &&
    !Number.isNaN(new Date(updated).getTime()) &&
    typeof opening === 'string' &&
    isTally(tally) &&
    isPicture(picture);
  if (!isWhole || !isObject(record)) throw codedError('save_damaged');
  if (typeof record.game !== 'string' || !Array.isArray(record.entries)) {
    throw codedError('save_damaged');
  }
  const entries = record.entries.map(unpackEntry);
  const marks = {
    ...(packed.isBorrowed === true && { isBorrowed: true }),
    ...(packed.isImported === true && { isImported: true }),
  };
  return { updated, opening, tally, picture, ...marks, record: { ...record, entries } } as Save;
}

/** Moves a save out of the way of play. It is never deleted, and a backup includes it. */
export function setAside(id: string): void {
  const text = store.get(SAVES + id);
  if (text !== null && keepDamaged(id, text)) store.set(SAVES + id, null);
}

export function keepDamaged(id: string, text: string): boolean {
  const earlier = store.get(SET_ASIDE + id);
  const name = earlier === null || earlier === text ? id : newSaveId();
  return store.set(SET_ASIDE + name, text);
}

export function damagedSaves(): Record<string, string> {
  const names = store.namesAfter(SET_ASIDE);
  return Object.fromEntries(names.map((id) => [id, store.get(SET_ASIDE + id) ?? '']));
}

export function hasSaves(): boolean {
  return store.namesAfter(SAVES).length > 0;
}

export function hasSave(id: string): boolean {
  return store.get(SAVES + id) !== null;
}

const isNewer = (packed: unknown) => isObject(packed) && Number(packed.version) > SAVE_VERSION;

/** The saves that only a later version of Plyboard can open, as they are stored. */
export function newerSaves(): [string, unknown][] {
  return store.namesAfter(SAVES).flatMap((id): [string, unknown][] => {
    const packed = store.getJson(SAVES + id);
    return isNewer(packed) ? [[id, packed]] : [];
  });
}

/** Throws a CodedError if the save is missing, newer or damaged, and sets a damaged one aside. */
export function readSave(id: string): Save {
  if (!hasSave(id)) throw codedError('save_missing');
  const packed = store.getJson(SAVES + id);
  try {
    return unpackSave(packed);
  } catch (thrown) {
    if (!isNewer(packed)) setAside(id);
    throw thrown;
  }
}

export function writeSave(id: string, save: Save): void {
  store.set(SAVES + id, JSON.stringify(packSave(save)));
}

export function removeSave(id: string): void {
  store.set(SAVES + id, null);
}

/** Every readable save that is worth keeping, newest first, and what was wrong with the others. */
export function listSaves(): { saves: [string, Save][]; problems: unknown[] } {
  const saves: [string, Save][] = [];
  const problems: unknown[] = [];
  for (const id of store.namesAfter(SAVES)) {
    try {
      const save = readSave(id);
      if (save.record.entries.length > 0 || save.isImported) saves.push([id, save]);
      // A table that was opened and left without a move holds nothing worth keeping.
      else if (Date.now() - save.updated > DAY_MS) removeSave(id);
    } catch (thrown) {
      problems.push(thrown);
    }
  }
  saves.sort(([, one], [, other]) => other.updated - one.updated);
  return { saves, problems };
}

/** One board's place in storage. If another tab writes there too, this board moves to a new one. */
export class SaveSlot {
  private known: string | null;

  constructor(public id: string = newSaveId()) {
    this.known = store.get(SAVES + id);
  }

  write(save: Save): void {
    const found = store.get(SAVES + this.id);
    if (found !== null && found !== this.known) this.id = newSaveId();
    writeSave(this.id, save);
    this.known = store.get(SAVES + this.id);
  }
}
