import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Engine } from '../engine/engine';
import {
  clocksOf,
  type ErrorInfo,
  type MatchSetup,
  type NewMatch,
  type Opponent,
  type Options,
  type Participant,
  type Seat,
  type TimeControl,
} from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import './picture';
import type { Game } from '../kit/games';
import { define, LightElement } from '../kit/light-element';
import { icon } from '../look/icons';
import { localKindOf, type LocalKind } from '../storage/last-setups';
import { currentProfile, type Profile } from '../storage/profiles';
import type { Picture } from '../storage/saves';
import { changeSettings, settings } from '../storage/settings';
import { Narrator } from '../texts/narrator';
import './clock-field';
import './document-field';
import { chipsField, switchField } from '../kit/fields';
import { opponentSeat, withOpponent } from '../table/ladder';
import { documentOf, pictureOf } from '../table/previews';
import { helperField } from './helper-field';
import { kindSwitch } from './kind-switch';
import {
  clocksAfterReseating,
  oddsAfterReseating,
  oddsOptions,
  oddsSeats,
  oddsStep,
} from './odds-choices';
import { oddsField, oddsStyles } from './odds-field';
import {
  isInUse,
  optionField,
  optionsForSeatCount,
  presetFixingSeats,
  presetsField,
  withRandomOptionsReset,
} from './option-fields';
import './ply-opponents';
import { seatsFor, soloProfile } from './seating';
import { localSeat, peopleField, type Seating } from './setup-seats';
import { setupStyles } from './setup-styles';

/** A time that is too large for the engine to read is reported like any other bad clock. */
function inFormTerms(error: ErrorInfo): ErrorInfo {
  const fields = Object.values(error.place?.values ?? {});
  const isClock = fields.some((field) => String(field).startsWith('clocks['));
  return isClock ? { code: 'bad_clock', values: {} } : error;
}

/** The form for seats, presets and house rules. It is built from the game's declaration. */
export class SetupForm extends LightElement {
  static override styles = [setupStyles, oddsStyles];
  static override properties: PropertyDeclarations = { game: { attribute: false } };

  declare game: Game;
  declare engine: Engine;
  declare initial: MatchSetup;
  declare start: (match: NewMatch) => void;
  /** The address of the form for an online game, if there is a server. */
  declare invite: string | undefined;
  /** Returns the profile's last setup of a kind. Only the app remembers setups. */
  declare lastMatch: ((kind: LocalKind) => NewMatch | undefined) | undefined;
  /** The profiles that can be given a seat. A seat belongs to the profile whose name it has. */
  people: Profile[] = [];
  /** True if the people may turn the helper on. */
  hasHelper = false;

  protected options: Options = {};
  protected seats: Participant[] = [];
  /** None, one for all seats, or one for each. */
  protected clocks: TimeControl[] = [];
  private hasRealDice = settings().realDice;
  /** The last choices that the engine accepted. */
  private picture!: Picture;
  protected problem = '';

  protected get match(): NewMatch {
    return {
      game: this.game.info.id,
      options: this.options,
      seats: this.seats.map((seat) => ({ ...seat, name: seat.name?.trim() ?? '' })),
      clock: '',
      clocks: this.clocks,
    };
  }

  private get firstSeatKey(): string | undefined {
    return this.game.info.options.find(({ type }) => type === 'first_seat')?.key;
  }

  protected override willUpdate(): void {
    if (!this.hasUpdated) this.fillIn(this.initial);
    try {
      this.picture = pictureOf(this.engine, this.match);
      this.problem = '';
    } catch (thrown) {
      this.problem = this.game.texts.explain(inFormTerms(errorInfoOf(thrown)));
    }
  }

  private fillIn(setup: MatchSetup): void {
    // The setup of a game that was played holds the options that were picked at random for it.
    const wasPlayed = Boolean(setup.id ?? setup.date);
    this.options = withRandomOptionsReset(this.game.info, setup.options, () => wasPlayed);
    this.seats = setup.seats;
    this.clocks = clocksOf(setup);
  }

  private setOptions(change: Options): void {
    const options = { ...this.options, ...change };
    this.options = withRandomOptionsReset(
      this.game.info,
      options,
      (spec) => !isInUse(spec, options),
    );
    const count = presetFixingSeats(this.game.info, options)?.seats;
    if (count && count !== this.seats.length) this.setSeatCount(count);
    this.requestUpdate();
  }

