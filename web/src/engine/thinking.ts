import type { Engine } from './engine';
import type { MatchRecord, Seat } from './protocol';

export interface Question {
  record: MatchRecord;
  seat: Seat;
  level: number;
  seed: number;
}

/** The bot's move at the end of a record. */
export function think(engine: Engine, { record, ...effort }: Question): string {
  const { match } = engine.ask('load', { record });
  try {
    return engine.ask('best', { match, ...effort }).move;
  } finally {
    engine.ask('close', { match });
  }
}
