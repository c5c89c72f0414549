import {
  isAborted,
  isDraw,
  levelOf,
  partnersOf,
  peopleOf,
  winnerOf,
  type GameEvent,
  type MatchSetup,
  type Opponent,
  type Result,
  type Seat,
} from '../engine/protocol';
import type { Texts, Values } from './texts';

/** A longer name would make a sentence hard to read. */
const MAX_NAME_IN_SENTENCE = 32;

/** Puts one match into words: who is who, what happened and how it ended. */
export class Narrator {
  readonly t: Texts['t'];

  constructor(
    readonly texts: Texts,
    readonly setup: MatchSetup,
    /** The seats of the people at this screen. */
    private readonly own: readonly Seat[] = peopleOf(setup),
    /** The seats whose view is taken. It differs from `own` if one person moves for every side. */
    private readonly viewers = own,
  ) {
    this.t = texts.t;
  }

  /** The seat that may be called "you": that of the only person here, if there is just one. */
  get you(): Seat | null {
    return this.viewers.length === 1 ? (this.viewers[0] ?? null) : null;
  }

  isHere(seat: Seat): boolean {
    return this.own.includes(seat);
  }

  /** As `isHere`, but an analysis keeps the seats of its game. */
  isViewer(seat: Seat): boolean {
    return this.viewers.includes(seat);
  }

  /** True if a person plays the seat, at this screen or online. */
  isPerson(seat: Seat): boolean {
    const player = this.setup.seats[seat];
    return player !== undefined && levelOf(player) === 0;
  }

  /** The code of a seat's mark or colour. */
  seatCode(seat: Seat): string {
    return this.setup.seat_names[seat] ?? '';
  }

  /** The id of the character that plays the seat, or undefined for a person. */
  character(seat: Seat): string | undefined {
    return this.opponent(seat)?.character;
  }

  /** The player's own name, or else the character's, or else that of the seat's mark or colour. */
  fullName(seat: Seat): string {
    const character = this.character(seat);
    const key = character ? `character.${character}` : `seat.${this.seatCode(seat)}`;
    return this.setup.seats[seat]?.name ?? this.t(key);
  }

  /** The name to use in a sentence. The seat's mark or colour replaces a very long one. */
  name(seat: Seat): string {
    const name = this.fullName(seat);
    return name.length > MAX_NAME_IN_SENTENCE ? this.t(`seat.${this.seatCode(seat)}`) : name;
  }

  /** True for the only person here, if they have no name. */
  isUnnamedYou(seat: Seat): boolean {
    return seat === this.you && !this.setup.seats[seat]?.name;
  }

  /** The name to use in a list or a score, where a person without one is "You". */
  listedName(seat: Seat): string {
    return this.isUnnamedYou(seat) ? this.t('ui.you') : this.name(seat);
  }

  /** Several names for a sentence: "Red and Yellow". */
  names(seats: readonly Seat[]): string {
    return this.texts.conjoin(seats.map((seat) => this.name(seat)));
  }

  /** Says who has a head start, and how much. It is empty in a game without odds. */
  odds(): string {
    const { odds } = this.setup;
    if (!odds) return '';
    const values = { names: this.names(odds.seats), step: this.t(`option.odds.${odds.step}`) };
    return this.t('ui.odds.given', values);
  }

  /** Names a seat's partners. It is empty in a game without teams. */
  partners(seat: Seat): string {
    const partners = partnersOf(this.setup, seat);
    return partners.length > 0 ? this.t('ui.partner', { names: this.names(partners) }) : '';
  }

  /** "You", "Your partner", "Person", or the level of a bot. */
  role(seat: Seat): string {
    if (partnersOf(this.setup, seat).some((one) => one === this.you))
      return this.t('ui.your_partner');
    const player = this.setup.seats[seat];
    const level = player ? levelOf(player) : 0;
    if (level) return this.strength({ level, rating: this.opponent(seat)?.rating });
    return this.t(seat === this.you ? 'ui.you' : 'ui.person');
  }

  /** The name of a level, with its rating if it has one. */
  strength({ level, rating }: Pick<Opponent, 'level' | 'rating'>): string {
    const name = this.levelName(level);
    return rating ? this.t('ui.opponents.rated', { level: name, rating }) : name;
  }

  levelName(level: number): string {
    return this.t(`level.${this.setup.level_names[level - 1] ?? ''}`);
  }

  /** An event as a sentence, or an empty string if it has no text. */
  event(event: GameEvent): string {
    const key = `event.${event.type}`;
    return this.texts.has(key) ? this.t(key, this.valuesOf(event)) : '';
  }

  /** The values of an event or a phrase, with seats by their names and words in this language. */
  valuesOf(source: object): Values {
    const values: Values = {};
    for (const [name, value] of Object.entries(source) as [string, unknown][]) {
      const isSeat = name === 'seat' || name.endsWith('_seat');
      if (typeof value === 'number') values[name] = isSeat ? this.name(value) : value;
      if (typeof value === 'string')
        values[name] = name.endsWith('_word') ? this.t(`word.${value}`) : this.texts.term(value);
    }
    return values;
  }

  /** Says whose turn it is, given the seats that must act. */
  turn(seats: readonly Seat[]): string {
    const [seat] = seats;
    if (seat === undefined) return this.t('ui.status.chance');
    if (seats.some((one) => one === this.you)) return this.t('ui.status.your_turn');
    return this.t('ui.status.turn', { name: this.name(seat) });
  }

  outcome(result: Result): string {
    const winner = winnerOf(result, this.you);
    if (isAborted(result)) return this.t('ui.result.aborted');
    if (winner === null) return this.t(isDraw(result) ? 'ui.result.draw' : 'ui.result.no_winner');
    if (result.team) {
      const isOwn = winner === this.you;
      const names = this.names(isOwn ? partnersOf(this.setup, winner) : result.team);
      return this.t(isOwn ? 'ui.result.your_team_wins' : 'ui.result.team_wins', { names });
    }
    if (winner === this.you) return this.t('ui.result.you_win');
    return this.t('ui.result.wins', { name: this.name(winner) });
  }

  reason(result: Result): string {
    return this.t(`result.${result.reason}`);
  }

  /** An online table also lists the bot that covers an absent person, who keeps the seat's name. */
  private opponent(seat: Seat): Opponent | undefined {
    return this.isPerson(seat) ? undefined : (this.setup.opponents?.[seat] ?? undefined);
  }
}
