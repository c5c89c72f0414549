import type { Narrator, Position } from '@plyboard/kit';
import type { TradeView, View } from '@plyboard/types/estates';
import { at } from './at';
import { Ledger } from './words';

/** What the person is asked, for the status line. */
export function prompt({ view }: Position<View>, narrator: Narrator): string {
  const ledger = new Ledger(view, narrator);
  const { kind, seat, buy, auction, trade, debt } = view.pending;
  const space = (buy ?? auction)?.space;
  return ledger.t(`ui.prompt.${kind}`, {
    name: space === undefined ? '' : ledger.spaceName(space),
    proposer: trade ? narrator.name(trade.proposer.seat) : '',
    sum: ledger.money(buy?.buy.amount ?? debt?.shortfall ?? 0),
    tries: seat === null ? 0 : at(view.seats, seat).tries_left,
  });
}

function spokenTrade(ledger: Ledger, { proposer, partner }: TradeView): string[] {
  return [partner, proposer].map((party) =>
    ledger.t('ui.spoken.side', {
      name: ledger.narrator.name(party.seat),
      things: ledger.assets((party === partner ? proposer : partner).gives),
      effects: ledger.list(ledger.effects(party).map(({ text }) => text)),
    }),
  );
}

/** The figures that a sighted person reads off the desk. */
export function spokenChoices({ view }: Position<View>, narrator: Narrator): string {
  const ledger = new Ledger(view, narrator);
  const { t } = ledger;
  const { seat, jail, buy, auction, trade, received, debt } = view.pending;
  if (seat === null) return '';
  const sentences = [t('ui.spoken.cash', { cash: ledger.money(at(view.seats, seat).cash) })];
  if (jail) sentences.push(t('ui.spoken.fine', { sum: ledger.money(jail.pay_fine.amount) }));
  if (buy?.completes_group) sentences.push(t('ui.buy.completes'));
  if (auction) sentences.push(t('ui.spoken.bid', { sum: ledger.money(auction.min_bid) }));
  if (trade) sentences.push(...spokenTrade(ledger, trade));
  if (received) sentences.push(t('ui.spoken.keep', { sum: ledger.money(received.keep.amount) }));
  if (debt) sentences.push(t('ui.spoken.raisable', { sum: ledger.money(debt.raisable) }));
  return sentences.join(' ');
}
