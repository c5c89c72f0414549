import {
  type Entry,
  type MatchRecord,
  type MatchSetup,
  type Position,
  type Seat,
  type SeriesScore,
} from '../engine/protocol';
import { codedError } from '../engine/errors';
import { randomHex } from '../engine/dice';
import { isObject, store } from './store';

const SAVE_VERSION = 1;
const SAVES = 'save:';
const DAMAGED = 'damaged:';
const DAY_MS = 24 * 60 * 60 * 1000;

/** All that is needed to draw a game without loading its engine. */
export interface Picture {
  setup: MatchSetup;
  position: Position;
  /** The seats from whose side the board is seen. By default these are the seats of all people. */
  own?: readonly Seat[];
}

export interface Save {
  /** Milliseconds since 1970. */
  updated: number;
  record: MatchRecord;
  /** The moves that the game was set up with. A restart plays them again. */
  opening: string;
  /** The score of the rounds before this game. */
  tally: SeriesScore;
  picture: Picture;
  /** True if the game came from a file already finished, so that its result is not the person's. */
  isBorrowed?: boolean;
  /** True if the game was imported from a file. It is then kept even if it has no moves. */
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
  // The engine adds to these counts, and takes only 32-bit integers.
  return [tally.draws, ...(tally.wins as unknown[])].every((n) => n === (Number(n) | 0));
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

/** Checks the form of a save. Only the engine can say whether its record is valid. */
export function unpackSave(packed: unknown): Save {
  if (!isObject(packed)) throw codedError('save_damaged');
  const { version, updated, record, opening, tally, picture } = packed;
  if (typeof version === 'number' && version > SAVE_VERSION) throw codedError('save_newer');
  const isValid =
    version === SAVE_VERSION &&
    typeof updated === 'number' &&
    !Number.isNaN(new Date(updated).getTime()) &&
    typeof opening === 'string' &&
    isTally(tally) &&
    isPicture(picture);
  if (!isValid || !isObject(record)) throw codedError('save_damaged');
  if (typeof record.game !== 'string' || !Array.isArray(record.entries)) {
    throw codedError('save_damaged');
  }
  const entries = record.entries.map(unpackEntry);
  const flags = {
    ...(packed.isBorrowed === true && { isBorrowed: true }),
    ...(packed.isImported === true && { isImported: true }),
  };
  return { updated, opening, tally, picture, ...flags, record: { ...record, entries } } as Save;
}

/** Moves a save to the damaged ones. Those are never deleted, and a backup includes them. */
export function moveToDamaged(id: string): void {
  const text = store.get(SAVES + id);
  if (text !== null && writeDamaged(id, text)) store.set(SAVES + id, null);
}

export function writeDamaged(id: string, text: string): boolean {
  const earlier = store.get(DAMAGED + id);
  const name = earlier === null || earlier === text ? id : newSaveId();
  return store.set(DAMAGED + name, text);
}

export function damagedSaves(): Record<string, string> {
  const names = store.keysAfter(DAMAGED);
  return Object.fromEntries(names.map((id) => [id, store.get(DAMAGED + id) ?? '']));
}

export function hasSaves(): boolean {
  return store.keysAfter(SAVES).length > 0;
}

export function hasSave(id: string): boolean {
  return store.get(SAVES + id) !== null;
}

const isNewer = (packed: unknown) => isObject(packed) && Number(packed.version) > SAVE_VERSION;

/** The saves that only a later version of Plyboard can open, as they are stored. */
export function newerSaves(): [string, unknown][] {
  return store.keysAfter(SAVES).flatMap((id): [string, unknown][] => {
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
    if (!isNewer(packed)) moveToDamaged(id);
    throw thrown;
  }
}

export function writeSave(id: string, save: Save): void {
  store.set(SAVES + id, JSON.stringify(packSave(save)));
}

export function removeSave(id: string): void {
  store.set(SAVES + id, null);
}

/** Lists the readable saves that have moves or were imported, newest first, and the errors of the unreadable. */
export function listSaves(): { saves: [string, Save][]; problems: unknown[] } {
  const saves: [string, Save][] = [];
  const problems: unknown[] = [];
  for (const id of store.keysAfter(SAVES)) {
    try {
      const save = readSave(id);
      if (save.record.entries.length > 0 || save.isImported) saves.push([id, save]);
      // A game that was left without a move is deleted after a day.
      else if (Date.now() - save.updated > DAY_MS) removeSave(id);
    } catch (thrown) {
      problems.push(thrown);
    }
  }
  saves.sort(([, one], [, other]) => other.updated - one.updated);
  return { saves, problems };
}

/** The save that one board writes. If another tab has changed that save, the board takes a new id. */
export class SaveSlot {
  private lastSeen: string | null;

  constructor(public id: string = newSaveId()) {
    this.lastSeen = store.get(SAVES + id);
  }

  write(save: Save): void {
    const found = store.get(SAVES + this.id);
    if (found !== null && found !== this.lastSeen) this.id = newSaveId();
    writeSave(this.id, save);
    this.lastSeen = store.get(SAVES + this.id);
  }
}
