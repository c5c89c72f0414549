import {
  arrowOf,
  Board,
  define,
  dieStyles,
  type BoardShape,
  type Motion,
  type Seat,
  type Step,
} from '@plyboard/kit';
import type { Event, TradeView, View } from '@plyboard/types/estates';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { styleMap } from 'lit/directives/style-map.js';
import { at } from './at';
import { cardStyles } from './card-styles';
import type { BoardControls } from './controls';
import { decision, type PendingInput } from './decisions';
import { Flights } from './flights';
import { renderLedger } from './ledger';
import { contrastStyles } from './contrast-styles';
import { middleStyles } from './middle-styles';
import { recentLines, renderPanel, type RecentEvents } from './panel';
import { panelStyles } from './panel-styles';
import { HoldingsSheet, SpaceSheet } from './holdings';
import { LogSheet } from './log';
import { OfferSheet } from './offer';
import { Reveal } from './reveal';
import { neighbour, renderSpaces, renderTokens } from './ring';
import { ringStyles } from './ring-styles';
import { scenery } from './scenery';
import type { Sheet } from './sheet';
import { sheetStyles } from './sheet-styles';
import { StepAnimation } from './step-animation';
import './street';
import { Presenter } from './presenter';

const RECENT_STEPS = 12;

/** A ring of spaces. The panel in its middle takes every decision. */
export class EstatesBoard extends Board<View, Event> {
  static override styles = [
    dieStyles,
    ringStyles,
    middleStyles,
    panelStyles,
    cardStyles,
    sheetStyles,
    contrastStyles,
  ];

  /** It is made anew only for a new position or language, so that templates can be guarded by it. */
  declare presenter: Presenter;
  readonly flights = new Flights(this);
  readonly reveal = new Reveal(this);

  private animation = new StepAnimation(this);
  private readonly input: PendingInput = {
    bid: null,
    firstDie: null,
    changed: () => this.requestUpdate(),
  };
  /** The space with the keyboard cursor, once the arrow keys have been used on the ring. */
  private cursor: number | null = null;
  /** The sheet that was opened last, and the question that was pending for the player then. */
  private opened: { sheet: Sheet; question: string | null } | null = null;
  /** The offer being drafted. It is kept until the next move, so that a deed can be looked up. */
  private draft: OfferSheet | null = null;
  /** The control of the bid form that had the focus when the others began to bid. */
  private waitingControl: HTMLElement | null = null;

