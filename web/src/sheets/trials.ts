// Matches that are opened only to see what the engine makes of some choices, or why it refuses.

import type { Engine } from '../engine/engine';
import type { NewMatch, OptionValue } from '../engine/protocol';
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