  protected setSeats(seats: Participant[]): void {
    this.options = {
      ...this.options,
      ...oddsAfterReseating(this.options, this.seats, seats),
      ...optionsForSeatCount(this.game.info, this.options, seats.length),
    };
    this.clocks = clocksAfterReseating(this.clocks, this.seats, seats);
    this.seats = seats;
    const { firstSeatKey } = this;
    const isFirstSeatGone = firstSeatKey && Number(this.options[firstSeatKey]) >= seats.length;
    this.setOptions(isFirstSeatGone ? { [firstSeatKey]: 0 } : {});
  }

  private setSeatCount(length: number): void {
    const addedSeat = { player: this.seats.at(-1)?.player ?? 'human' };
    this.setSeats(Array.from({ length }, (_, seat) => this.seats[seat] ?? addedSeat));
  }

  protected setSeat(seat: Seat, change: Partial<Participant>): void {
    this.setSeats(this.seats.map((old, at) => (at === seat ? { ...old, ...change } : old)));
  }

  /** Shows the last setup of a kind, or else keeps the rules and changes only the seats. */
  private setKind(kind: LocalKind): void {
    const { game, engine } = this;
    const last = this.lastMatch?.(kind);
    if (last) this.fillIn(pictureOf(engine, last).setup);
    const usual = pictureOf(engine, { ...game.quick, game: game.info.id }).setup.seats;
    this.setSeats(last ? this.seats : seatsFor(kind, this.seats, usual, game.info.seats));
  }

  protected override render(): TemplateResult {
    const { info, texts } = this.game;
    const { t } = texts;
    // The engine names the seats. While an option is invalid, it is asked with the default options.
    const named = this.problem
      ? pictureOf(this.engine, {
          game: info.id,
          seats: this.seats.map(() => ({ player: 'human' })),
        })
      : this.picture;
    const narrator = new Narrator(texts, {
      ...named.setup,
      level_names: this.picture.setup.level_names,
    });
    const houseRules = info.options.map((spec) => {
      if (!isInUse(spec, this.options)) return nothing;
      const change = (value: Options[string]) => this.setOptions({ [spec.key]: value });
      const value = this.options[spec.key] ?? spec.default;
      if (spec.type !== 'document') return optionField(spec, value, change, texts);
      return html`<ply-document
        .spec=${spec}
        .value=${value}
        .texts=${texts}
        .change=${change}
        .resolve=${(given: Options[string]) => documentOf(this.engine, info.id, spec.key, given)}
      ></ply-document>`;
    });
    const submit = (event: Event) => {
      event.preventDefault();
      if (!this.problem) this.submit();
    };

    return html`<form class="wide setup-form with-seats" novalidate @submit=${submit}>
      <div class="scrolls">
        ${this.kinds()}
        <div class="setup-table wood" data-count=${this.seats.length}>
          <ply-picture .game=${this.game} .picture=${this.picture}></ply-picture>
          ${this.seatCards(narrator)}
        </div>
        <div class="stack">
          ${this.playerFields(narrator)} ${this.seatCount()} ${this.oddsFields(narrator)}
          ${info.often_timed ? this.timeFields(narrator) : nothing}
          ${presetsField(this.game, this.options, (change) => this.setOptions(change))}
          ${this.whoStarts(narrator)} ${info.often_timed ? nothing : this.timeFields(narrator)}
          ${this.hasHelper ? helperField(narrator, this.seats, (seat, helper) => this.setSeat(seat, { helper })) : nothing}
          ${this.switches()}
          <details>
            <summary>${t('ui.setup.house_rules')}</summary>
            <div class="stack">${houseRules} ${this.rareFields()}</div>
          </details>
        </div>
      </div>
      <div class="sheet-foot">
        <p class="message" role="alert">${this.errorMessage || nothing}</p>
        <div class="button-row">${this.buttons()}</div>
      </div>
    </form>`;
  }

  protected kinds(): TemplateResult {
    return kindSwitch(this.game.texts.t, localKindOf(this.seats), {
      computer: () => this.setKind('computer'),
      together: () => this.setKind('together'),
      online: this.invite,
    });
  }

  /** The fields that follow the seats, and choose who sits in them. */
  protected playerFields(narrator: Narrator): unknown {
    if (localKindOf(this.seats) === 'together') return peopleField(this.seating(narrator));
    const { setup } = this.picture;
    const seat = opponentSeat(setup);
    if (seat < 0) return nothing;
    return html`<ply-opponents
      .game=${this.game}
      .engine=${this.engine}
      .narrator=${narrator}
      .player=${soloProfile(this.seats, currentProfile()).id}
      .chosen=${setup.opponents?.[seat]?.character}
      .choose=${(opponent: Opponent) => this.setSeats(withOpponent({ ...setup, seats: this.seats }, opponent))}
    ></ply-opponents>`;
  }

