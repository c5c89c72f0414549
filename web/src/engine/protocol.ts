// The engine's JSON. Its types are generated from the C++ declarations, and this file adds only a
// game's own view and events to them, and a few ways to read them.

import type * as generated from '@plyboard/types/engine';
import type {
  Entry,
  GameInfo,
  MatchSetup,
  Options,
  Participant,
  Result,
  TimeControl,
} from '@plyboard/types/engine';

export type * from '@plyboard/types/engine';

export type Seat = number;
export type OptionValue = Options[string];

export interface GameEvent {
  type: string;
}

export type Position<View = unknown> = generated.Position & { view: View };
export type Step<Event = GameEvent> = Entry & { events: Event[] };

/** Outlooks and standings run from 0 to this. */
export const WON_OUTLOOK = 1000;

/** A bot's level, or 0 for a person. */
export function levelOf({ player }: Participant): number {
  return Number(player.split(':')[1] ?? 0);
}

export function peopleOf({ seats }: Pick<MatchSetup, 'seats'>): Seat[] {
  return seats.flatMap((player, seat) => (levelOf(player) ? [] : [seat]));
}

/** The options that differ from the game's defaults. */
export function changedOptions({ options: specs }: GameInfo, options: Options) {
  const usual = new Map(specs.map((spec) => [spec.key, spec.default]));
  return Object.entries(options).filter(([key, value]) => value !== usual.get(key));
}

/** The options that differ from the defaults, as the engine reads them. Undefined if one is a document. */
export function optionsText(info: GameInfo, options: Options): string | undefined {
  const pairs = changedOptions(info, options).map(([key, value]) =>
    typeof value === 'object' ? undefined : `${key}=${String(value)}`,
  );
  return pairs.includes(undefined) ? undefined : pairs.join(',');
}

/** Adds the defaults that the engine leaves out of a match's or a preset's options. */
export function withDefaults({ options: specs }: GameInfo, options: Options): Options {
  return { ...Object.fromEntries(specs.map((spec) => [spec.key, spec.default])), ...options };
}

/** A clock as the engine reads one: "5+3" with an increment, or "5d3" with a delay. */
export function clockName({ start_ms, increment_ms, delay_ms }: TimeControl): string {
  return `${start_ms / 60_000}${delay_ms ? `d${delay_ms / 1000}` : `+${increment_ms / 1000}`}`;
}

/** None, one for all seats, or one for each. */
export function clocksOf({ clock, clocks }: Pick<MatchSetup, 'clock' | 'clocks'>): TimeControl[] {
  return clocks ?? (clock ? [clock] : []);
}

/** The formats whose files hold a whole game, and not just a position. */
export function gameFormats({ formats, one_line_formats: positions = [] }: GameInfo): string[] {
  return formats.filter((format) => !positions.includes(format));
}

/** The options that a game picks at random unless they are given, such as a shuffled start. */
export function randomOptions({ options }: GameInfo) {
  return options.flatMap((spec) => (spec.type === 'number' && spec.random_with ? [spec] : []));
}

export function isTakeBack({ move }: Entry): boolean {
  return move.startsWith('take-back-to:');
}

/** The seats that the game is waiting for. */
export function seatsToAct({ turn }: Position): Seat[] {
  return Array.isArray(turn) ? turn : [];
}

/** The seat or the team that is alone in first place. Empty after a draw, or if nobody is first. */
export function winnersOf(result: Result): Seat[] {
  const first = result.ranks.indexOf(1);
  return result.team ?? (first < 0 || isDraw(result) ? [] : [first]);
}

/** The seat that stands for the winners: `preferred` if it is one of them, or else the first. */
export function winnerOf(result: Result, preferred: Seat | null = null): Seat | null {
  const winners = winnersOf(result);
  return winners.find((seat) => seat === preferred) ?? winners[0] ?? null;
}

/** True if rivals share first place. */
export function isDraw({ ranks, team }: Result): boolean {
  return !team && ranks.indexOf(1) !== ranks.lastIndexOf(1);
}

export function partnersOf({ teams }: Pick<MatchSetup, 'teams'>, seat: Seat): Seat[] {
  return teams?.find((team) => team.includes(seat))?.filter((one) => one !== seat) ?? [];
}

/** True if the game was called off, so that nobody has a place. */
export function isAborted({ ranks }: Result): boolean {
  return ranks.includes(0);
}
