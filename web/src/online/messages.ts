// The JSON of the server, as docs/protocol.md describes it.

import type {
  EarlierSeed,
  Entry,
  ErrorInfo,
  MatchRecord,
  Options,
  Participant,
  Seat,
  SeriesScore,
  TimeControl,
} from '../engine/protocol';

export const OFFER_KINDS = ['draw', 'take_back', 'rematch'] as const;
export type OfferKind = (typeof OFFER_KINDS)[number];

export const PHRASES = [
  'hello',
  'good_luck',
  'nice_move',
  'oops',
  'thanks',
  'good_game',
  'one_more',
  'bye',
] as const;

export type Phase = 'waiting' | 'playing' | 'over' | 'expired';
export type TableClock = TimeControl | { turn_ms: number };

export interface NewTable {
  game: string;
  options?: Options | string | undefined;
  seats?: Participant[];
  clock?: TableClock | undefined;
  public?: boolean;
  chat?: boolean;
}

/** A seat, and whoever has it. Times are on the server's clock. */
export interface TableSeat extends Participant {
  taken: boolean;
  /** For the person who had it in the round before. */
  kept?: boolean;
  present?: boolean;
  covered?: boolean;
  cover_at?: number;
  claim_at?: number;
}

export interface TableMessage {
  type: 'table';
  phase: Phase;
  access: 'private' | 'public' | 'quick';
  code: string;
  chat: 'free' | 'phrases' | 'off';
  anyone_fills: boolean;
  offers: Partial<Record<OfferKind, { by: Seat; agreed: Seat[] }>>;
  seats: TableSeat[];
  made_up_names?: boolean;
  /** Only players are told. */
  watchers?: number;
  earlier: SeriesScore;
  turn_ms?: number;
  /** The day on which the game began. */
  date?: string;
  /** No seed is shown before the end. */
  dice?: { commitment: string; entropy?: string; seed?: string; earlier?: EarlierSeed[] };
  /** Names the latest restore of the server's database that put this table back in time. */
  restored?: string;
  /** The id of the rematch. */
  next?: string;
}

export interface TableRecord extends MatchRecord {
  table: TableMessage;
  turn: Seat[];
}

export interface ListedTable {
  id: string;
  game: string;
  phase: Phase;
  seats: TableSeat[];
  made_up_names?: boolean;
  clock?: TimeControl;
  turn_ms?: number;
}

export interface Times {
  seq: number;
  now: number;
  /** Since the latest entry. */
  waited_ms: number;
}

export interface EntryMessage extends Entry {
  type: 'entry';
  seq: number;
  id?: string;
  /** The server made it, for a seat that took too long. */
  default?: boolean;
}

export interface ChatLine {
  type: 'chat';
  number: number;
  seat: Seat;
  text?: string;
  phrase?: string;
}

export interface Joined extends Times {
  type: 'joined';
  seat: Seat | null;
  host: boolean;
  restored?: string;
}

export interface ErrorMessage extends ErrorInfo {
  type: 'error';
  id?: string;
}

export type ServerMessage =
  Joined | EntryMessage | TableMessage | ChatLine | ErrorMessage | (Times & { type: 'pong' });

export interface MoveRequest {
  type: 'move';
  seq: number;
  move: string;
  id: string;
  ms?: number;
}

export interface JoinRequest {
  type: 'join';
  since: number;
  watch: boolean;
  token: string | undefined;
  name: string;
  entropy: string | undefined;
  seat: Seat | undefined;
}

export type ClientMessage =
  | JoinRequest
  | MoveRequest
  | { type: 'ping' | 'fill' }
  | { type: 'offer' | 'decline'; kind: OfferKind }
  | { type: 'chat'; text?: string; phrase?: string }
  | { type: 'switch_chat'; on: boolean }
  | { type: 'claim' | 'cover' | 'stand'; seat: Seat };