  /** The switches that follow the other fields. */
  protected switches(): unknown {
    return this.game.info.chance ? this.realDiceField() : nothing;
  }

  /** The fields that are folded away with the house rules. */
  protected rareFields(): unknown {
    return nothing;
  }

  /** The button that submits the form comes last. */
  protected buttons(): TemplateResult {
    return html`<button class="button primary" aria-disabled=${this.problem !== ''}>
      ${this.game.texts.t('ui.setup.start')}
    </button>`;
  }

  protected get errorMessage(): string {
    return this.problem;
  }

  protected submit(): void {
    if (this.hasRealDice !== settings().realDice) changeSettings({ realDice: this.hasRealDice });
    this.start(this.match);
  }

  protected swapSeats(): void {
    const { options, clocks } = this;
    const swapped = oddsSeats(options).map((seat) => 1 - seat);
    this.setSeats(this.seats.toReversed());
    this.clocks = clocks.toReversed();
    if (swapped.length > 0) this.setOptions(oddsOptions(oddsStep(options), swapped));
  }

  protected oddsFields(narrator: Narrator, isLocal = true): unknown {
    const { game, engine, picture, seats, options, clocks } = this;
    const setOptions = (change: Options) => this.setOptions(change);
    const setClocks = (chosen: TimeControl[]) => this.setClocks(chosen);
    return oddsField({
      game,
      engine,
      narrator,
      picture,
      seats,
      options,
      clocks,
      isLocal,
      setOptions,
      setClocks,
    });
  }

  private setClocks(clocks: TimeControl[]): void {
    this.clocks = clocks;
    this.requestUpdate();
  }

  protected timeFields(narrator: Narrator): TemplateResult {
    const { t } = narrator;
    const choose = (clocks: TimeControl[]) => this.setClocks(clocks);
    return html`<ply-clock-field
      .t=${t}
      .usual=${this.game.info.usual_clocks}
      .clocks=${this.clocks}
      .names=${this.seats.map(({ name = '' }, seat) => name || t(`seat.${narrator.seatCode(seat)}`))}
      .choose=${choose}
    ></ply-clock-field>`;
  }

  private realDiceField(): TemplateResult {
    const { t } = this.game.texts;
    const change = (isOn: boolean) => {
      this.hasRealDice = isOn;
    };
    return switchField(
      t('ui.settings.realDice'),
      this.hasRealDice,
      change,
      t('ui.settings.realDice.about'),
    );
  }

  private seatCount() {
    const { min, max } = this.game.info.seats;
    if (min === max) return nothing;
    const counts = Array.from({ length: max - min + 1 }, (_, index) => min + index);
    return chipsField(
      'seat-count',
      this.game.texts.t('ui.setup.seat_count'),
      counts.map((value) => ({ value, label: String(value) })),
      this.seats.length,
      (length) => this.setSeatCount(length),
    );
  }

  private seatCards(narrator: Narrator): TemplateResult {
    const { t } = narrator;
    const swap = html`<button
      type="button"
      class="button swap"
      aria-label=${t('ui.setup.swap')}
      title=${t('ui.setup.swap')}
      @click=${() => this.swapSeats()}
    >
      ${icon('swap')}
    </button>`;
    return html`<div class="setup-seats" role="group" aria-label=${t('ui.setup.players')}>
      ${this.seats.map((_, seat) => this.seatCard(narrator, seat))}
      ${this.seats.length === 2 ? swap : nothing}
    </div>`;
  }

  protected seatCard(narrator: Narrator, seat: Seat): TemplateResult {
    return localSeat(this.seating(narrator), seat);
  }

  protected seating(narrator: Narrator): Seating {
    const { game, seats, people } = this;
    const typeName = (seat: Seat, name: string) => {
      this.seats = this.seats.map((old, at) => (at === seat ? { ...old, name } : old));
    };
    return { game, narrator, seats, people, typeName, setSeats: (next) => this.setSeats(next) };
  }

  private whoStarts(narrator: Narrator) {
    const { firstSeatKey } = this;
    if (!firstSeatKey) return nothing;
    const chips = this.seats.map((_, seat) => ({
      value: seat,
      label: html`<span class="mark">${this.game.ui.pieceIcon(narrator.seatCode(seat))}</span>
        <span class="unseen">${narrator.name(seat)}</span>`,
    }));
    const choose = (seat: Seat) => this.setOptions({ [firstSeatKey]: seat });
    const label = narrator.t(`option.${firstSeatKey}`);
    return chipsField('first', label, chips, Number(this.options[firstSeatKey]), choose);
  }
}

define('ply-setup', SetupForm);
