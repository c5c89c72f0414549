import type { MatchRecord } from '../../engine/protocol';
import type { Table } from '../../table/table';

/** The moves that still stand, up to a point, with no clock. */
export function recordUpTo(table: Table, plies: number): MatchRecord {
  const entries = table.steps.slice(0, plies).map(({ actor, move }) => ({ actor, move }));
  return { ...table.record(), clock: undefined, entries };
}
