// The panel in the middle of the board: the dice, the recent events, and the pending decision.

import { dieFace, type Narrator } from '@plyboard/kit';
import type { CardDrawn, Event, View } from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { cardFace } from './card';
import { button, type BoardControls } from './controls';
import type { Decision } from './decisions';
import { seatToken } from './deed-card';
import { logLines, type LogLine, type Presenter } from './presenter';

/** The colour of the pips before the first roll. */
const UNROLLED = '#c9bba3';

const RECENT_LINES = 7;

export interface RecentEvents {
  dice: View['dice'];
  lines: LogLine[];
}

/** The latest lines of the log. Until the next roll, a drawn card stays above the last line. */
export function recentLines(events: readonly Event[], narrator: Narrator): LogLine[] {
  const lastRoll = events.findLastIndex((event) => 'first' in event);
  const sinceRoll = logLines(events.slice(lastRoll + 1), narrator);
  const card = sinceRoll.findLast((line) => line.card);
  if (card) return [card, ...sinceRoll.slice(-1).filter((line) => line !== card)];
  return logLines(events, narrator)
    .filter((line) => !line.card)
    .slice(-RECENT_LINES);
}

export function logList(presenter: Presenter, lines: LogLine[]): TemplateResult {
  const drawn = (card: CardDrawn) =>
    html`<span class="unseen">${presenter.addressed('ui.draws_card', card.seat)}</span>
      ${cardFace(presenter, card)}`;
  const line = ({ seat, text, card }: LogLine) =>
    html`<li>
      ${seat === null ? nothing : seatToken(presenter, seat)}
      ${card ? drawn(card) : html`<bdi>${text}</bdi>`}
    </li>`;
  return html`<ol class="est-log">
    ${lines.map(line)}
  </ol>`;
}

/** This is hidden from screen readers, because the live region has already announced it. */
function renderRecent(
  presenter: Presenter,
  { dice, lines }: RecentEvents,
  asksNothing: boolean,
): TemplateResult {
  const room = asksNothing ? 'fills' : '';
  const kind = lines.some(({ card }) => card) ? 'with-card' : room;
  return html`<div class="est-recent ${kind}" aria-hidden="true">
    <div class="est-dice">
      ${dice?.map((face) => dieFace(face)) ?? [5, 2].map((face) => dieFace(face, UNROLLED))}
    </div>
    ${logList(presenter, lines)}
  </div>`;
}

/** Leads to Holdings while a house can be built, which a new player might not look for there. */
function buildButton(controls: BoardControls): TemplateResult | typeof nothing {
  const { t, view } = controls.presenter;
  if (!controls.presenter.canBuild(controls.actor) || view.pending.jail) return nothing;
  return button({ label: t('ui.action.build'), press: () => controls.openHoldings() });
}

function tools(controls: BoardControls, hidesTrade: boolean): TemplateResult {
  const { t, view } = controls.presenter;
  const canOffer = controls.actor !== null && view.pending.partners.length > 0;
  const trade = button({
    label: t('ui.trade'),
    isDisabled: !canOffer,
    press: () => (canOffer ? controls.openTrade() : controls.explain(t('ui.trade.not_now'))),
  });
  return html`<div class="est-tools">
    ${button({ label: t('ui.holdings'), press: () => controls.openHoldings() })}
    ${hidesTrade ? nothing : trade}
    ${button({ label: t('ui.log'), press: () => controls.openLog() })}
  </div>`;
}

export function renderPanel(
  controls: BoardControls,
  decision: Decision | null,
  recent: RecentEvents,
): TemplateResult {
  const { presenter } = controls;
  const form = html`<div
    class="est-form"
    tabindex="0"
    role="group"
    aria-label=${presenter.t('ui.decision')}
  >
    ${decision?.body}
  </div>`;
  // Each question gets new button elements, so that the focus never passes to a different answer.
  const answers = keyed(presenter.view.pending.kind, decision?.answers);
  const build = buildButton(controls);
  const asksNothing = !decision?.answers.length && build === nothing;
  return html`<div class="est-panel paper" data-question=${presenter.view.pending.kind}>
    ${decision?.body ? form : renderRecent(presenter, recent, asksNothing)}
    <div class="est-main">
      <div class="est-answers">${answers}</div>
      ${build}
    </div>
    ${tools(controls, decision?.hidesTrade ?? false)}
  </div>`;
}
