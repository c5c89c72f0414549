// A profile's stars on a game's ladder. The engine counts them from the stored results.

import type { Engine } from '../engine/engine';
import {
  levelOf,
  peopleOf,
  type LadderProgress,
  type LadderResult,
  type MatchSetup,
  type Opponent,
  type Participant,
  type Seat,
} from '../engine/protocol';
import type { GameResult } from '../storage/results';

/** The results against bots in one game, from the oldest. They stop before the one with `untilId`. */
export function ladderResults(all: GameResult[], game: string, untilId?: string): LadderResult[] {
  const own = all
    .filter((result) => result.game === game)
    .sort((one, other) => (one.decided ?? 0) - (other.decided ?? 0));
  const end = own.findIndex(({ id }) => id === untilId);
  return own
    .slice(0, end < 0 ? undefined : end)
    .flatMap(({ level = 0, character, outcome, helped }) =>
      // A backup may hold any number, and the engine would refuse the whole list for it.
      level > 0 && level === (level | 0) ? { level, character, outcome, helped } : [],
    );
}

export function progressOf(engine: Engine, game: string, results: LadderResult[]): LadderProgress {
  const { match } = engine.ask('create', { game });
  const progress = engine.ask('ladder', { match, results });
  engine.ask('close', { match });
  return progress;
}

/** The seat that chooses an opponent. */
export function seatOfOpponent({ level, character }: Opponent): Participant {
  return { player: `bot:${level}`, character };
}

type Seats = Pick<MatchSetup, 'seats' | 'teams'>;

/** The seats of the bots that are no person's partner. */
function rivalSeats({ seats, teams = [] }: Seats): Seat[] {
  const people = peopleOf({ seats });
  const partners = teams.filter((team) => team.some((seat) => people.includes(seat))).flat();
  return seats.flatMap((player, seat) => (levelOf(player) && !partners.includes(seat) ? seat : []));
}

/** The seat that a chosen opponent takes, or -1. */
export function opponentSeat(setup: Seats): Seat {
  return rivalSeats(setup)[0] ?? -1;
}

/** Seats an opponent, and gives its level to the other bots. A person's partner stays as it is. */
export function withOpponent(setup: Seats, opponent: Opponent): Participant[] {
  const chosen = seatOfOpponent(opponent);
  const rivals = rivalSeats(setup);
  return setup.seats.map((seat, index): Participant => {
    if (!rivals.includes(index)) return seat;
    return { ...seat, ...chosen, ...(index !== rivals[0] && { character: undefined }) };
  });
}
