// The panel in the middle of the board: the dice, the recent events, and the pending decision.

import { dieFace } from '@plyboard/kit';
import type { View } from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { at } from './at';
import { art } from './art';
import { button, type BoardControls } from './controls';
import type { Decision } from './decisions';
import { seatToken } from './deed-card';
import type { Presenter, LogLine } from './presenter';

/** The colour of the pips before the first roll. */
const UNROLLED = '#c9bba3';

export interface RecentEvents {
  dice: View['dice'];
  /** A card that has just been drawn. */
  card: View['card'];
  lines: LogLine[];
}

export function logList(presenter: Presenter, lines: LogLine[]): TemplateResult {
  const line = ({ seat, text }: LogLine) =>
    html`<li>${seat === null ? nothing : seatToken(presenter, seat)}<bdi>${text}</bdi></li>`;
  return html`<ol class="est-log">
    ${lines.map(line)}
  </ol>`;
}

/** This is hidden from screen readers, because the live region has already announced it. */
function renderRecent(presenter: Presenter, { dice, card, lines }: RecentEvents): TemplateResult {
  const deck = card && at(presenter.view.town.decks, card.deck);
  const drawn =
    deck &&
    html`<div class="est-card">
      ${art(deck.art)}<b>${deck.name}</b>
      <p>${presenter.narrator.texts.term(card.text)}</p>
    </div>`;
  return html`<div class="est-recent" aria-hidden="true">
    <div class="est-dice">
      ${dice?.map((face) => dieFace(face)) ?? [5, 2].map((face) => dieFace(face, UNROLLED))}
    </div>
    ${drawn ?? logList(presenter, lines)}
  </div>`;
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
  return html`<div class="est-panel paper" data-question=${presenter.view.pending.kind}>
    ${decision?.body ? form : renderRecent(presenter, recent)}
    <div class="est-answers">${answers}</div>
    ${tools(controls, decision?.hidesTrade ?? false)}
  </div>`;
}

/** The town's name, the round and the pot. */
export function renderBanner(presenter: Presenter): TemplateResult {
  const { t, view } = presenter;
  const { round, round_limit: limit, pot } = view;
  const facts = [
    limit === null ? t('ui.round', { round }) : t('ui.round_of', { round, limit }),
    ...(pot === null ? [] : [t('ui.pot', { pot: presenter.money(pot) })]),
  ];
  return html`<p class="est-banner">
    <b><bdi>${view.town.name}</bdi></b
    ><span>${facts.map((fact) => html`<span>${fact}</span>`)}</span>
  </p>`;
}
