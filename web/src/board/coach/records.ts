import type { MatchRecord } from '../../engine/protocol';
import type { ClientTable } from '../../table/table';

/** A record of the first `plies` steps, without the clock and without moves that were taken back. */
export function recordUpTo(table: ClientTable, plies: number): MatchRecord {
  const entries = table.steps.slice(0, plies).map(({ actor, move }) => ({ actor, move }));
  return { ...table.record(), clock: undefined, clocks: undefined, tree: undefined, entries };
}

export { withMatch } from '../../engine/matches';
