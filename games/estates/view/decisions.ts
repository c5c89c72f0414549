// The panel's form for each decision: its details, and the buttons that answer it.

import { confirmButton, DIE_FACES, dieFace, numberField } from '@plyboard/kit';
import type {
  AuctionView,
  BuyView,
  DebtView,
  ReceivedView,
  TradeView,
} from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import { at } from './at';
import { actionButton, button, MAX_TYPED_SUM, moveButton, type BoardControls } from './controls';
import { deedCard, deedHeading, seatToken, swatch } from './deed-card';
import { offerSummary } from './trade-summary';

const BID_STRIDE = 10;

export interface Decision {
  /** It replaces the dice and the recent events. */
  body?: TemplateResult;
  answers: unknown[];
  /** True while an offer is being answered, which needs the space of the Trade button. */
  hidesTrade?: boolean;
}

/** Values that a player has entered and not yet played. */
export interface PendingInput {
  bid: number | null;
  firstDie: number | null;
  changed(): void;
}

function buyDecision(controls: BoardControls, buy: BuyView): Decision {
  const { presenter } = controls;
  const { family } = at(presenter.view.town.spaces, buy.space);
  const held = family.filter(
    (space) => at(presenter.view.deeds, space)?.owner === presenter.view.pending.seat,
  );
  const note = presenter.toDecider(buy.completes_group ? 'ui.buy.completes' : 'ui.buy.held', {
    held: held.length,
    all: family.length,
  });
  return {
    body: html`${deedCard(presenter, buy.space)}
      <p class="est-note">${note}</p>`,
    answers: [
      actionButton(controls, 'buy', buy.buy, { isPrimary: true }),
      moveButton(controls, buy.is_auctioned ? 'auction' : 'leave', 'decline'),
    ],
  };
}

function auctionDecision(
  controls: BoardControls,
  auction: AuctionView,
  input: PendingInput,
): Decision {
  const { presenter, actor } = controls;
  const { t, view, narrator } = presenter;
  const { space, high_bid: high, high_bidder: leader, min_bid: min, max_bid: max } = auction;
  const suggested = Math.max(min, Math.min(max, (Math.floor(high / BID_STRIDE) + 1) * BID_STRIDE));
  const bid = input.bid ?? suggested;
  const setBid = (sum: number) => {
    input.bid = Math.min(Math.max(Math.floor(sum), 0), MAX_TYPED_SUM);
    input.changed();
  };
  const bidder = (_: unknown, seat: number) => {
    const kind = `${auction.bidders.includes(seat) ? '' : 'out'} ${seat === view.pending.seat ? 'asked' : ''}`;
    return at(view.seats, seat).bankrupt
      ? nothing
      : html`<span class=${kind}>${seatToken(presenter, seat)}</span>`;
  };
  const highBidText =
    leader === null
      ? t('ui.auction.no_bid')
      : t('ui.auction.high', { sum: presenter.money(high), name: narrator.name(leader) });
  const submit = (event: Event) => {
    event.preventDefault();
    controls.play(`bid:${input.bid ?? suggested}`);
  };
  const range = { min, max: Math.max(min, max), stride: BID_STRIDE };
  const label = presenter.addressed('ui.auction.bid', narrator.you ?? view.pending.seat);
  const form = html`<form novalidate @submit=${submit}>
    ${numberField(label, bid, range, setBid, t)}
  </form>`;
  const price = presenter.money(at(view.town.spaces, space).price);
  const offer = { move: `bid:${bid}`, amount: bid, refusal: max < min ? 'not_enough_cash' : null };
  return {
    body: html`<div class="est-deed">${deedHeading(presenter, space)}</div>
      <div class="est-auction">
        <p>
          <span>${t('ui.auction.listed', { price })}</span><b><bdi>${highBidText}</bdi></b>
        </p>
        <div aria-hidden="true">${view.seats.map(bidder)}</div>
      </div>
      <div class=${actor === null ? 'est-hidden' : ''} ?inert=${actor === null}>${form}</div>`,
    answers:
      actor === null
        ? []
        : [
            actionButton(controls, 'bid', offer, { isPrimary: true }),
            moveButton(controls, 'pass', 'pass'),
          ],
  };
}

