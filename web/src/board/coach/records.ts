import type { Engine } from '../../engine/engine';
import type { MatchRecord, OpenedMatch } from '../../engine/protocol';
import type { ClientTable } from '../../table/table';

/** A record of the first `plies` steps, without the clock and without moves that were taken back. */
export function recordUpTo(table: ClientTable, plies: number): MatchRecord {
  const entries = table.steps.slice(0, plies).map(({ actor, move }) => ({ actor, move }));
  return { ...table.record(), clock: undefined, clocks: undefined, tree: undefined, entries };
}

/** Opens a record as a match for as long as `use` runs. */
export function withMatch<Result>(
  engine: Engine,
  record: MatchRecord,
  use: (match: number, opened: OpenedMatch) => Result,
): Result {
  const opened = engine.ask('load', { record });
  try {
    return use(opened.match, opened);
  } finally {
    engine.ask('close', { match: opened.match });
  }
}
