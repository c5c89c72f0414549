// How a save is put into the database, when another copy of its game may be there already.

import { randomHex } from '../engine/dice';
import { codedError } from '../engine/errors';
import { isTakeBack, type Help, type MatchRecord } from '../engine/protocol';
import type { Key, Query, Row, Transaction } from './database';
import {
  isNewer,
  newCopyId,
  newGameId,
  rowOf,
  sharedIdOf,
  startOf,
  unpackSave,
  type Save,
} from './saves';

/** True if the log of `part` is the start of the log of `whole`, or all of it. */
export function isStartOf(part: MatchRecord, whole: MatchRecord): boolean {
  return part.entries.every(
    ({ actor, move }, at) => whole.entries[at]?.actor === actor && whole.entries[at].move === move,
  );
}

export const hasSameLog = (one: MatchRecord, other: MatchRecord): boolean =>
  one.entries.length === other.entries.length && isStartOf(one, other);

/** A redo removes a take-back from the end of a log, so one there does not make a copy longer. */
function movesOf(record: MatchRecord): MatchRecord {
  const end = record.entries.findLastIndex((entry) => !isTakeBack(entry)) + 1;
  return { ...record, entries: record.entries.slice(0, end) };
}

/** True for any help that the log does not show. */
const isUnloggedHelp = (help: Help | undefined): boolean =>
  help !== undefined && (help.hints + help.analyses > 0 || help.helper === true);

/** The save with all the help that either copy had, so that an older copy cannot erase a hint. */
function withHelpOf(save: Save, { record: { help: other } }: Save): Save {
  if (!other?.some(isUnloggedHelp)) return save;
  const help = other.map(({ hints, analyses, helper }, seat) => {
    const own = save.record.help?.[seat];
    return {
      hints: Math.max(hints, own?.hints ?? 0),
      analyses: Math.max(analyses, own?.analyses ?? 0),
      undos: own?.undos ?? 0,
      ...((helper ?? own?.helper) && { helper: true }),
    };
  });
  const isSame = JSON.stringify(help) === JSON.stringify(save.record.help);
  return isSame ? save : { ...save, record: { ...save.record, help } };
}

/** Keeps the text of a save that cannot be read. It is never deleted, and a backup includes it. */
export async function addDamaged(tx: Transaction, { profile, id }: Key, text: string) {
  const earlier = await tx.list('damaged', { prefix: [profile] });
  if (earlier.some((row) => row.text === text)) return;
  const isTaken = earlier.some((row) => row.id === id);
  await tx.put('damaged', { profile, id: isTaken ? newGameId() : id, text });
}

export async function setAside(tx: Transaction, row: Row): Promise<void> {
  await addDamaged(tx, row, JSON.stringify(row));
  await tx.delete('saves', row);
}

/** Returns undefined for a row that is damaged or too new. */
export function tryUnpack(row: Row): Save | undefined {
  try {
    return unpackSave(row, row);
  } catch {
    return undefined;
  }
}

/** Reads the save that a write would replace. A damaged one is set aside first. */
async function readForWrite(tx: Transaction, key: Key): Promise<Save | undefined> {
  const row = await tx.get('saves', key);
  if (isNewer(row)) throw codedError('save_newer');
  const save = row && tryUnpack(row);
  if (row && !save) await setAside(tx, row);
  return save;
}

async function put(tx: Transaction, save: Save): Promise<Save> {
  const stamped = { ...save, stamp: randomHex(6) };
  await tx.put('saves', rowOf(stamped));
  return stamped;
}

const isFinished = ({ picture }: Save) => picture.position.result !== null;

export interface Written {
  /**
   * "added" is a game that was not listed before, and "extended" one that got more moves. "known"
   * means that the database has all of these moves, and "refused" that it has other moves instead.
   */
  kind: 'added' | 'extended' | 'known' | 'refused';
  /** The game as it is now stored. */
  save: Save;
}

/**
 * Writes the game that a tab is playing. `stamp` is that of the version which the tab last saw. If
 * another tab has written since, the write succeeds only if it adds to that tab's moves.
 */