function tradeDecision(controls: BoardControls, trade: TradeView): Decision {
  const { presenter } = controls;
  const canCounter = presenter.view.pending.partners.length > 0;
  const name = presenter.narrator.name(trade.proposer.seat);
  const counter = button({
    label: presenter.t('ui.action.counter'),
    isDisabled: !canCounter,
    press: () =>
      canCounter ? controls.openTrade(trade) : controls.explain(presenter.t('ui.trade.none_left')),
  });
  return {
    body: html`<p class="est-title">
        <bdi
          >${presenter.t(trade.is_counter ? 'ui.trade.countered' : 'ui.trade.offered', { name })}</bdi
        >
      </p>
      ${offerSummary(presenter, trade)}`,
    // Nothing is primary, so that pressing Enter out of habit does not accept a trade.
    answers: [
      actionButton(controls, 'accept', trade.accept),
      counter,
      moveButton(controls, 'decline', 'decline'),
    ],
    hidesTrade: true,
  };
}

function receivedDecision(controls: BoardControls, received: ReceivedView): Decision {
  const { presenter } = controls;
  const row = (space: number) => {
    const lift = at(presenter.view.deeds, space)?.lift;
    return html`<li class="est-holding">
      ${swatch(presenter, space)}<b>${presenter.spaceName(space)}</b>
      ${lift ? actionButton(controls, 'lift', lift, { space }) : nothing}
    </li>`;
  };
  return {
    body: html`<p class="est-note">${presenter.toDecider('ui.received')}</p>
      <ul>
        ${received.deeds.map(row)}
      </ul>`,
    answers: [actionButton(controls, 'keep', received.keep, { isPrimary: true })],
  };
}

function debtDecision(controls: BoardControls, debt: DebtView): Decision {
  const { presenter } = controls;
  const { t, narrator } = presenter;
  const creditors =
    presenter.list(debt.creditors.map((seat) => narrator.name(seat))) || t('ui.bank');
  const sums = {
    creditors,
    amount: presenter.money(debt.amount),
    shortfall: presenter.money(debt.shortfall),
    raisable: presenter.money(debt.raisable),
  };
  const canPay = debt.bankrupt.refusal !== null;
  const cannotPayKey = debt.raisable > 0 ? 'ui.debt.cannot_pay' : 'ui.debt.nothing_left';
  const raise = button({
    label: t('ui.action.raise'),
    isPrimary: true,
    press: () => controls.openHoldings(),
  });
  const bankrupt = confirmButton(t, {
    question: t('ui.action.bankrupt.question'),
    button: (ask) =>
      button({ label: t('ui.action.bankrupt'), isDisabled: controls.actor === null, press: ask }),
    act: () => controls.play(debt.bankrupt.move),
  });
  return {
    body: html`<p class="est-title"><bdi>${presenter.toDecider('ui.debt.title', sums)}</bdi></p>
      <p class="est-note">
        ${presenter.toDecider(canPay ? 'ui.debt.can_pay' : cannotPayKey, sums)}
      </p>`,
    answers: [canPay ? raise : bankrupt],
  };
}

function realDiceEntry(controls: BoardControls, input: PendingInput): Decision {
  const { t } = controls.presenter;
  const enter = (face: number) => {
    const { firstDie } = input;
    input.firstDie = firstDie === null ? face : null;
    input.changed();
    if (firstDie !== null) controls.play(`${firstDie}-${face}`);
  };
  const which = input.firstDie === null ? 'first' : 'second';
  const face = (die: number) =>
    html`<button
      type="button"
      class="button est-face-button"
      aria-label=${t(`ui.real_dice.${which}.is`, { die })}
      @click=${() => enter(die)}
    >
      ${dieFace(die)}
    </button>`;
  const change = button({
    label: t('ui.real_dice.change'),
    press: () => {
      input.firstDie = null;
      input.changed();
    },
  });
  return {
    body: html`<p class="est-title">${t(`ui.real_dice.${which}`, { die: input.firstDie ?? 0 })}</p>
      ${input.firstDie === null ? nothing : change}`,
    answers: DIE_FACES.map(face),
  };
}

/** The form for the pending decision, or null if a player here has nothing to decide or watch. */
export function decision(
  controls: BoardControls,
  input: PendingInput,
  isDiceByHand: boolean,
): Decision | null {
  const { view, narrator } = controls.presenter;
  const { kind, seat, jail, buy, auction, trade, received, debt } = view.pending;
  if (isDiceByHand) return realDiceEntry(controls, input);
  if (auction) return auctionDecision(controls, auction, input);
  if (seat === null || !narrator.isHere(seat)) return null;
  if (trade) return tradeDecision(controls, trade);
  if (buy) return buyDecision(controls, buy);
  if (received) return receivedDecision(controls, received);
  if (debt) return debtDecision(controls, debt);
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
