import {
  arrowOf,
  Board,
  define,
  dieStyles,
  type Motion,
  type Seat,
  type Step,
} from '@plyboard/kit';
import type { Event, TradeView, View } from '@plyboard/types/estates';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { at } from './at';
import type { Controls } from './controls';
import { decision, type Jottings } from './decisions';
import { renderBanner, renderDesk, type News } from './desk';
import { deskStyles } from './desk-styles';
import { HoldingsSheet, SpaceSheet } from './holdings';
import { LogSheet } from './log';
import { OfferSheet } from './offer';
import { neighbour, renderSpaces, renderTokens } from './ring';
import { ringStyles } from './ring-styles';
import { scenery } from './scenery';
import type { Sheet } from './sheet';
import { sheetStyles } from './sheet-styles';
import { Showing } from './showing';
import { Ledger, logLines } from './words';

const STEPS_IN_NEWS = 12;
const LINES_IN_NEWS = 7;
const DOUBLE_TAP_MS = 320;

/** A printed property board. Its middle is the desk at which every decision is made. */
export class EstatesBoard extends Board<View, Event> {
  static override styles = [dieStyles, ringStyles, deskStyles, sheetStyles];

  private showing = new Showing(this);
  private readonly jottings: Jottings = {
    bid: null,
    firstDie: null,
    changed: () => this.requestUpdate(),
  };
  /** The space that the keys are on, once they have been used on the ring. */
  private cursor: number | null = null;
  /** The sheet that was opened last, and the person's question that it was opened to answer. */
  private opened: { sheet: Sheet; question: string | null } | null = null;
  /** Kept while the position stands, so that a deed can be looked up in the middle of drafting. */
  private draft: OfferSheet | null = null;

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onKey(event));
    this.addEventListener('focus', () => this.focusQuestion());
  }

  override async present({ actor, move, events }: Step<Event>, motion: Motion): Promise<void> {
    const { showing } = this;
    for (const event of events) await showing.show(event, motion);
    // Other buttons come where the pressed one was, and a double tap must not press them too.
    const isRepeatable = /^(roll|build|sell)\b/.test(move);
    if (actor !== 'chance' && this.narrator.isHere(actor) && !isRepeatable)
      await motion.pause(DOUBLE_TAP_MS);
  }

  override reset(): void {
    this.showing = new Showing(this);
    this.requestUpdate();
  }

  private get question(): string {
    const { kind, seat } = this.view.pending;
    return `${kind} ${String(seat)}`;
  }

  private get controls(): Controls {
    const [actor] = this.actors;
    return {
      ledger: new Ledger(this.view, this.narrator),
      actor: typeof actor === 'number' ? actor : null,
      play: (move) => this.play(move),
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
    const key = at(this.view.deeds, space) ? 'ui.deed' : 'ui.place';
    this.open(key, Object.assign(new SpaceSheet(), { space }), true);
  }

  private onKey(event: KeyboardEvent): void {
    const arrow = arrowOf(event);
    const { target } = event;
    if (target === this && [' ', 'Enter'].includes(event.key)) {
      event.preventDefault();
      if (!event.repeat) this.querySelector<HTMLElement>('.est-answers .primary')?.click();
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
    if (!changed.has('position')) return;
    this.showing = new Showing(this);
    this.draft = null;
    Object.assign(this.jottings, { bid: null, firstDie: null });
    if (!this.querySelector('.est-space:focus')) this.cursor = null;
  }

  protected override update(changed: PropertyValues): void {
    const hadFocus = this.hasFocus;
    super.update(changed);
    if (hadFocus && !this.contains(this.focused)) this.focus({ preventScroll: true });
    if (this.focused === this) this.focusQuestion();
  }

  /** The keys go to each question as it comes, unless they are busy elsewhere. */
  private focusQuestion(): void {
    if (!this.canAct) return;
    const answer = this.querySelector<HTMLElement>('.est-answers :is(.primary, .est-face-button)');
    (answer ?? this.querySelector<HTMLElement>('.est-form'))?.focus({ preventScroll: true });
  }

  protected override updated(changed: PropertyValues): void {
    const { opened } = this;
    if (!opened?.sheet.isConnected) return;
    // A sheet that has done its work, as by covering a debt, makes way for the game.
    if (opened.question !== null && opened.question !== this.question) this.host.closeSheet();
    else opened.sheet.controls = this.controls;
    if (changed.has('position')) opened.sheet.reason = '';
  }

  private get news(): News {
    const { showing, view } = this;
    const earlier = this.shownSteps.slice(-STEPS_IN_NEWS).flatMap(({ events }) => events);
    const lines = logLines([...earlier, ...showing.events], this.narrator).slice(-LINES_IN_NEWS);
    return { dice: showing.dice ?? view.dice, card: showing.card, lines };
  }

  /** The deeds that the decision at hand is about. */
  private get marked(): number[] {
    const { buy, auction, trade, received } = this.view.pending;
    if (trade) return [...trade.proposer.gives.deeds, ...trade.partner.gives.deeds];
    const space = (buy ?? auction)?.space;
    return space === undefined ? (received?.deeds ?? []) : [space];
  }

  override elementAt(space: string): Element | null {
    return this.querySelector(`[data-space="${space}"]`);
  }

  protected override render(): TemplateResult {
    const { controls, view, showing, cursorSpace: cursor, narrator } = this;
    const { ledger } = controls;
    const places = view.seats.map(({ space }, seat) => showing.places.get(seat) ?? space);
    const ring = {
      ledger,
      cursor,
      marked: this.marked,
      open: (space: number) => this.openSpace(space),
    };
    const desk = () => {
      // Once a step is under way its question has been answered.
      const isAnswered =
        showing.events.length > 0 && !view.pending.auction && !this.opened?.sheet.isConnected;
      const asked = isAnswered
        ? null
        : decision(controls, this.jottings, this.actors[0] === 'chance');
      return renderDesk(controls, asked, this.news);
    };
    return html`<div class="est-board ${this.isPicture ? 'still' : ''}">
      <div class="est-middle" dir=${narrator.texts.direction}>
        ${scenery} ${renderBanner(ledger)} ${this.isPicture ? nothing : desk()}
      </div>
      <div class="est-ring" role="group" aria-label=${narrator.t('ui.spaces')}>
        ${guard([view, cursor, narrator], () => renderSpaces(ring))}
      </div>
      ${renderTokens(ledger, places, showing.isFlying)}
    </div>`;
  }
}

define('ply-estates', EstatesBoard);
