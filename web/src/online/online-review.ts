// Review and analysis of a finished online game. They stay at the table, which stays connected.

import { html, nothing, type TemplateResult } from 'lit';
import type { AnalysisSession } from '../board/coach/analysis-session';
import type { Status } from '../board/status';
import type { Controls } from '../board/controls';
import { openAtOwnTable } from '../modes/open-game';
import type { ClientTable } from '../table/table';
import type { OnlineControls } from './online-controls';

/** The question and the buttons of another player's offer of a rematch, if there is one. */
type RematchOffer = Partial<Status> | undefined;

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

/** The review's sheet covers the status line, so it shows an offer itself. */
export function withRematchOffer(review: TemplateResult, offer: RematchOffer): TemplateResult {
  const buttons = offer?.buttons?.map(
    ({ label, use, isPrimary }) =>
      html`<button class="button ${isPrimary ? 'primary' : ''}" @click=${use}>${label}</button>`,
  );
  const banner = html`<div class="rematch-offer">
    <p>${offer?.detail}</p>
    ${buttons}
  </div>`;
  return html`${offer ? banner : nothing}${review}`;
}

/** Leaves the table for a new game against the computer, from the position after `plies` steps. */
export function retryLocally(table: ClientTable, plies: number): Promise<void> {
  return openAtOwnTable({ record: table.retry(plies), isRetry: true });
}
