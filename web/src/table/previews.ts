// Matches that are opened only to see what the engine makes of some choices, or why it refuses.

import type { Engine } from '../engine/engine';
import type { MatchRecord, MatchSetup, NewMatch, OptionValue } from '../engine/protocol';
import type { Picture } from '../storage/saves';

export function pictureOf(engine: Engine, match: NewMatch): Picture {
  const { match: handle, setup, snapshot } = engine.ask('create', match);
  engine.ask('close', { match: handle });
  return { setup, position: snapshot };
}

/** A document option in full, as a record holds it. */
export function documentOf(engine: Engine, game: string, key: string, value: OptionValue): object {
  const { match } = engine.ask('create', { game, options: { [key]: value } });
  const { options } = engine.ask('record', { match });
  engine.ask('close', { match });
  return options[key] as object;
}

/** The record with the seats that the engine picks for playing on against the computer. */
export function againstComputer(
  engine: Engine,
  record: MatchRecord,
  earlier: MatchSetup,
): MatchRecord {
  const { match } = engine.ask('load', { record });
  const seats = engine.ask('seats_against_computer', { match, seats: earlier.seats });
  engine.ask('close', { match });
  return { ...record, seats };
}
