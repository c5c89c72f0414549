// Turns sums, spaces, offers and the log into text.

import { joinSentences, type MoveRow, type Narrator, type Seat, type Step } from '@plyboard/kit';
import type {
  ActionView,
  Assets,
  CardDrawn,
  Event,
  PartyView,
  Town,
  View,
} from '@plyboard/types/estates';
import { at } from './at';
import { withSigns } from './signed-sums';

function translated(town: Town, { texts }: Narrator): Town {
  const named = <Thing extends { name: string }>(thing: Thing) => ({
    ...thing,
    name: texts.term(thing.name),
  });
  return {
    ...named(town),
    release_name: texts.term(town.release_name),
    groups: town.groups.map(named),
    spaces: town.spaces.map(named),
    decks: town.decks.map(named),
  };
}

export function moneyText({ town }: View, { t }: Narrator, amount: number): string {
  return t('ui.money', { sign: town.money, amount });
}

/** A card's text in the page's language, with the town's sign before each sum. */
export function cardText(card: CardDrawn, { t, texts }: Narrator): string {
  return withSigns(texts.term(card.text), card, (amount) =>
    texts.figure(t('ui.money', { sign: card.money, amount })),
  );
}

/**
 * A view with its town translated, and the texts that describe it. Every part of the board uses
 * one.
 */
export class Presenter {
  readonly t: Narrator['t'];
  readonly view: View;

  constructor(
    view: View,
    readonly narrator: Narrator,
  ) {
    this.t = narrator.t;
    this.view = { ...view, town: translated(view.town, narrator) };
  }

  money(amount: number): string {
    return moneyText(this.view, this.narrator, amount);
  }

  /** A text about a seat: `key` names it, and `key.you` is for the only person at this screen. */
  addressed(key: string, seat: Seat | null, values: Parameters<Narrator['t']>[1] = {}): string {
    if (seat === null || seat === this.narrator.you) return this.t(`${key}.you`, values);
    return this.t(key, { ...values, name: this.narrator.name(seat) });
  }

  /** A text about the seat that has to decide. */
  toDecider(key: string, values?: Parameters<Narrator['t']>[1]): string {
    return this.addressed(key, this.view.pending.seat, values);
  }

  canBuild(seat: Seat | null): boolean {
    return this.view.deeds.some((deed) => deed?.owner === seat && deed.build?.refusal === null);
  }

  spaceName(space: number): string {
    return at(this.view.town.spaces, space).name;
  }

  list(items: string[]): string {
    return this.narrator.texts.conjoin(items);
  }

  releaseName(deck: number): string {
    const { release_name: name, decks } = this.view.town;
    return this.t('ui.release', { name, deck: at(decks, deck).name });
  }

  assets({ deeds, cash, releases }: Assets): string {
    return this.list([
      ...deeds.map((space) => this.spaceName(space)),
      ...releases.map((deck) => this.releaseName(deck)),
      ...(cash > 0 ? [this.money(cash)] : []),
    ]);
  }

  /** The reason why an action is refused, or an empty string if it is allowed. */
  refusal({ refusal }: ActionView, space?: number): string {
    const name = space === undefined ? '' : this.spaceName(space);
    return refusal ? this.narrator.texts.refusal({ code: refusal, values: { name } }) : '';
  }

  /** A deed's rent, or that it is mortgaged. */
  rentState(space: number): string {
    const deed = at(this.view.deeds, space);
    if (!deed) return '';
    if (deed.mortgaged) return this.t('ui.mortgaged');
    const isUtility = at(this.view.town.spaces, space).kind === 'utility';
    const rent = isUtility ? this.t('ui.times_roll', { times: deed.rent }) : this.money(deed.rent);
    return this.t('ui.rent_of', { rent });
  }

  /** A sentence that says what a space does, or who owns it. */
  about(index: number): string {
    const { town, deeds, pot } = this.view;
    const { kind, price, tax } = at(town.spaces, index);
    const deed = at(deeds, index);
    if (deed?.owner === null) return this.t('ui.for_sale', { price: this.money(price) });
    if (deed)
      return this.t('ui.owned', {
        name: this.narrator.name(deed.owner),
        state: this.rentState(index),
        count: deed.buildings,
      });
    if (kind === 'rest' && pot !== null) return this.t('ui.about.pot', { pot: this.money(pot) });
    const sums = {
      salary: this.money(town.salary),
      fine: this.money(town.fine),
      tax: this.money(tax),
    };
    return this.t(`ui.about.${kind}`, sums);
  }

  /** A space's label for a screen reader. */
  spaceLabel(index: number): string {
    const { town, seats } = this.view;
    const { name, group } = at(town.spaces, index);
    const here = seats.flatMap(({ space, bankrupt }, seat) =>
      space === index && !bankrupt ? [this.narrator.name(seat)] : [],
    );
    const title =
      group === null ? name : this.t('ui.in_group', { name, group: at(town.groups, group).name });
    const visitors = here.length > 0 ? this.t('ui.here', { names: this.list(here) }) : '';
    return this.t('ui.space', { title, about: this.about(index), visitors });
  }

  /** A trade's effects on one side: the value gained, the groups completed or broken, and fees. */
  effects({ gain, fees, completes, breaks }: PartyView): { text: string; isGood: boolean }[] {
    const group = (index: number) => ({ group: at(this.view.town.groups, index).name });
    const balance = ['loses', 'even', 'gains'][Math.sign(gain) + 1] ?? '';
    return [
      {
        text: this.t(`ui.trade.${balance}`, { sum: this.money(Math.abs(gain)) }),
        isGood: gain >= 0,
      },
      ...completes.map((index) => ({
        text: this.t('ui.trade.completes', group(index)),
        isGood: true,
      })),
      ...breaks.map((index) => ({ text: this.t('ui.trade.breaks', group(index)), isGood: false })),
      ...(fees > 0
        ? [{ text: this.t('ui.trade.fees', { sum: this.money(fees) }), isGood: false }]
        : []),
    ];
  }
}

export interface LogLine {
  seat: Seat | null;
  text: string;
  /** The card that the line is about, which the board shows in place of the text. */
  card?: CardDrawn;
}

/** The board already shows these events, so the log leaves them out. */
const UNLOGGED = ['turn_started', 'for_sale'];

export function logLines(events: readonly Event[], narrator: Narrator): LogLine[] {
  return events.flatMap((event): LogLine[] => {
    if ('deck' in event) {
      const signed = { ...event, text: cardText(event, narrator) };
      return [{ seat: event.seat, text: narrator.event(signed), card: event }];
    }
    const text = UNLOGGED.includes(event.type) ? '' : narrator.event(event);
    if (!text) return [];
    if ('from_seat' in event) return [{ seat: event.from_seat ?? event.to_seat, text }];
    return [{ seat: 'seat' in event ? event.seat : null, text }];
  });
}

export function moveRow({ events }: Step<Event>, narrator: Narrator): MoveRow | null {
  const lines = logLines(events, narrator);
  const seat = lines[0]?.seat ?? null;
  if (seat === null) return null;
  return { seat, text: joinSentences(lines.map(({ text }) => text)), isSentence: true };
}
