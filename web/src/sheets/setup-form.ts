import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { live } from 'lit/directives/live.js';
import type { Engine } from '../engine/engine';
import {
  clocksOf,
  type ErrorInfo,
  type MatchSetup,
  type NewMatch,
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
import { MAX_NAME_LENGTH, type Profile } from '../storage/profiles';
import type { Picture } from '../storage/saves';
import { changeSettings, settings } from '../storage/settings';
import { Narrator } from '../texts/narrator';
import './clock-field';
import './document-field';
import { chipsField, switchField } from '../kit/fields';
import { documentOf, pictureOf } from '../table/previews';
import { isInUse, optionField, withRandomOptionsReset } from './option-fields';
import { playerField } from './player-field';
import { setupStyles } from './setup-styles';

const PROFILE = 'profile:';

/** A time that is too large for the engine to read is reported like any other bad clock. */
function inFormTerms(error: ErrorInfo): ErrorInfo {
  const fields = Object.values(error.place?.values ?? {});
  const isClock = fields.some((field) => String(field).startsWith('clocks['));
  return isClock ? { code: 'bad_clock', values: {} } : error;
}

/** The form for seats, presets and house rules. It is built from the game's declaration. */
export class SetupForm extends LightElement {
  static override styles = [setupStyles];
  static override properties: PropertyDeclarations = { game: { attribute: false } };

  declare game: Game;
  declare engine: Engine;
  declare initial: MatchSetup;
  declare start: (match: NewMatch) => void;
  /** The address of the form for an online game, if there is a server. */
  declare invite: string | undefined;
  /** The profiles that can be given a seat. A seat belongs to the profile whose name it has. */
  people: Profile[] = [];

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
      seats: this.seats,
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
    this.requestUpdate();
  }

  protected setSeats(seats: Participant[]): void {
    this.seats = seats;
    const last = this.clocks.slice(1).at(-1);
    if (last) this.clocks = seats.map((_, seat) => this.clocks[seat] ?? last);
    const { firstSeatKey } = this;
    const isFirstSeatGone = firstSeatKey && Number(this.options[firstSeatKey]) >= seats.length;
    this.setOptions(isFirstSeatGone ? { [firstSeatKey]: 0 } : {});
  }

  protected setSeat(seat: Seat, change: Partial<Participant>): void {
    this.setSeats(this.seats.map((old, at) => (at === seat ? { ...old, ...change } : old)));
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

    return html`<form class="wide setup-form" novalidate @submit=${submit}>
      <div class="scrolls">
        <div class="setup-picture wood">
          <ply-picture .game=${this.game} .picture=${this.picture}></ply-picture>
        </div>
        <div class="stack">
          <div class="stack">${this.seatFields(narrator)}</div>
          <div class="stack">
            ${this.whoStarts(narrator)} ${this.presets()} ${this.frequentFields(narrator)}
          </div>
          <details>
            <summary>${t('ui.setup.house_rules')}</summary>
            <div class="stack">${houseRules} ${this.rareFields(narrator)}</div>
          </details>
        </div>
      </div>
      <div class="sheet-foot">
        <p class="message" role="alert">${this.errorMessage || nothing}</p>
        <div class="button-row">${this.buttons()}</div>
      </div>
    </form>`;
  }

  protected seatFields(narrator: Narrator): TemplateResult {
    return html`${this.seatCount()} ${this.seatRows(narrator)}`;
  }

  /** The fields that follow the presets. */
  protected frequentFields(narrator: Narrator): unknown {
    const { chance, often_timed: isOftenTimed } = this.game.info;
    return html`${chance ? this.realDiceField() : nothing}
    ${isOftenTimed ? this.clockField(narrator) : nothing}`;
  }

  /** The fields that are folded away with the house rules. */
  protected rareFields(narrator: Narrator): unknown {
    return this.game.info.often_timed ? nothing : this.clockField(narrator);
  }

  /** The button that submits the form comes last. */
  protected buttons(): TemplateResult {
    const { t } = this.game.texts;
    const online = html`<a class="button" href=${this.invite}
      >${icon('online')}${t('ui.online.play')}</a
    >`;
    return html`${this.invite ? online : nothing}
      <button class="button primary" aria-disabled=${this.problem !== ''}>
        ${t('ui.setup.start')}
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
    this.clocks = this.clocks.toReversed();
    this.setSeats(this.seats.toReversed());
  }

  private clockField(narrator: Narrator): TemplateResult {
    const { t } = narrator;
    const choose = (clocks: TimeControl[]) => {
      this.clocks = clocks;
      this.requestUpdate();
    };
    return html`<ply-clock-field
      .t=${t}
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
    const addedSeat = { player: this.seats.at(-1)?.player ?? 'human' };
    return chipsField(
      'seat-count',
      this.game.texts.t('ui.setup.seat_count'),
      counts.map((value) => ({ value, label: String(value) })),
      this.seats.length,
      (length) => this.setSeats(Array.from({ length }, (_, seat) => this.seats[seat] ?? addedSeat)),
    );
  }

  private seatRows(narrator: Narrator): TemplateResult {
    const { t } = narrator;
    const swap = html`<button
      type="button"
      class="button plain"
      aria-label=${t('ui.setup.swap')}
      title=${t('ui.setup.swap')}
      @click=${() => this.swapSeats()}
    >
      ${icon('swap')}
    </button>`;
    return html`<fieldset>
      <legend>${t('ui.setup.players')}</legend>
      <div class="seats">
        ${this.seats.map((player, seat) => this.seatRow(player, seat, narrator))}
        ${this.seats.length === 2 ? swap : nothing}
      </div>
    </fieldset>`;
  }

  protected seatRow(
    { player, name = '' }: Participant,
    seat: Seat,
    narrator: Narrator,
  ): TemplateResult {
    const { t } = narrator;
    const seatName = t(`seat.${narrator.seatCode(seat)}`);
    const rename = (event: Event) =>
      this.setSeat(seat, { name: (event.target as HTMLInputElement).value.trim() });
    const profiles = this.people.length > 1 ? this.people.filter((one) => one.name) : [];
    const seated = player === 'human' ? profiles.find((one) => one.name === name) : undefined;
    const people = Object.fromEntries(profiles.map((one) => [PROFILE + one.id, one.name]));
    const choose = (chosen: string) => {
      const profile = profiles.find(({ id }) => PROFILE + id === chosen);
      const isProfiles = this.people.some((one) => one.name === name);
      if (profile) this.seatProfile(seat, profile);
      else this.setSeat(seat, { player: chosen, ...(isProfiles && { name: '' }) });
    };
    return html`<div class="seat-row">
      <span class="mark">${this.game.ui.pieceIcon(narrator.seatCode(seat))}</span>
      <input
        class="entry"
        aria-label=${t('ui.setup.name', { seat: seatName })}
        placeholder=${seatName}
        maxlength=${MAX_NAME_LENGTH}
        autocomplete="off"
        .value=${live(name)}
        @change=${rename}
      />
      ${playerField(narrator, seat, { ...people, human: t('ui.person') }, seated ? PROFILE + seated.id : player, choose)}
    </div>`;
  }

  /** A person who has another seat already changes places with this seat's player. */
  private seatProfile(seat: Seat, { name }: Profile): void {
    const displaced = this.seats[seat];
    const others = this.seats.map((one) => (one.name === name && displaced ? displaced : one));
    this.setSeats(others.with(seat, { player: 'human', name }));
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

  private presets() {
    const { info, texts } = this.game;
    if (info.presets.length === 0) return nothing;
    // A preset changes neither who starts, nor a file that was loaded, nor a random option.
    const untouched = info.options.filter(
      (spec) => spec.type === 'first_seat' || spec.type === 'document' || 'random_with' in spec,
    );
    const rulesOf = (options: Options) =>
      Object.entries(options).filter(([key]) => !untouched.some((spec) => spec.key === key));
    const chosen = info.presets.find(({ options }) =>
      rulesOf(options).every(([key, value]) => this.options[key] === value),
    );
    const chips = info.presets.map((preset) => ({
      value: preset,
      label: html`<b>${texts.t(`preset.${preset.name}`)}</b>
        <span class="soft">${texts.t(`preset.${preset.name}.about`)}</span>`,
    }));
    return html`<div class="presets">
      ${chipsField('preset', texts.t('ui.setup.presets'), chips, chosen, ({ options }) =>
        this.setOptions(Object.fromEntries(rulesOf(options))),
      )}
    </div>`;
  }
}

define('ply-setup', SetupForm);
