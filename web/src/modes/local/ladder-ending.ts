// What the end of a game against the computer means for the ladder, and the step that follows it.

import type { Status } from '../../board/status';
import {
  clocksOf,
  type LadderProgress,
  type LadderResult,
  type NewMatch,
  type Opponent,
  type Participant,
  type Snapshot,
} from '../../engine/protocol';
import type { Game } from '../../kit/games';
import { withRandomOptionsReset } from '../../sheets/option-fields';
import { soloProfile } from '../../sheets/seating';
import { sharedIdOf } from '../../storage/saves';
import { ladderResults, opponentSeat, withOpponent } from '../../table/ladder';
import { pictureOf } from '../../table/previews';
import { lastMatch, rememberMatch } from './first-setup';
import type { LocalContext, LocalSession } from './local-session';

export class LadderEnding {
  /** The profile's results before this game. Undefined until they have been read. */
  private earlier: LadderResult[] | undefined;
  private counted: { snapshot: Snapshot; progress: LadderProgress } | undefined;

  constructor(
    private readonly session: LocalSession,
    private readonly play: (opponent: Opponent, earlier: LocalSession) => void,
  ) {}

  async read({ games, profile }: LocalContext): Promise<void> {
    const { table, details, key } = this.session;
    if (!table.setup.opponents) return;
    // A person who plays alone may be another profile than the open one.
    const player = details.players.find((id) => id !== null) ?? profile.id;
    this.earlier = ladderResults(await games.results(player), table.setup.game, sharedIdOf(key.id));
  }

  /** Adds the stars, a kind word and the next opponent to the status of a finished game. */
  amend(status: Status, { info: { ladder }, texts: { t } }: Game): Status {
    const { verdict, played = 0, next = -1, stars } = this.progress() ?? {};
    if (!verdict) return status;
    const nameOf = (opponent?: Opponent) => t(`character.${opponent?.character ?? ''}`);
    const told = {
      ...status,
      note: t(`verdict.${verdict}`, { name: nameOf(ladder[played]) }),
      ...(verdict === 'star' && { stars: stars?.[played] }),
    };
    const opponent = ladder[next];
    if (!opponent) return told;
    const label = t('ui.opponents.play', { name: nameOf(opponent) });
    const button = { label, use: () => this.play(opponent, this.session) };
    const { buttons = [] } = status;
    if (verdict === 'lost_often') return { ...told, buttons: buttons.toSpliced(1, 0, button) };
    const lesser = buttons.map((other) => ({ ...other, isPrimary: false }));
    return {
      ...told,
      next: opponent.character,
      buttons: [{ ...button, isPrimary: true }, ...lesser],
    };
  }

  private progress(): LadderProgress | undefined {
    const { table } = this.session;
    const { snapshot } = table;
    if (this.earlier && this.counted?.snapshot !== snapshot)
      this.counted = { snapshot, progress: table.ladderProgress(this.earlier) };
    return this.counted?.progress;
  }
}

/** A new game with the session's rules, clocks and sides, against another opponent. */
export function matchAgainst(opponent: Opponent, { info }: Game, session: LocalSession): NewMatch {
  const setup = session.nextSetup;
  return {
    game: setup.game,
    options: withRandomOptionsReset(info, setup.options, () => true),
    seats: withOpponent(setup, opponent),
    clocks: clocksOf(setup),
  };
}

/**
 * Puts an opponent into the last setup against the computer, or stores `match` if there is none. The
 * last setup has the side that the person chose, which the rounds since may have changed.
 */
export function rememberOpponent(open: LocalContext, opponent: Opponent, match: NewMatch): void {
  const context = { ...open, profile: soloProfile(match.seats as Participant[], open.profile) };
  const last = lastMatch(context, 'computer') ?? match;
  const { setup } = pictureOf(context.runtime.engine, last);
  const seats = withOpponent({ ...setup, seats: last.seats as Participant[] }, opponent);
  rememberMatch(context, opponentSeat(setup) < 0 ? match : { ...last, seats });
}
