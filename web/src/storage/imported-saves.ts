// Saves that come from files.

import type { Engine } from '../engine/engine';
import type { MatchRecord } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadRuntime } from '../kit/games';
import { RecordError } from './game-files';
import { hasSave, listSaves, newSaveId, writeSave, type Save } from './saves';

function load(engine: Engine, game: string, record: MatchRecord | string) {
  try {
    return engine.ask('load', { record });
  } catch (thrown) {
    throw new RecordError(errorInfoOf(thrown), game);
  }
}

/** Replays a record, and returns it as the engine writes it, with a picture of its last position. */
export async function replayRecord(
  game: string,
  source: MatchRecord | string,
): Promise<Pick<Save, 'record' | 'picture'>> {
  const { engine } = await loadRuntime(game);
  const { match, setup, snapshot } = load(engine, game, source);
  const record = engine.ask('record', { match });
  engine.ask('close', { match });
  return { record, picture: { setup, position: snapshot } };
}

export async function importedSave(game: string, source: MatchRecord | string): Promise<Save> {
  const { record, picture } = await replayRecord(game, source);
  const tally = { wins: record.seats.map(() => 0), draws: 0 };
  const isBorrowed = picture.position.result !== null;
  return { updated: Date.now(), record, opening: '', tally, picture, isBorrowed, isImported: true };
}

/**
 * Stores the saves and returns their ids. A save whose id is taken or invalid gets a new id, or is
 * skipped if the same record is already stored.
 */
export function addSaves(saves: [string, Save][]): string[] {
  const records = new Set(listSaves().saves.map(([, { record }]) => JSON.stringify(record)));
  return saves.flatMap(([id, save]) => {
    const needsId = hasSave(id) || !/^\w+$/.test(id);
    if (needsId && records.has(JSON.stringify(save.record))) return [];
    const freeId = needsId ? newSaveId() : id;
    writeSave(freeId, save);
    return [freeId];
  });
}
