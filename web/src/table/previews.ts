// Matches that are opened only to see what the engine makes of some choices, or why it refuses.

import type { Engine } from '../engine/engine';
import {
  levelOf,
  seatsToAct,
  type MatchRecord,
  type MatchSetup,
  type NewMatch,
  type OptionValue,
} from '../engine/protocol';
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

/** A person takes the seat that is to move, and the strongest bot of `table`, or a middling one, the others. */
export function againstComputer(
  engine: Engine,
  record: MatchRecord,
  table: MatchSetup,
): MatchRecord {
  const { match, setup, snapshot } = engine.ask('load', { record });
  engine.ask('close', { match });
  const [own = 0] = seatsToAct(snapshot);
  const level = Math.max(...table.seats.map(levelOf)) || Math.ceil(setup.level_names.length / 2);
  const seats = record.seats.map((_, seat) => ({
    player: seat === own ? 'human' : `bot:${level}`,
  }));
  return { ...record, seats };
}
