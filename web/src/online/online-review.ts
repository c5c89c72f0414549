// Review and analysis of a finished online game. They stay at the table, which stays connected.

import type { AnalysisSession } from '../board/coach/analysis-session';
import type { ReviewControls } from '../board/review/review-controls';
import type { Controls } from '../board/controls';
import { openAtOwnTable } from '../modes/open-game';
import type { ClientTable } from '../table/table';
import type { OnlineControls } from './online-controls';

/** The controls of an analysis, with an offer of a rematch in place of its status line. */
export function analysisControls(analysis: AnalysisSession, game: OnlineControls): Controls {
  return {
    portraitOf: (seat) => game.portraitOf(seat),
    amend: (status, playback) => ({ ...analysis.amend(status, playback), ...game.rematchOffer }),
    tools: () => analysis.tools(),
    coaching: (position) => analysis.coaching(position),
    moves: () => analysis.moves(),
    menuItems: () => analysis.menuItems(),
    drawShape: analysis.drawShape,
  };
}

/** The controls of a review. Its status line appears for an offer of a rematch. */
export function reviewControls(review: ReviewControls, game: OnlineControls): Controls {
  return {
    portraitOf: (seat) => game.portraitOf(seat),
    amend: (status) => ({ ...review.amend(status), ...game.rematchOffer }),
    tools: () => review.tools(),
    menuItems: () => review.menuItems(),
    seatNote: (seat) => review.seatNote(seat),
    coaching: (position) => review.coaching(position),
    badgeAt: (plies) => review.badgeAt(plies),
    onLook: (plies) => review.onLook(plies),
  };
}

/** Leaves the table for a new game against the computer, from the position after `plies` steps. */
export function retryLocally(table: ClientTable, plies: number): Promise<void> {
  return openAtOwnTable({ record: table.retry(plies), isRetry: true });
}
