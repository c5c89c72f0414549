import type { Engine } from '../engine/engine';
import type { MatchRecord } from '../engine/protocol';
import { faultOf, Refusal, refusal } from '../engine/refusal';
import { gameIds, gamesWithFormats, loadRuntime } from '../games';
import { gameNamedIn, gamesIn, RecordRefusal } from './game-files';
import { allResults, isGameResult, writeResult } from './results';
import {
  damagedSaves,
  hasSave,
  keepDamaged,
  listSaves,
  newSaveId,
  packSave,
  unpackSave,
  writeSave,
  type Save,
} from './saves';
import { changeSettings, settings, settingsFrom } from './settings';
import { isObject } from './store';

const FORMAT = 'plyboard-backup';
const VERSION = 1;
/** A browser's storage is small. A larger collection is opened a game at a time. */
const MOST_GAMES = 100;

/** Settings, results and every game, as one file. */
export function backupText(): string {
  const saves = listSaves().saves.map(([id, save]) => [id, packSave(save)] as const);
  return JSON.stringify({
    format: FORMAT,
    version: VERSION,
    settings: settings(),
    results: allResults(),
    saves: Object.fromEntries(saves),
    damaged: damagedSaves(),
  });
}

function load(engine: Engine, game: string, record: MatchRecord | string) {
  try {
    return engine.ask('load', { record });
  } catch (thrown) {
    throw new RecordRefusal(faultOf(thrown), game);
  }
}

/** Replays a record, so that what is kept is what the engine makes of it. */
async function replayed(
  game: string,
  source: MatchRecord | string,
): Promise<Pick<Save, 'record' | 'picture'>> {
  const { engine } = await loadRuntime(game);
  const { match, setup, snapshot } = load(engine, game, source);
  const record = engine.ask('record', { match });
  engine.ask('close', { match });
  return { record, picture: { setup, position: snapshot } };
}

async function newSave(game: string, source: MatchRecord | string): Promise<[string, Save]> {
  const { record, picture } = await replayed(game, source);
  const tally = { wins: record.seats.map(() => 0), draws: 0 };
  const isBorrowed = picture.position.result !== null;
  return ['', { updated: Date.now(), record, opening: '', tally, picture, isBorrowed }];
}

function section(backup: Record<string, unknown>, name: string): [string, unknown][] {
  const value = backup[name];
  if (isObject(value)) return Object.entries(value);
  throw damagedAt(name, refusal('not_object'));
}

function damagedAt(field: string, thrown: unknown): Refusal {
  const fault = { ...faultOf(thrown), place: { code: 'field', values: { field } } };
  return thrown instanceof RecordRefusal
    ? new RecordRefusal(fault, thrown.game)
    : new Refusal(fault);
}

async function checkedSaves(backup: Record<string, unknown>): Promise<[string, Save][]> {
  const saves: [string, Save][] = [];
  for (const [id, packed] of section(backup, 'saves')) {
    try {
      const save = unpackSave(packed);
      saves.push([id, { ...save, ...(await replayed(save.record.game, save.record)) }]);
    } catch (thrown) {
      throw damagedAt(`saves.${id}`, thrown);
    }
  }
  return saves;
}

/** Adds the games that are not here yet. One that differs from its namesake is kept beside it. */
function addSaves(saves: [string, Save][]): number {
  const records = new Set(listSaves().saves.map(([, { record }]) => JSON.stringify(record)));
  let added = 0;
  for (const [id, save] of saves) {
    const record = JSON.stringify(save.record);
    const needsName = hasSave(id) || !/^\w+$/.test(id);
    if (needsName && records.has(record)) continue;
    writeSave(needsName ? newSaveId() : id, save);
    added += 1;
  }
  return added;
}

async function importBackup(backup: Record<string, unknown>): Promise<number> {
  if (typeof backup.version !== 'number') throw damagedAt('version', refusal('not_number'));
  if (backup.version > VERSION) throw refusal('backup_newer');
  const results = section(backup, 'results').map(([id, result]) => {
    if (!isGameResult(result)) throw damagedAt(`results.${id}`, refusal('result_damaged'));
    return [id, result] as const;
  });
  const damaged = section(backup, 'damaged');
  const saves = await checkedSaves(backup);

  const known = allResults();
  for (const [id, result] of results) if (!(id in known)) writeResult(id, result);
  for (const [id, text] of damaged) keepDamaged(id, String(text));
  changeSettings(settingsFrom(backup.settings));
  return addSaves(saves);
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

export interface Imported {
  /** Of games that are new. */
  count: number;
  /** The first fault of a file whose other games were taken. */
  leftOut?: RecordRefusal | undefined;
}

/** Null if the text is in no format of another program. */
async function importOtherFormat(text: string): Promise<Imported | null> {
  let unread: RecordRefusal | undefined;
  for (const game of gamesWithFormats) {
    const found = gamesIn((await loadRuntime(game)).engine, game, text);
    if (found.length > MOST_GAMES) throw refusal('too_many_to_keep', { limit: MOST_GAMES });
    const sound = found.filter((one) => 'record' in one);
    const fault = found.find((one) => 'error' in one)?.error;
    const leftOut = fault && new RecordRefusal(fault, game);
    const saves = await Promise.all(sound.map(({ record }) => newSave(game, record)));
    if (saves.length > 0) return { count: addSaves(saves), leftOut };
    // A game whose own format it is knows better than one that took it for a list of moves.
    if (fault?.code !== 'unknown_file' && (!unread || fault?.place?.code !== 'move'))
      unread = leftOut;
  }
  if (unread) throw unread;
  return null;
}

/** Takes in a backup, a record or another program's file of games. A damaged backup changes nothing. */
export async function importText(text: string): Promise<Imported> {
  const json = parsed(text);
  if (isObject(json) && json.format === FORMAT) return { count: await importBackup(json) };
  if (json !== undefined && !(isObject(json) && 'entries' in json)) throw refusal('not_ours');

  const isOurs = /^\s*(\{\s*"|$)/.test(text) || text.includes('"plyboard-');
  const imported = isOurs ? null : await importOtherFormat(text);
  // The engine reads more forgivingly than JSON.parse, and says where a file is damaged.
  return (
    imported ?? { count: addSaves([await newSave(gameNamedIn(text) ?? gameIds[0] ?? '', text)]) }
  );
}
