// These functions open a match only for a moment. Each throws a CodedError if the engine refuses it.

import type { Engine } from './engine';
import type { MatchRecord, NewMatch, OpenedMatch } from './protocol';

export function withMatch<Result>(
  engine: Engine,
  record: MatchRecord | string,
  use: (match: number, opened: OpenedMatch) => Result,
): Result {
  const opened = engine.ask('load', { record });
  try {
    return use(opened.match, opened);
  } finally {
    engine.ask('close', { match: opened.match });
  }
}

export function recordOf(engine: Engine, start: NewMatch): MatchRecord {
  const { match } = engine.ask('create', start);
  const record = engine.ask('record', { match });
  engine.ask('close', { match });
  return record;
}
