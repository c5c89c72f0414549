// Results are written once and never change. Tallies and head-to-head scores are counted from them.

import * as v from 'valibot';
import type { MatchSetup, SeatResult } from '../engine/protocol';
import type { Row, Transaction } from './database';

export const OUTCOMES = ['won', 'drawn', 'lost'] as const;

const OutcomeSchema = v.picklist(OUTCOMES);

export const ResultSchema = v.object({
  game: v.string(),
  outcome: OutcomeSchema,
  /** True if the person had a hint, an analysis or an undo. */
  helped: v.optional(v.boolean()),
  /** If the person played only bots: the level of the strongest, and the code of its name. */
  level: v.optional(v.number()),
  levelName: v.optional(v.string()),
  /** The person's outcome against each other profile in the game. */
  against: v.optional(v.record(v.string(), OutcomeSchema)),
  /** When the place was decided, in milliseconds since 1970. Results of release 0.1.0 lack it. */
  decided: v.optional(v.number()),
});

export type Outcome = (typeof OUTCOMES)[number];

/** How a game ended for one profile. Its id is the game's, and it outlives the game's save. */
export type GameResult = v.InferOutput<typeof ResultSchema> & Row;

/** The results that the engine reports for a game. `players` has each seat's profile, if any. */
export function resultsOf(
  id: string,
  setup: MatchSetup,
  seatResults: readonly SeatResult[],
  players: readonly (string | null)[],
): GameResult[] {
  return seatResults.flatMap(({ seat, outcome, helped, level, against }) => {
    const profile = players[seat];
    if (!profile) return [];
    const others = players.flatMap((other, at) =>
      other && against[at] ? [[other, against[at]] as const] : [],
    );
    return {
      profile,
      id,
      game: setup.game,
      outcome,
      helped,
      decided: Date.now(),
      ...(level && { level, levelName: setup.level_names[level - 1] ?? '' }),
      ...(others.length > 0 && { against: Object.fromEntries(others) }),
    };
  });
}

/** Adds a result unless its game has one. Returns true if it was added. */
export async function addResult(tx: Transaction, result: GameResult): Promise<boolean> {
  if (await tx.get('results', result)) return false;
  await tx.put('results', result);
  return true;
}

export type Tally = Record<Outcome, number>;

export function tallyOf(outcomes: readonly (Outcome | undefined)[]): Tally {
  const count = (wanted: Outcome) => outcomes.filter((outcome) => outcome === wanted).length;
  return { won: count('won'), drawn: count('drawn'), lost: count('lost') };
}

/** A profile's score against another, from the first one's results. */
export function headToHead(results: readonly GameResult[], other: string): Tally {
  return tallyOf(results.map(({ against }) => against?.[other]));
}
