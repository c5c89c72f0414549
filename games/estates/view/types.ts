// The town, the view and the events of ../town.hpp, ../view.hpp and ../events.hpp.

import type { Seat } from '@plyboard/kit';

export const HOTEL = 5;

/** A typed sum is cut to this, so that the engine refuses it as a sum and not as bad notation. */
export const MOST_TYPED = 999_999;

export interface Group {
  name: string;
  colour: string;
  pattern: string;
  streets: number[];
}

export interface Space {
  kind:
    'start' | 'jail' | 'rest' | 'go_to_jail' | 'street' | 'station' | 'utility' | 'tax' | 'card';
  name: string;
  art: string;
  group: number | null;
  price: number;
  rent: number[];
  group_rent: number;
  house_cost: number;
  mortgage: number;
  tax: number;
  /** The deeds that count together with this one, itself among them. */
  family: number[];
}

export interface Town {
  name: string;
  money: string;
  release_name: string;
  salary: number;
  fine: number;
  groups: Group[];
  spaces: Space[];
  decks: { name: string; art: string }[];
}

export interface Action {
  move: string;
  amount: number;
  refusal: string | null;
}

export interface Deed {
  space: number;
  owner: Seat | null;
  buildings: number;
  mortgaged: boolean;
  in_complete_group: boolean;
  rent: number;
  build: Action | null;
  sell: Action | null;
  sell_all: Action | null;
  mortgage: Action | null;
  lift: Action | null;
}

export interface Assets {
  deeds: number[];
  cash: number;
  releases: number[];
}

export interface Holder {
  cash: number;
  space: number;
  jailed: boolean;
  tries_left: number;
  deeds: number[];
  releases: number[];
  bankrupt: boolean;
  net_worth: number;
  tradable: Assets;
}

export interface Auction {
  space: number;
  high_bid: number;
  high_bidder: Seat | null;
  bidders: Seat[];
  min_bid: number;
  max_bid: number;
}

export interface Party {
  seat: Seat;
  gives: Assets;
  fees: number;
  gain: number;
  completes: number[];
  breaks: number[];
}

export interface Trade {
  id: number;
  is_counter: boolean;
  proposer: Party;
  partner: Party;
  accept: Action;
}

export interface Debt {
  amount: number;
  creditors: Seat[];
  shortfall: number;
  raisable: number;
  bankrupt: Action;
}

export interface Pending {
  kind:
    | ('roll' | 'jail' | 'buy' | 'auction' | 'trade' | 'received' | 'debt' | 'end')
    | ('deal' | 'dice' | 'card' | 'over');
  seat: Seat | null;
  partners: Seat[];
  jail: { pay_fine: Action; use_card: Action } | null;
  buy: { space: number; buy: Action; completes_group: boolean; is_auctioned: boolean } | null;
  auction: Auction | null;
  trade: Trade | null;
  received: { deeds: number[]; keep: Action } | null;
  debt: Debt | null;
}

export interface View {
  town: Town;
  seats: Holder[];
  /** By space. */
  deeds: (Deed | null)[];
  houses: number | null;
  hotels: number | null;
  pot: number | null;
  round: number;
  round_limit: number | null;
  mover: Seat;
  dice: [number, number] | null;
  card: { deck: number; text: string } | null;
  pending: Pending;
}

/** Events of one shape have many types, so the table tells them apart by their members. */
export type Event = { type: string } & (
  | { seat: Seat; first: number; second: number }
  | { seat: Seat; space: number; path: number[] }
  | { seat: Seat; deck: number; text: string }
  | { from_seat: Seat | null; to_seat: Seat | null; amount: number }
  | { seat: Seat; space: number; buildings: number }
  | { round: number; net_worths: number[] }
  | { seat: Seat }
);

/** An item that the engine has named by its index, and that is therefore there. */
export function at<Item>(items: readonly Item[], index: number): Item {
  const item = items[index];
  if (item === undefined) throw new RangeError(`The view has nothing at ${index}.`);
  return item;
}
