// Saves that come from files.

import type { Engine } from '../engine/engine';
import type { LoadRequest, MatchRecord } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadRuntime } from '../kit/games';
import { RecordError } from './game-files';
import { gamesOf } from './game-stores';
import { hasSameLog, withId } from './merging';
import { currentProfile } from './profiles';
import { newGameId, type Save } from './saves';

function load(engine: Engine, game: string, request: LoadRequest) {
  try {
    return engine.ask('load', request);
  } catch (thrown) {
    throw new RecordError(errorInfoOf(thrown), game);
  }
}

/** Replays a record, and returns it as the engine writes it, with a picture of its last position. */
export async function replayRecord(
  game: string,
  request: LoadRequest,
): Promise<Pick<Save, 'record' | 'picture'>> {
  const { engine } = await loadRuntime(game);
  const { match, setup, snapshot } = load(engine, game, request);
  const record = engine.ask('record', { match });
  engine.ask('close', { match });
  return { record, picture: { setup, position: snapshot } };
}

/** The members of the save of a game that was not played at this screen. */
export function openedDetails({ seats }: MatchRecord) {
  const tally = { wins: seats.map(() => 0), draws: 0 };
  const players = seats.map(() => null);
  return { updated: Date.now(), opening: '', tally, players, isListed: true, isOpened: true };
}

export async function openedSave(
  profile: string,
  game: string,
  source: MatchRecord | string,
  isRetry = false,
): Promise<Save> {
  const { record, picture } = await replayRecord(game, {
    record: source,
    origin: isRetry ? 'retry' : 'file',
  });
  const id = record.id ?? newGameId();
  return withId({ ...openedDetails(record), profile, id, record, picture }, id);
}

/** A game to put on the table. `isRetry` marks a new game that goes on from another. */
export interface GameToOpen {
  record: MatchRecord;
  isRetry: boolean;
}

/** Stores a game for the open profile, and returns the save to show. `isNew` is false if it was there before. */
export async function storeToOpen({ record, isRetry }: GameToOpen, board?: string) {
  const profile = currentProfile();
  const games = gamesOf(profile);
  const save = { ...(await openedSave(profile.id, record.game, record, isRetry)), board };
  const batch = { saves: [save], results: [], damaged: [] };
  const [stored] = isRetry ? [] : ((await games.merge(batch).catch(() => undefined))?.saves ?? []);
  if (stored && hasSameLog(stored.save.record, save.record)) {
    return { save: stored.save, isNew: stored.kind === 'added' };
  }
  // The start of a stored game is shown but not listed. If storage is full, the game is queued.
  const shown = { ...withId(save, newGameId()), isListed: !stored && !isRetry, isOpened: !isRetry };
  games.keepApart(shown);
  return { save: (await games.read(shown)) ?? shown, isNew: true };
}
