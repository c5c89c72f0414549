// A save, and the forms in which it is stored. docs/formats.md describes them.

import { sha256 } from '@noble/hashes/sha2';
import { bytesToHex } from '@noble/hashes/utils';
import * as v from 'valibot';
import { randomHex } from '../engine/dice';
import { codedError } from '../engine/errors';
import type { Entry, MatchRecord, MatchSetup, Position, Seat } from '../engine/protocol';
import type { Key, Row } from './database';
import { isObject } from './store';

const SAVE_VERSION = 2;

/** All that is needed to draw a game without loading its engine. */
export interface Picture {
  setup: MatchSetup;
  position: Position;
  /** The seats from whose side the board is seen. By default these are the seats of all people. */
  own?: readonly Seat[];
}

const PictureSchema = v.looseObject({
  setup: v.looseObject({
    seats: v.array(v.looseObject({ player: v.string() })),
    seat_names: v.array(v.string()),
    level_names: v.array(v.string()),
  }),
  position: v.looseObject({ result: v.nullable(v.looseObject({ ranks: v.array(v.number()) })) }),
  own: v.optional(v.array(v.number())),
});

export const isPicture = (picture: unknown): picture is Picture => v.is(PictureSchema, picture);

/** The engine adds to these counts, and takes only 32-bit integers. */
const Count = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
/** Milliseconds since 1970, up to the last that a Date can hold. */
export const Time = v.pipe(v.number(), v.minValue(-8.64e15), v.maxValue(8.64e15));

const ScoreSchema = v.object({
  wins: v.array(Count),
  draws: Count,
  bot_wins: v.optional(Count),
  evening: v.optional(v.boolean()),
  head_starts: v.optional(v.array(Count)),
});

export const EveningSchema = v.object({
  id: v.string(),
  /** By the id that a game's copies share. */
  games: v.record(
    v.string(),
    v.object({
      /** By seat: the person's number, which is the same all evening, or null for a bot. */
      people: v.array(v.nullable(Count)),
      /** What the game added to the score, once it has ended. */
      score: v.optional(ScoreSchema),
    }),
  ),
});

export type Evening = v.InferOutput<typeof EveningSchema>;

/** Only the engine can say whether a record is valid. */
export const RecordSchema = v.looseObject({ game: v.string(), entries: v.array(v.unknown()) });

const COMMON_MEMBERS = {
  updated: Time,
  record: RecordSchema,
  /** The moves that the game was set up with. A restart plays them again. */
  opening: v.string(),
  /** The score of the rounds before this game. */
  tally: ScoreSchema,
};

const Version1Schema = v.object({
  ...COMMON_MEMBERS,
  version: v.literal(1),
  picture: v.custom<Picture>(isPicture),
  isBorrowed: v.optional(v.unknown()),
  isImported: v.optional(v.unknown()),
});

const Version2Schema = v.object({
  ...COMMON_MEMBERS,
  version: v.literal(SAVE_VERSION),
  /** The profile in each seat, or null. */
  players: v.array(v.nullable(v.string())),
  evening: v.optional(EveningSchema),
  /** The seat of the player who had seat 0 in the first round. Face to face, they sit at the bottom. */
  nearSeat: v.optional(Count),
  /** False until a person has played in the game. Such a save is only kept for a reload. */
  isListed: v.boolean(),
  /** True for a game from a file or from online play. Going on from it makes a new game. */
  isOpened: v.boolean(),
  /** The seats that the person had in an online game. */
  own: v.optional(v.array(v.number())),
  /** The time that the clock has run in the current move. */
  spentMs: v.optional(Count),
  /** The key of the embedded board that resumes this game. */
  board: v.optional(v.string()),
  /** When the person deleted the game. */
  deleted: v.optional(Time),
  /** Changes with every write, so that a tab can tell that another has written. */
  stamp: v.optional(v.string()),
  picture: v.optional(v.custom<Picture>(isPicture)),
});

type Members = Omit<v.InferOutput<typeof Version2Schema>, 'version' | 'record'>;

/** A save as a backup holds it. Its picture is made again from its record. */
export type BackupSave = Key & Members & { record: MatchRecord };

export type Save = BackupSave & { picture: Picture };

/** The list in which a save is shown. */
export type List = 'playing' | 'finished' | 'deleted' | 'unlisted';

export function listOf({ isListed, deleted, picture }: Save): List {
  if (!isListed) return 'unlisted';
  if (deleted !== undefined) return 'deleted';
  return picture.position.result ? 'finished' : 'playing';
}

export const newGameId = (): string => randomHex(6);

const COPY_SUFFIX = /_copy[\da-f]{6}$/;
/** Leaves room for the suffix in a record's id. */
const MAX_ID_BEFORE_SUFFIX = 52;

