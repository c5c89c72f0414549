import type { MatchRecord, Notes } from '../../engine/protocol';
import type { ClientTable } from '../../table/table';

/** A record of the first `plies` steps, without the clock and without moves that were taken back. */
export function recordUpTo(table: ClientTable, plies: number): MatchRecord {
  const entries = table.steps.slice(0, plies).map(({ actor, move }) => ({ actor, move }));
  return { ...table.record(), clock: undefined, clocks: undefined, tree: undefined, entries };
}

/** True if there is something to read or to see. */
export function hasNotes({ intro, comment, glyphs, shapes }: Notes): boolean {
  return [intro, comment, glyphs, shapes].some((note) => note !== undefined && note.length > 0);
}

/** True if a record has variations, or notes other than clock times. */
export function isAnnotated({ tree = [] }: MatchRecord): boolean {
  return tree.some((node, index) => node.ply !== index || hasNotes(node));
}