  override readonly squareAttribute = 'data-space';

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onKey(event));
    this.addEventListener('focus', () => this.focusQuestion());
  }

  override get shape(): BoardShape {
    return { aspect: 1, tray: 66 };
  }

  override async present({ events }: Step<Event>, motion: Motion): Promise<void> {
    await this.animation.play(events, motion);
  }

  override reset(): void {
    this.animation = new StepAnimation(this);
    this.reveal.reset();
    this.requestUpdate();
  }

  placeOf(seat: Seat | null): Element {
    const places =
      seat === null
        ? [this.querySelector('.est-bank')]
        : [this.host.seatElement(seat), this.querySelector(`[data-token="${seat}"]`)];
    return places.find((place) => place?.getClientRects().length) ?? this;
  }

  private get question(): string {
    const { kind, seat } = this.view.pending;
    return `${kind} ${String(seat)}`;
  }

  private get controls(): BoardControls {
    const [actor] = this.actors;
    return {
      presenter: this.presenter,
      actor: typeof actor === 'number' ? actor : null,
      play: (move) => this.answer(move),
      preview: (move) => this.host.preview(move),
      explain: (reason) => {
        if (this.opened?.sheet.isConnected) this.opened.sheet.reason = reason;
        else this.host.explain(reason);
      },
      openHoldings: () =>
        this.open('ui.holdings', Object.assign(new HoldingsSheet(), { seat: this.ownSeat })),
      openTrade: (trade) => this.openOffer(trade),
      openLog: () =>
        this.open('ui.log', Object.assign(new LogSheet(), { steps: this.shownSteps }), true),
      closeSheet: () => this.host.closeSheet(),
    };
  }

  /** The person who is deciding, or else the only person, or else whoever is moving. */
  private get ownSeat(): Seat {
    const { pending, mover, seats } = this.view;
    const seat =
      pending.seat !== null && this.narrator.isHere(pending.seat)
        ? pending.seat
        : this.narrator.you;
    return seat === null || at(seats, seat).bankrupt ? mover : seat;
  }

  private get shownSteps(): readonly Step<Event>[] {
    return this.steps.slice(0, this.position.plies);
  }

  /** Moving the focus later, once its button has gone, would make the browser lay the page out twice. */
  private answer(move: string): boolean {
    if (!this.play(move)) return false;
    if (this.focused?.matches('.est-panel .est-answers *')) {
      // Nobody may act until the next render, so the board does not hand the focus back to an answer.
      this.actors = [];
      this.focus({ preventScroll: true });
    }
    return true;
  }

  private open(titleKey: string, sheet: Sheet, isReading = false): void {
    sheet.controls = this.controls;
    this.opened = { sheet, question: this.canAct ? this.question : null };
    this.host.openSheet({ title: this.narrator.t(titleKey), body: html`${sheet}`, isReading });
  }

  private openOffer(answered?: TradeView): void {
    if (!this.draft) {
      this.draft = Object.assign(new OfferSheet(), { controls: this.controls });
      this.draft.begin(answered);
    }
    this.open(answered ? 'ui.trade.counter' : 'ui.trade', this.draft);
  }

  private openSpace(space: number): void {
    this.cursor = space;
    this.requestUpdate();
    this.open('ui.place', Object.assign(new SpaceSheet(), { space }), true);
  }

  private onKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    const { target } = event;
    if (target === this && [' ', 'Enter'].includes(event.key)) {
      event.preventDefault();
      if (event.repeat) return;
      if (this.reveal.isShown) this.reveal.skip();
      else this.querySelector<HTMLElement>('.est-answers .primary')?.click();
    } else if (arrow && target instanceof HTMLElement && target.matches('ply-estates, button')) {
      event.preventDefault();
      const { space } = target.dataset;
      this.cursor = space === undefined ? this.cursorSpace : neighbour(Number(space), arrow);
      this.querySelector<HTMLElement>(`[data-space="${this.cursor}"]`)?.focus({
        preventScroll: true,
      });
      this.requestUpdate();
    }
  }

  private get cursorSpace(): number {
    return this.cursor ?? at(this.view.seats, this.ownSeat).space;
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('position') || changed.has('narrator')) {
      this.presenter = new Presenter(this.view, this.narrator);
    }
    if (!changed.has('position')) return;
    this.animation = new StepAnimation(this);
    this.draft = null;
    Object.assign(this.input, { bid: null, firstDie: null });
    if (!this.querySelector('.est-space:focus')) this.cursor = null;
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = this.hasFocus;
    super.update(changed);
    // The browser would drop the focus from a control that has become inert.
    const inert = this.querySelector<HTMLElement>('.est-form [inert] :focus');
    this.waitingControl = inert ?? this.waitingControl;
    if (inert || (hadFocus && !this.contains(this.focused))) this.focus({ preventScroll: true });
    if (this.focused === this) this.focusQuestion();
  }

  /** Moves the focus to the main answer of the pending question. */
  private focusQuestion(): void {
    if (!this.canAct) return;
    const answer = this.waitingControl?.isConnected
      ? this.waitingControl
      : this.querySelector<HTMLElement>('.est-answers :is(.primary, .est-face-button)');
    this.waitingControl = null;
    (answer ?? this.querySelector<HTMLElement>('.est-form'))?.focus({ preventScroll: true });
  }

  protected override updated(changed: PropertyValues): void {
    const { opened } = this;
    if (!opened?.sheet.isConnected) return;
    // A sheet closes once its question is answered, as when a mortgage has covered a debt.
    if (opened.question !== null && opened.question !== this.question) this.host.closeSheet();
    else opened.sheet.controls = this.controls;
    if (changed.has('position')) opened.sheet.reason = '';
  }

  private get recent(): RecentEvents {
    const { animation, view } = this;
    const earlier = this.shownSteps.slice(-RECENT_STEPS).flatMap(({ events }) => events);
    const lines = recentLines([...earlier, ...animation.events], this.narrator);
    return { dice: animation.dice ?? view.dice, lines };
  }

  /** The deeds that the pending decision is about. */
  private get marked(): number[] {
    const { buy, auction, trade, received } = this.view.pending;
    if (trade) return [...trade.proposer.gives.deeds, ...trade.partner.gives.deeds];
    const space = (buy ?? auction)?.space;
    return space === undefined ? (received?.deeds ?? []) : [space];
  }

  /** The space that the street shows: the token's, the keyboard's, the auction's or the mover's. */
  private get followedSpace(): number {
    const { pending, seats, mover } = this.view;
    const cursor = this.querySelector('.est-space:focus-visible') ? this.cursor : null;
    return this.animation.space ?? cursor ?? pending.auction?.space ?? at(seats, mover).space;
  }

  protected override render(): TemplateResult {
    const { controls, view, animation, cursorSpace: cursor, narrator } = this;
    const { presenter } = controls;
    const places = view.seats.map(({ space }, seat) => animation.places.get(seat) ?? space);
    const ring = {
      presenter,
      cursor,
      marked: this.marked,
      open: (space: number) => this.openSpace(space),
    };
    const { name } = presenter.view.town;
    const middle = () => {
      // Once a step is under way its question has been answered.
      const isAnswered =
        animation.events.length > 0 && !view.pending.auction && !this.opened?.sheet.isConnected;
      const asked = isAnswered ? null : decision(controls, this.input, this.actors[0] === 'chance');
      return html`${guard([presenter], () => renderLedger(presenter))}
        <div class="est-street" aria-hidden="true">
          <ply-estates-street
            tabindex="-1"
            .presenter=${presenter}
            .places=${places}
            .space=${this.followedSpace}
            .open=${ring.open}
          ></ply-estates-street>
        </div>
        ${renderPanel(controls, asked, this.recent)}`;
    };
    return html`<div class="est-board ${this.isPicture ? 'still' : ''}">
      <div class="est-middle" dir=${narrator.texts.direction}>
        ${scenery}
        <p class="est-banner" style=${styleMap({ '--est-letters': name.length })}>
          <bdi>${name}</bdi>
        </p>
        ${this.isPicture ? nothing : middle()}
      </div>
      <div class="est-ring" role="group" aria-label=${narrator.t('ui.spaces')}>
        ${guard([presenter, cursor], () => renderSpaces(ring))}
      </div>
      ${renderTokens(presenter, places, animation.isFlying)} ${this.reveal.render()}
      ${this.flights.layer}
    </div>`;
  }
}

define('ply-estates', EstatesBoard);