/** The id that all copies of a game share. Only the first of them to end gives a result. */
export const sharedIdOf = (id: string): string =>
  id.replace(COPY_SUFFIX, '').slice(0, MAX_ID_BEFORE_SUFFIX);

/** An id for a copy of a game that has gone another way. */
export const newCopyId = (id: string): string => `${sharedIdOf(id)}_copy${randomHex(3)}`;

/** A hash of how a game was set up. Two copies of one game have the same. */
export function startOf(record: MatchRecord): string {
  const { game, options, position, seats, dice, date, tags } = record;
  const start = [game, options, position, seats, dice?.seed, date, tags];
  // The helper may be turned on or off during a game.
  const text = JSON.stringify(start, (key, value: unknown) =>
    key === 'helper' ? undefined : value,
  );
  return bytesToHex(sha256(text)).slice(0, 16);
}

/** A plain entry is stored as "actor move", which takes a third of the room. */
function packEntry(entry: Entry): Entry | string {
  return Object.keys(entry).length === 2 ? `${entry.actor} ${entry.move}` : entry;
}

function unpackEntry(packed: unknown): unknown {
  if (typeof packed !== 'string') return packed;
  const [actor = '', move] = packed.split(' ');
  return { actor: /^\d+$/.test(actor) ? Number(actor) : actor, move };
}

function pack({ record, ...rest }: BackupSave): Row {
  const entries = record.entries.map(packEntry);
  return { ...rest, version: SAVE_VERSION, record: { ...record, entries } };
}

/** The save with the members that the database's indexes need. */
export function rowOf(save: Save): Row {
  const changed = save.deleted ?? save.updated;
  const board = save.deleted === undefined ? save.board : undefined;
  return {
    ...pack(save),
    board,
    list: listOf(save),
    changed,
    start: startOf(save.record),
    shared: sharedIdOf(save.id),
  };
}

/** The save without the members that are of use only in this browser. */
export function backupOf(save: Save): object {
  const { id, profile, updated, record, opening, tally, players, isOpened, own, spentMs } = save;
  const kept = {
    updated,
    record,
    opening,
    tally,
    players,
    isOpened,
    own,
    spentMs,
    evening: save.evening,
    nearSeat: save.nearSeat,
  };
  return { ...pack({ id, profile, ...kept, isListed: true }), id: undefined, profile: undefined };
}

/** Release 0.1.0 stored no origin, so it is worked out from what a save does say. */
function fromVersion1(old: v.InferOutput<typeof Version1Schema>, profile: string) {
  const { updated, record, opening, tally, picture } = old;
  const isOpened = old.isBorrowed === true || old.isImported === true;
  let origin = opening || record.position ? 'position' : 'here';
  if (isOpened || record.tags) origin = picture.own ? 'online' : 'file';
  const people = picture.setup.seats.filter(({ player }) => player === 'human');
  const players = picture.setup.seats.map((seat) =>
    people.length === 1 && seat === people[0] ? profile : null,
  );
  const isListed =
    isOpened || record.entries.length > 0 || tally.draws + Math.max(...tally.wins) > 0;
  const own = picture.own && { own: [...picture.own] };
  const botWins = tally.wins.filter((_, seat) => picture.setup.seats[seat]?.player !== 'human');
  const count = botWins.reduce((sum, wins) => sum + wins, 0);
  const kept = {
    updated,
    opening,
    tally: { ...tally, ...(count > 0 && { bot_wins: count }) },
    picture,
    ...own,
  };
  return { ...kept, record: { ...record, origin }, players, isListed, isOpened };
}

export const isNewer = (packed: unknown): boolean =>
  isObject(packed) && typeof packed.version === 'number' && packed.version > SAVE_VERSION;

/** Checks the form of a save of any version. Throws a CodedError if it is damaged or too new. */
export function unpackBackupSave({ profile, id }: Key, packed: unknown): BackupSave {
  if (isNewer(packed)) throw codedError('save_newer');
  const parsed = v.safeParse(v.variant('version', [Version1Schema, Version2Schema]), packed);
  if (!parsed.success) throw codedError('save_damaged');
  const { output } = parsed;
  const save = output.version === 1 ? fromVersion1(output, profile) : output;
  const entries = save.record.entries.map(unpackEntry);
  if (!entries.every(isObject)) throw codedError('save_damaged');
  return { ...save, profile, id, record: { ...save.record, id, entries } as MatchRecord };
}

/** As `unpackBackupSave`, for a save that must have a picture. */
export function unpackSave(key: Key, packed: unknown): Save {
  const { picture, ...rest } = unpackBackupSave(key, packed);
  if (!picture) throw codedError('save_damaged');
  return { ...rest, picture };
}
