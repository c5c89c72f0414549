// The desk's form for each decision: what there is to know, and the buttons that answer it.

import { DIE_FACES, dieFace, numberField } from '@plyboard/kit';
import type {
  AuctionView,
  BuyView,
  DebtView,
  ReceivedView,
  TradeView,
} from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import { at } from './at';
import { actionButton, button, MAX_TYPED_SUM, moveButton, type Controls } from './controls';
import { deedCard, deedHeading, seatToken, swatch } from './deed-card';
import { offerSummary } from './trade-summary';

const BID_STRIDE = 10;

export interface Decision {
  /** In place of the dice and the latest news. */
  body?: TemplateResult;
  answers: unknown[];
  /** The offer on the table takes the room of the button for new ones. */
  hidesTrade?: boolean;
}

/** What a person has entered and not yet played. */
export interface Jottings {
  bid: number | null;
  firstDie: number | null;
  changed(): void;
}

function buying(controls: Controls, buy: BuyView): Decision {
  const { ledger } = controls;
  const { family } = at(ledger.view.town.spaces, buy.space);
  const held = family.filter(
    (space) => at(ledger.view.deeds, space)?.owner === ledger.view.pending.seat,
  );
  const note = ledger.t(buy.completes_group ? 'ui.buy.completes' : 'ui.buy.held', {
    held: held.length,
    all: family.length,
  });
  return {
    body: html`${deedCard(ledger, buy.space)}
      <p class="est-note">${note}</p>`,
    answers: [
      actionButton(controls, 'buy', buy.buy, { isPrimary: true }),
      moveButton(controls, buy.is_auctioned ? 'auction' : 'leave', 'decline'),
    ],
  };
}

function bidding(controls: Controls, auction: AuctionView, jottings: Jottings): Decision {
  const { ledger, actor } = controls;
  const { t, view, narrator } = ledger;
  const { space, high_bid: high, high_bidder: leader, min_bid: min, max_bid: max } = auction;
  const suggested = Math.max(min, Math.min(max, (Math.floor(high / BID_STRIDE) + 1) * BID_STRIDE));
  const bid = jottings.bid ?? suggested;
  const setBid = (sum: number) => {
    jottings.bid = Math.min(Math.max(Math.floor(sum), 0), MAX_TYPED_SUM);
    jottings.changed();
  };
  const bidder = (_: unknown, seat: number) => {
    const kind = `${auction.bidders.includes(seat) ? '' : 'out'} ${seat === view.pending.seat ? 'asked' : ''}`;
    return at(view.seats, seat).bankrupt
      ? nothing
      : html`<span class=${kind}>${seatToken(ledger, seat)}</span>`;
  };
  const standing =
    leader === null
      ? t('ui.auction.no_bid')
      : t('ui.auction.high', { sum: ledger.money(high), name: narrator.name(leader) });
  const submit = (event: Event) => {
    event.preventDefault();
    controls.play(`bid:${jottings.bid ?? suggested}`);
  };
  const range = { min, max: Math.max(min, max), stride: BID_STRIDE };
  const form = html`<form novalidate @submit=${submit}>
    ${numberField(t('ui.auction.bid'), bid, range, setBid, t)}
  </form>`;
  const price = ledger.money(at(view.town.spaces, space).price);
  const offer = { move: `bid:${bid}`, amount: bid, refusal: max < min ? 'not_enough_cash' : null };
  return {
    body: html`<div class="est-deed">${deedHeading(ledger, space)}</div>
      <div class="est-auction">
        <p>
          <span>${t('ui.auction.listed', { price })}</span><b><bdi>${standing}</bdi></b>
        </p>
        <div aria-hidden="true">${view.seats.map(bidder)}</div>
      </div>
      <div class=${actor === null ? 'est-waiting' : ''} ?inert=${actor === null}>${form}</div>`,
    answers:
      actor === null
        ? []
        : [
            actionButton(controls, 'bid', offer, { isPrimary: true }),
            moveButton(controls, 'pass', 'pass'),
          ],
  };
}

