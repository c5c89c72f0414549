// Review and analysis of a finished online game. They stay at the table, which stays connected.

import { html, nothing, type TemplateResult } from 'lit';
import type { AnalysisSession } from '../board/coach/analysis-session';
import { address } from '../board/routes';
import type { Status } from '../board/status';
import type { Controls } from '../board/table-view';
import { newDiceKey } from '../engine/dice';
import type { Engine } from '../engine/engine';
import { importedSave } from '../storage/imported-saves';
import { newSaveId, writeSave } from '../storage/saves';
import { today } from '../storage/today';
import { againstComputer } from '../table/previews';
import type { ClientTable } from '../table/table';

/** The question and the buttons of another player's offer of a rematch, if there is one. */
type RematchOffer = Partial<Status> | undefined;

/** The controls of an analysis, with an offer of a rematch in place of its status line. */
export function analysisControls(analysis: AnalysisSession, offer: RematchOffer): Controls {
  return {
    amend: (status, playback) => ({ ...analysis.amend(status, playback), ...offer }),
    tools: () => analysis.tools(),
    coaching: (position) => analysis.coaching(position),
    branchAt: (plies) => analysis.branchAt(plies),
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
export async function retryLocally(
  engine: Engine,
  table: ClientTable,
  plies: number,
): Promise<void> {
  // The dice are new, because the old game has revealed the rolls that would follow.
  const entries = table.steps.slice(0, plies);
  const start = { ...table.record(), date: today(), dice: newDiceKey(), entries };
  const record = againstComputer(engine, start, table.setup);
  const saveId = newSaveId();
  writeSave(saveId, await importedSave(record.game, record));
  location.assign(address({ page: 'play', game: record.game, saveId }));
}
