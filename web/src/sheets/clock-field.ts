import { css, html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import { clockName, type TimeControl } from '../engine/protocol';
import type { Translate } from '../kit/game-ui';
import { chipsField, numberField, switchField } from '../kit/fields';
import { define, LightElement } from '../kit/light-element';
import { withSameFactors } from './odds-choices';

const FIRST_CUSTOM_CLOCK: TimeControl = { start_ms: 900_000, increment_ms: 10_000 };

/** The ranges of the buttons. The engine judges a number that is typed. */
const MINUTES = { min: 1, max: 20_160, stride: 1 };
const SECONDS = { min: 0, max: 86_400, stride: 1 };

type Bonus = 'increment' | 'delay';

/** A clock with no seconds is still a delay clock here, so that the choice stays while one types. */
const bonusOf = (clock: TimeControl): Bonus =>
  clock.delay_ms === undefined ? 'increment' : 'delay';

const bonusMs = (clock: TimeControl) => clock.delay_ms ?? clock.increment_ms;

function withBonus({ start_ms }: TimeControl, bonus: Bonus, ms: number): TimeControl {
  return bonus === 'delay'
    ? { start_ms, increment_ms: 0, delay_ms: ms }
    : { start_ms, increment_ms: ms };
}

/** Chooses no clock, a usual one, or a custom one that may differ by seat. */
export class ClockField extends LightElement {
  static override styles = [
    css`
      ply-clock-field,
      .custom-clock {
        display: grid;
        grid-template-columns: minmax(0, 1fr);
        gap: 6px;
      }
      .usual-clocks .chip {
        flex-basis: 21%;
      }
      @container (min-width: 760px) and (min-height: 480px) {
        .usual-clocks .chip {
          flex-basis: 14%;
        }
      }
      .custom-clock legend {
        padding-top: 6px;
      }
    `,
  ];

  static override properties: PropertyDeclarations = {
    t: { attribute: false },
    clocks: { attribute: false },
    names: { attribute: false },
  };

  declare t: Translate;
  /** The clocks that take one tap. */
  declare usual: TimeControl[];
  /** None, one for all seats, or one for each. Null if the game is timed in some other way. */
  declare clocks: TimeControl[] | null;
  /** The seats' names. Without them every seat has the same clock. */
  declare names: string[] | undefined;
  declare choose: (clocks: TimeControl[]) => void;

  /** True once Custom is chosen, so that its fields stay while they spell a usual clock. */
  private wantsCustom = false;

  private get chosenChip(): TimeControl | 'none' | 'custom' | undefined {
    if (!this.clocks) return undefined;
    const [clock, ...others] = this.clocks;
    if (!clock) return 'none';
    if (this.wantsCustom || others.length > 0) return 'custom';
    return this.usual.find((usual) => clockName(usual) === clockName(clock)) ?? 'custom';
  }

  private chooseChip(chip: TimeControl | 'none' | 'custom'): void {
    this.wantsCustom = chip === 'custom';
    if (chip === 'custom') this.choose([this.clocks?.[0] ?? FIRST_CUSTOM_CLOCK]);
    else this.choose(chip === 'none' ? [] : withSameFactors(this.clocks ?? [], chip));
  }

  private edit(clocks: TimeControl[]): void {
    this.wantsCustom = true;
    this.choose(clocks);
  }

  protected override render(): TemplateResult {
    const { t, chosenChip } = this;
    const chips = [
      { value: 'none' as const, label: t('ui.clock.none') },
      ...this.usual.map((value) => ({
        value,
        label: html`<bdi dir="ltr">${clockName(value)}</bdi>`,
      })),
      { value: 'custom' as const, label: t('ui.clock.custom') },
    ];
    return html`<div class="usual-clocks">
        ${chipsField<(typeof chips)[number]['value']>('clock', t('ui.clock'), chips, chosenChip, (chip) => this.chooseChip(chip))}
      </div>
      ${chosenChip === 'custom' ? nothing : html`<p class="soft">${t('ui.clock.about')}</p>`}
      ${this.oddsSwitch()}
      ${chosenChip === 'custom' ? this.customFields(this.clocks ?? []) : nothing}`;
  }

  /** Any clock can be made longer for one player. */
  private oddsSwitch(): TemplateResult | typeof nothing {
    const { names, clocks } = this;
    const first = clocks?.[0];
    if (!names || !first) return nothing;
    const change = (isOn: boolean) => this.choose(isOn ? names.map(() => first) : [first]);
    return switchField(this.t('ui.clock.odds'), clocks.length > 1, change);
  }

  private customFields(clocks: TimeControl[]): TemplateResult {
    const { t, names } = this;
    const [first = FIRST_CUSTOM_CLOCK] = clocks;
    const bonus = bonusOf(first);
    const bonuses = (['increment', 'delay'] as const).map((value) => ({
      value,
      label: t(`ui.clock.${value}`),
    }));
    const setBonus = (chosen: Bonus) =>
      this.edit(clocks.map((clock) => withBonus(clock, chosen, bonusMs(clock))));
    return html`<div class="custom-clock">
      ${clocks.map((clock, seat) => {
        const fields = this.timeFields(clock, (changed) => this.edit(clocks.with(seat, changed)));
        if (clocks.length === 1) return fields;
        return html`<fieldset class="custom-clock">
          <legend><bdi>${names?.[seat]}</bdi></legend>
          ${fields}
        </fieldset>`;
      })}
      ${chipsField('clock-bonus', t('ui.clock.bonus'), bonuses, bonus, setBonus)}
      <p class="soft">${t(`ui.clock.${bonus}.about`)}</p>
    </div>`;
  }

  private timeFields(clock: TimeControl, change: (clock: TimeControl) => void): TemplateResult {
    const { t } = this;
    const bonus = bonusOf(clock);
    const setMinutes = (minutes: number) =>
      change({ ...clock, start_ms: Math.round(minutes * 60_000) });
    const setSeconds = (seconds: number) =>
      change(withBonus(clock, bonus, Math.round(seconds * 1000)));
    return html`${numberField(t('ui.clock.minutes'), clock.start_ms / 60_000, MINUTES, setMinutes, t)}
    ${numberField(t(`ui.clock.${bonus}.seconds`), bonusMs(clock) / 1000, SECONDS, setSeconds, t)}`;
  }
}

define('ply-clock-field', ClockField);
