// The middle of the board: the dice, the latest news, and whatever is to be decided.

import { dieFace } from '@plyboard/kit';
import type { View } from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import { at } from './at';
import { art } from './art';
import { button, type Controls } from './controls';
import type { Decision } from './decisions';
import { seatToken } from './deed-card';
import type { Ledger, LogLine } from './words';

/** The pips of dice that nobody has thrown yet. */
const UNROLLED = '#c9bba3';

export interface News {
  dice: View['dice'];
  /** A card that has just been drawn. */
  card: View['card'];
  lines: LogLine[];
}

export function logList(ledger: Ledger, lines: LogLine[]): TemplateResult {
  const line = ({ seat, text }: LogLine) =>
    html`<li>${seat === null ? nothing : seatToken(ledger, seat)}<bdi>${text}</bdi></li>`;
  return html`<ol class="est-log">
    ${lines.map(line)}
  </ol>`;
}

/** The live region has said all of this already. */
function renderNews(ledger: Ledger, { dice, card, lines }: News): TemplateResult {
  const deck = card && at(ledger.view.town.decks, card.deck);
  const drawn =
    deck &&
    html`<div class="est-card">
      ${art(deck.art)}<b>${deck.name}</b>
      <p>${ledger.narrator.texts.term(card.text)}</p>
    </div>`;
  return html`<div class="est-news" aria-hidden="true">
    <div class="est-dice">
      ${dice?.map((face) => dieFace(face)) ?? [5, 2].map((face) => dieFace(face, UNROLLED))}
    </div>
    ${drawn ?? logList(ledger, lines)}
  </div>`;
}

function tools(controls: Controls, hidesTrade: boolean): TemplateResult {
  const { t, view } = controls.ledger;
  const canOffer = controls.actor !== null && view.pending.partners.length > 0;
  const trade = button({
    label: t('ui.trade'),
    isOff: !canOffer,
    press: () => (canOffer ? controls.openTrade() : controls.explain(t('ui.trade.not_now'))),
  });
  return html`<div class="est-tools">
    ${button({ label: t('ui.holdings'), press: () => controls.openHoldings() })}
    ${hidesTrade ? nothing : trade}
    ${button({ label: t('ui.log'), press: () => controls.openLog() })}
  </div>`;
}

export function renderDesk(
  controls: Controls,
  decision: Decision | null,
  news: News,
): TemplateResult {
  const { ledger } = controls;
  const form = html`<div
    class="est-form"
    tabindex="0"
    role="group"
    aria-label=${ledger.t('ui.decision')}
  >
    ${decision?.body}
  </div>`;
  // New buttons for each question, so that the focus of one answer never falls on another.
  const answers = keyed(ledger.view.pending.kind, decision?.answers);
  return html`<div class="est-desk paper" data-question=${ledger.view.pending.kind}>
    ${decision?.body ? form : renderNews(ledger, news)}
    <div class="est-answers">${answers}</div>
    ${tools(controls, decision?.hidesTrade ?? false)}
  </div>`;
}

/** The town's name, the round and the pot. */
export function renderBanner(ledger: Ledger): TemplateResult {
  const { t, view } = ledger;
  const { round, round_limit: limit, pot } = view;
  const facts = [
    limit === null ? t('ui.round', { round }) : t('ui.round_of', { round, limit }),
    ...(pot === null ? [] : [t('ui.pot', { pot: ledger.money(pot) })]),
  ];
  return html`<p class="est-banner">
    <b><bdi>${view.town.name}</bdi></b
    ><span>${facts.map((fact) => html`<span>${fact}</span>`)}</span>
  </p>`;
}