export async function writeOwn(tx: Transaction, save: Save, stamp?: string): Promise<Written> {
  const stored = await readForWrite(tx, save);
  if (!stored) return { kind: 'added', save: await put(tx, save) };
  const isSameLog = hasSameLog(stored.record, save.record);
  const isLonger = !isSameLog && isStartOf(stored.record, save.record);
  const isFinal = stored.isOpened || isFinished(stored);
  if (!isFinal && (isLonger || (stamp !== undefined && stored.stamp === stamp))) {
    // Only a move brings a deleted game back, or to the top of its list.
    const unchanged = isSameLog && { updated: stored.updated, deleted: stored.deleted };
    return { kind: 'extended', save: await put(tx, { ...withHelpOf(save, stored), ...unchanged }) };
  }
  const helped = isFinal ? stored : withHelpOf(stored, save);
  return {
    kind: isStartOf(save.record, stored.record) ? 'known' : 'refused',
    save: helped === stored ? stored : await put(tx, helped),
  };
}

/** The stored games that may be copies of this one. A file's game is known by its setup alone. */
async function copiesOf(tx: Transaction, save: Save): Promise<Save[]> {
  const shared = sharedIdOf(save.id);
  const query: Query = save.isOpened
    ? { index: 'start', prefix: [save.profile, startOf(save.record)] }
    : { index: 'shared', prefix: [save.profile, shared] };
  return (await tx.list('saves', query))
    .flatMap((row) => tryUnpack(row) ?? [])
    .filter((other) => other.record.game === save.record.game)
    .filter((other) => other.isListed || sharedIdOf(other.id) === shared);
}

/** True if `whole` has all the notes and variations of `part`. */
function hasNotesOf({ record: whole }: Save, { record: part }: Save): boolean {
  return !part.tree || JSON.stringify(part.tree) === JSON.stringify(whole.tree);
}

/**
 * Merges a save from a file, a backup or another store. Where one log is the start of the other, the
 * longer stays. A copy that went another way is kept beside the first. With `restores`, a game that
 * was deleted here is brought back.
 */
export async function mergeSave(
  tx: Transaction,
  save: Save,
  { restores = false } = {},
): Promise<Written> {
  const sameId = await readForWrite(tx, save);
  const copies = await copiesOf(tx, save);
  const isHidden = (copy: Save) => copy.deleted !== undefined || (save.isListed && !copy.isListed);

  const whole = copies
    .filter((copy) => isStartOf(movesOf(save.record), copy.record) && hasNotesOf(copy, save))
    .sort((one, other) => Number(isHidden(one)) - Number(isHidden(other)))[0];
  if (whole) {
    const helped = whole.id === save.id && !isFinished(whole) ? withHelpOf(whole, save) : whole;
    if (restores && isHidden(whole)) {
      return {
        kind: 'added',
        save: await put(tx, { ...helped, deleted: undefined, isListed: true }),
      };
    }
    return { kind: 'known', save: helped === whole ? whole : await put(tx, helped) };
  }

  const part = copies.find(
    (copy) =>
      (copy.isOpened || sharedIdOf(copy.id) === sharedIdOf(save.id)) &&
      !isFinished(copy) &&
      hasNotesOf(save, copy) &&
      // A file's moves may end a game that was played here, but not take it over half way.
      (copy.isOpened || !save.isOpened || isFinished(save)) &&
      isStartOf(movesOf(copy.record), save.record),
  );
  if (part) {
    const longer = withId({ ...withHelpOf(save, part), board: save.board ?? part.board }, part.id);
    return { kind: isHidden(part) ? 'added' : 'extended', save: await put(tx, longer) };
  }

  return { kind: 'added', save: await put(tx, sameId ? withId(save, newCopyId(save.id)) : save) };
}

/** True if a person had a hint, an analysis or the helper in any copy of this game. */
export async function isHelpedInAnyCopy(
  tx: Transaction,
  save: Save,
  profile: string,
): Promise<boolean> {
  const seat = save.players.indexOf(profile);
  const copies = await copiesOf(tx, save);
  return copies.some(({ record: { help } }) => isUnloggedHelp(help?.[seat]));
}

export function withId(save: Save, id: string): Save {
  return { ...save, id, record: { ...save.record, id } };
}