function answering(controls: Controls, trade: TradeView): Decision {
  const { ledger } = controls;
  const canCounter = ledger.view.pending.partners.length > 0;
  const name = ledger.narrator.name(trade.proposer.seat);
  const counter = button({
    label: ledger.t('ui.action.counter'),
    isOff: !canCounter,
    press: () =>
      canCounter ? controls.openTrade(trade) : controls.explain(ledger.t('ui.trade.none_left')),
  });
  return {
    body: html`<p class="est-title">
        <bdi
          >${ledger.t(trade.is_counter ? 'ui.trade.countered' : 'ui.trade.offered', { name })}</bdi
        >
      </p>
      ${offerSummary(ledger, trade)}`,
    // Nothing is primary, so that a key which is pressed out of habit gives nothing away.
    answers: [
      actionButton(controls, 'accept', trade.accept),
      counter,
      moveButton(controls, 'decline', 'decline'),
    ],
    hidesTrade: true,
  };
}

function receiving(controls: Controls, received: ReceivedView): Decision {
  const { ledger } = controls;
  const row = (space: number) => {
    const lift = at(ledger.view.deeds, space)?.lift;
    return html`<li class="est-holding">
      ${swatch(ledger, space)}<b>${ledger.spaceName(space)}</b>
      ${lift ? actionButton(controls, 'lift', lift, { space }) : nothing}
    </li>`;
  };
  return {
    body: html`<p class="est-note">${ledger.t('ui.received')}</p>
      <ul>
        ${received.deeds.map(row)}
      </ul>`,
    answers: [actionButton(controls, 'keep', received.keep, { isPrimary: true })],
  };
}

function owing(controls: Controls, debt: DebtView): Decision {
  const { ledger } = controls;
  const { t, narrator } = ledger;
  const creditors = ledger.list(debt.creditors.map((seat) => narrator.name(seat))) || t('ui.bank');
  const sums = {
    creditors,
    amount: ledger.money(debt.amount),
    shortfall: ledger.money(debt.shortfall),
    raisable: ledger.money(debt.raisable),
  };
  const canPay = debt.bankrupt.refusal !== null;
  const hopeless = debt.raisable > 0 ? 'ui.debt.cannot_pay' : 'ui.debt.nothing_left';
  const raise = button({
    label: t('ui.action.raise'),
    isPrimary: true,
    press: () => controls.openHoldings(),
  });
  return {
    body: html`<p class="est-title"><bdi>${t('ui.debt.title', sums)}</bdi></p>
      <p class="est-note">${t(canPay ? 'ui.debt.can_pay' : hopeless, sums)}</p>`,
    answers: [canPay ? raise : moveButton(controls, 'bankrupt', debt.bankrupt.move)],
  };
}

function enteringDice(controls: Controls, jottings: Jottings): Decision {
  const { t } = controls.ledger;
  const enter = (face: number) => {
    const { firstDie } = jottings;
    jottings.firstDie = firstDie === null ? face : null;
    jottings.changed();
    if (firstDie !== null) controls.play(`${firstDie}-${face}`);
  };
  const which = jottings.firstDie === null ? 'first' : 'second';
  const face = (die: number) =>
    html`<button
      type="button"
      class="button est-face-button"
      aria-label=${t(`ui.real_dice.${which}.is`, { die })}
      @click=${() => enter(die)}
    >
      ${dieFace(die)}
    </button>`;
  return {
    body: html`<p class="est-title">
      ${t(`ui.real_dice.${which}`, { die: jottings.firstDie ?? 0 })}
    </p>`,
    answers: DIE_FACES.map(face),
  };
}

/** Null while there is nothing for a person to decide or to follow. */
export function decision(
  controls: Controls,
  jottings: Jottings,
  isDiceByHand: boolean,
): Decision | null {
  const { view, narrator } = controls.ledger;
  const { kind, seat, jail, buy, auction, trade, received, debt } = view.pending;
  if (isDiceByHand) return enteringDice(controls, jottings);
  if (auction) return bidding(controls, auction, jottings);
  if (seat === null || !narrator.isHere(seat)) return null;
  if (trade) return answering(controls, trade);
  if (buy) return buying(controls, buy);
  if (received) return receiving(controls, received);
  if (debt) return owing(controls, debt);
  if (!jail) return { answers: [moveButton(controls, kind, kind, true)] };
  const card = jail.use_card.refusal ? nothing : actionButton(controls, 'use_card', jail.use_card);
  return {
    answers: [
      moveButton(controls, 'roll', 'roll', true),
      actionButton(controls, 'pay_fine', jail.pay_fine),
      card,
    ],
  };
}
