import { html, nothing, type TemplateResult } from 'lit';
import { peopleOf, type Participant, type Seat, type TimeControl } from '../engine/protocol';
import { newSeed } from '../engine/dice';
import { errorInfoOf } from '../engine/errors';
import { define } from '../kit/light-element';
import { address } from '../board/routes';
import { chipsField, switchField } from '../kit/fields';
import { playerField } from '../sheets/player-field';
import { SetupForm } from '../sheets/setup-form';
import { currentProfile } from '../storage/profiles';
import { pictureOf } from '../table/previews';
import type { Narrator } from '../texts/narrator';
import { hostTable, seekQuickMatch } from './create-table';
import { durationName, nameField } from './fields';
import type { NewTableRequest } from './messages';
import { settleName } from './player-name';

/** A quick match always has a time limit, so that a stranger cannot keep the other waiting. */
const QUICK_TURN_MS = 60_000;
const DAY_MS = 86_400_000;
const TURN_LIMITS_MS = [30_000, 120_000, DAY_MS];

/** The form is built again when another profile is opened. This carries its choices to the new one. */
let draft: { game: string; choices: object } | undefined;

/** The setup form for an online table. */
export class InviteForm extends SetupForm {
  /** The host's seat, or undefined if the host only watches. */
  private wantedSeat: Seat | undefined = 0;
  private turnMs: number | undefined;
  private isPublic = false;
  private hasChat = true;
  private startsWhenFull = false;
  private isSubmitting = false;
  private errorText = '';
  private readonly profileId = currentProfile().id;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    if (currentProfile().id === this.profileId) return;
    const { options, seats, clocks, wantedSeat, turnMs, isPublic, hasChat, startsWhenFull } = this;
    const choices = {
      options,
      seats,
      clocks,
      wantedSeat,
      turnMs,
      isPublic,
      hasChat,
      startsWhenFull,
    };
    draft = { game: this.game.info.id, choices };
  }

  protected override firstUpdated(): void {
    if (draft?.game === this.game.info.id) {
      Object.assign(this, draft.choices);
      this.requestUpdate();
    }
    draft = undefined;
  }

  private get ownSeat(): Seat | undefined {
    return peopleOf({ seats: this.seats }).find((seat) => seat === this.wantedSeat);
  }

  private get rules(): NewTableRequest {
    const { game, options } = this.match;
    return { game, options, clock: this.turnMs ? { turn_ms: this.turnMs } : this.clocks[0] };
  }

  /** The form offers a start without the host only for friends who may play over days. */
  private get asksAboutStart(): boolean {
    return !this.isPublic && this.clocks.length === 0 && (this.turnMs ?? DAY_MS) === DAY_MS;
  }

  protected override get errorMessage(): string {
    return this.problem || this.errorText;
  }

  protected override seatFields(narrator: Narrator): TemplateResult {
    return html`${nameField(narrator.t)} ${super.seatFields(narrator)}`;
  }

  protected override seatRow(
    { player }: Participant,
    seat: Seat,
    narrator: Narrator,
  ): TemplateResult {
    const { t } = narrator;
    const people = { me: t('ui.invite.me'), human: t('ui.invite.guest') };
    const choose = (chosen: string) => {
      if (chosen === 'me') this.wantedSeat = seat;
      else if (this.wantedSeat === seat) this.wantedSeat = undefined;
      this.setSeat(seat, { player: chosen === 'me' ? 'human' : chosen });
    };
    return html`<div class="seat-row">
      <span class="mark">${this.game.ui.pieceIcon(narrator.seatCode(seat))}</span>
      <span>${t(`seat.${narrator.seatCode(seat)}`)}</span>
      ${playerField(narrator, seat, people, seat === this.ownSeat ? 'me' : player, choose)}
    </div>`;
  }

  protected override swapSeats(): void {
    if (this.wantedSeat !== undefined) this.wantedSeat = 1 - this.wantedSeat;
    super.swapSeats();
  }

  /** If the host's seat is removed, the host moves to the first seat that is for a person. */
  protected override setSeats(seats: Participant[]): void {
    if ((this.wantedSeat ?? 0) >= seats.length) [this.wantedSeat] = peopleOf({ seats });
    super.setSeats(seats);
  }

  protected override frequentFields(): TemplateResult {
    const { texts } = this.game;
    const { t } = texts;
    const limits = TURN_LIMITS_MS.map((value) => ({ value, label: durationName(texts, value) }));
    const time = (clocks: TimeControl[], turnMs?: number) => {
      this.clocks = clocks;
      this.turnMs = turnMs;
      this.requestUpdate();
    };
    const list = (isOn: boolean) => {
      this.isPublic = isOn;
      this.requestUpdate();
    };
    const start = switchField(
      t('ui.invite.when_full'),
      this.startsWhenFull,
      (isOn) => {
        this.startsWhenFull = isOn;
      },
      t('ui.invite.when_full.about'),
    );
    const quickLimit = t('ui.invite.quick_limit', { time: durationName(texts, QUICK_TURN_MS) });
    return html`<ply-clock-field
        .t=${t}
        .clocks=${this.turnMs ? null : this.clocks}
        .choose=${time}
      ></ply-clock-field>
      ${this.rules.clock ? nothing : html`<p class="soft">${quickLimit}</p>`}
      ${chipsField('turn-limit', t('ui.invite.turn_limit'), limits, this.turnMs, (ms) => time([], ms))}
      ${switchField(t('ui.invite.public'), this.isPublic, list, t('ui.invite.public.about'))}
      ${this.asksAboutStart ? start : nothing}`;
  }

  protected override rareFields(): TemplateResult {
    return switchField(this.game.texts.t('ui.invite.chat'), this.hasChat, (isOn) => {
      this.hasChat = isOn;
    });
  }

  protected override buttons(): TemplateResult {
    const { t } = this.game.texts;
    const isDisabled = this.problem !== '' || this.isSubmitting;
    const { clock = { turn_ms: QUICK_TURN_MS }, ...rules } = this.rules;
    const seek = () => this.goTo(() => seekQuickMatch({ ...rules, clock }));
    return html`<button type="button" class="button" aria-disabled=${isDisabled} @click=${seek}>
        ${t('ui.online.quick')}
      </button>
      <button class="button primary" aria-disabled=${isDisabled}>${t('ui.invite.create')}</button>`;
  }

  protected override submit(): void {
    // With a seed, the engine chooses the game's random options, such as a shuffled start.
    const { options } = pictureOf(this.engine, { ...this.match, seed: newSeed() }).setup;
    const table: NewTableRequest = {
      ...this.rules,
      options,
      seats: this.seats,
      public: this.isPublic,
      chat: this.hasChat,
      start: this.asksAboutStart && this.startsWhenFull ? 'when_full' : 'by_host',
    };
    void this.goTo(() => hostTable(table, this.ownSeat));
  }

  private async goTo(find: () => Promise<string>): Promise<void> {
    if (this.problem || this.isSubmitting || !settleName(this)) return;
    this.isSubmitting = true;
    this.errorText = '';
    this.requestUpdate();
    try {
      const id = await find();
      if (this.isConnected) location.assign(address({ page: 'table', id }));
    } catch (thrown) {
      this.errorText = this.game.texts.explain(errorInfoOf(thrown));
      this.isSubmitting = false;
      this.requestUpdate();
    }
  }
}

define('ply-invite-form', InviteForm);
