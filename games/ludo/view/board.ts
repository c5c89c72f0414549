import {
  arrowOf,
  Board,
  define,
  dieStyles,
  digitOf,
  fitsFingertip,
  pointerPoint,
  tumble,
  type BoardShape,
  type Motion,
  type Point,
  type Seat,
  type Seating,
  type Step,
} from '@plyboard/kit';
import type { ChoiceView, Event, View } from '@plyboard/types/ludo';
import { html, nothing, type PropertyValues, type TemplateResult } from 'lit';
import { guard } from 'lit/directives/guard.js';
import { printedBoard } from './printed-board';
import { distance, SIDE, stepCentre, rotated, YARD, YARD_CENTRE } from './geometry';
import {
  ownerOf,
  pieceKey,
  piecesOf,
  renderDice,
  renderMarks,
  renderPawns,
  renderRings,
  type Piece,
} from './pieces';
import { boardStyles, TRAY_PIXELS } from './styles';
import { renderTray, trayButtons, type Tray } from './tray';
import { seatTexts } from './descriptions';

const HOP_MS = 150;
const FLIGHT_MS = 380;
const HOP = [{ translate: '0 0' }, { translate: '0 -22%' }, { translate: '0 0' }];

/** The furthest that a press may be from the centre of a yard or a pawn, in squares. */
const YARD_REACH = 3.2;
const PAWN_REACH = 1.1;

/** A cross-shaped board with pawns for the tokens, and a tray of buttons. */
export class LudoBoard extends Board<View, Event> {
  static override styles = [dieStyles, boardStyles];

  /** The place on its route of each token that the current animation has moved. */
  private readonly walking = new Map<string, number>();
  private flying = false;
  /** Each seat's last roll, which is shown in its yard. */
  private readonly faces = new Map<Seat, number>();
  private pointed: ChoiceView | null = null;
  private cursor = 0;
  private pressedAt: { point: Point; isTouch: boolean } | null = null;

  override readonly squareAttribute = 'data-token';

  constructor() {
    super();
    this.addEventListener('keydown', (event) => this.onKey(event));
  }

  override async present({ events }: Step<Event>, motion: Motion): Promise<void> {
    this.pointed = null;
    for (const event of events) await this.presentEvent(event, motion);
  }

  private async presentEvent(event: Event, motion: Motion): Promise<void> {
    switch (event.type) {
      case 'rolled':
        await tumble(this.querySelectorAll('.on-turn .die'), motion, (face) =>
          this.showFace(event.seat, face),
        );
        this.showFace(event.seat, event.die);
        return;
      case 'no_move':
      case 'third_six':
        if (event.type === 'third_six') motion.sound('miss');
        return motion.pause(260);
      case 'entered':
        await this.fly(pieceKey(event.seat, event.token), 0, motion);
        motion.sound('place');
        return;
      case 'moved':
        return this.walk(pieceKey(event.seat, event.token), event.path, motion);
      case 'captured':
        motion.sound('capture');
        return this.fly(pieceKey(event.victim_seat, event.token), YARD, motion);
      case 'token_finished':
        motion.sound('gain');
        return motion.pause(200);
    }
  }

  private showFace(seat: Seat, face: number): void {
    this.faces.set(seat, face);
    this.requestUpdate();
  }

  private async walk(key: string, path: number[], motion: Motion): Promise<void> {
    this.flying = false;
    for (const step of path) {
      this.walking.set(key, step);
      this.requestUpdate();
      await motion.animate(this.querySelector(`[data-token="${key}"] svg`), HOP, HOP_MS);
      motion.sound('step');
    }
  }

  private async fly(key: string, step: number, motion: Motion): Promise<void> {
    this.flying = true;
    this.walking.set(key, step);
    this.requestUpdate();
    await motion.travel(FLIGHT_MS);
  }

  override get shape(): BoardShape {
    return { aspect: 1, tray: TRAY_PIXELS };
  }

  /** Each player sits at their own yard. The colours go clockwise from the bottom left. */
  override get seating(): Seating {
    const seatsOf = (...colours: number[]) =>
      colours
        .map((wanted) => this.view.seats.findIndex(({ colour }) => colour === wanted))
        .filter((seat) => seat >= 0);
    return this.isTurned
      ? { far: seatsOf(3, 0), near: seatsOf(2, 1) }
      : { far: seatsOf(1, 2), near: seatsOf(0, 3) };
  }

  /** The board is turned round if the near seat's yard would be at the top. */
  private get isTurned(): boolean {
    const colour = this.view.seats[this.nearSeat ?? -1]?.colour;
    return colour === 1 || colour === 2;
  }

  override reset(): void {
    this.walking.clear();
    this.faces.clear();
    this.pointed = null;
    this.requestUpdate();
  }

  protected override willUpdate(changed: PropertyValues): void {
    const { phase, seat, die } = this.view;
    if (changed.has('position')) {
      this.walking.clear();
      this.pointed = null;
      if (phase === 'move' && die) this.faces.set(seat, die);
      if (phase === 'roll') this.faces.delete(seat);
    }
    const buttons = trayButtons(this.tray);
    const hasNewChoice =
      changed.has('position') || (changed.get('actors') as unknown[] | undefined)?.length === 0;
    const ready = hasNewChoice ? buttons.findIndex(({ isReady }) => isReady) : -1;
    this.cursor = ready >= 0 ? ready : Math.min(this.cursor, buttons.length - 1);
  }

  protected override update(changed: PropertyValues): void {
    const wasInTray = this.hasFocus && this.focused !== this;
    super.update(changed);
    if (wasInTray) this.focusCursor();
  }

  private focusCursor(): void {
    this.querySelectorAll<HTMLElement>('.ludo-tray button')[this.cursor]?.focus({
      preventScroll: true,
    });
  }

  private get choices(): ChoiceView[] {
    return this.canAct ? this.view.choices : [];
  }

  private get tray(): Tray {
    const { view, narrator, canAct, cursor } = this;
    return {
      view,
      narrator,
      canAct,
      cursor,
      face: this.faces.get(view.seat) ?? 0,
      play: (move) => this.play(move),
      playToken: (token) => this.playToken(token),
      point: (choice) => this.point(choice),
    };
  }

  private point(choice: ChoiceView | null): void {
    if (choice === this.pointed) return;
    this.pointed = choice;
    this.requestUpdate();
  }

  /** A token that cannot move is sent to the engine too, so that the player learns why. */
  private playToken(token: number): void {
    const step = this.view.seats[ownerOf(this.view)]?.tokens[token - 1];
    if (step !== undefined) this.play(step === YARD ? 'enter' : `t${token}`);
  }

  private onKey(event: KeyboardEvent): void {
    const buttons = trayButtons(this.tray);
    const arrow = arrowOf(event);
    const digit = digitOf(event);
    if (arrow) {
      this.cursor = (this.cursor + arrow[0] + arrow[1] + buttons.length) % buttons.length;
      this.pointed = buttons[this.cursor]?.choice ?? null;
      this.focusCursor();
      this.requestUpdate();
    } else if (digit && this.view.phase === 'rolling') {
      this.play(String(digit));
    } else if (digit) {
      this.playToken(digit);
    } else if (event.target === this && [' ', 'Enter'].includes(event.key)) {
      if (!event.repeat) buttons[this.cursor]?.press();
    } else {
      return;
    }
    event.preventDefault();
  }

  private pointOf(event: MouseEvent): Point {
    const point = pointerPoint(event, event.currentTarget as Element, SIDE);
    return this.isTurned ? rotated(point, 2) : point;
  }

  /** The choices that a press may mean, by their pawn or their target, the nearest first. */
  private choicesNear(point: Point): { choice: ChoiceView; away: number }[] {
    const colour = this.view.seats[ownerOf(this.view)]?.colour ?? 0;
    const isInYard = distance(point, rotated(YARD_CENTRE, colour)) < YARD_REACH;
    const near = this.choices.map((choice) => {
      const places = [
        this.ownPieces[choice.token - 1]?.centre,
        stepCentre(colour, choice.to, choice.token),
      ];
      // A pawn is preferred to a target on the same square.
      const distances = places.map((place, index) =>
        place ? distance(point, place) + index / 3 : SIDE,
      );
      if (choice.from === YARD && isInYard) distances.push(PAWN_REACH / 2);
      return { choice, away: Math.min(...distances) };
    });
    return near.filter(({ away }) => away < PAWN_REACH).sort((one, other) => one.away - other.away);
  }

  private get ownPieces(): Piece[] {
    return piecesOf(this.view, this.walking).filter(({ seat }) => seat === ownerOf(this.view));
  }

  private onClick(event: MouseEvent): void {
    const point = this.pointOf(event);
    const { pressedAt } = this;
    // Sliding away between the press and the release cancels.
    if (!pressedAt || distance(point, pressedAt.point) > PAWN_REACH) return;
    if (this.view.phase !== 'move') {
      if (this.view.phase === 'roll') this.play('roll');
      return;
    }
    const [nearest, second] = this.choicesNear(point);
    const pressed = this.ownPieces.find(({ centre }) => distance(point, centre) < 0.5);
    if (pressed && (!nearest || nearest.away > 0.6)) {
      this.playToken(pressed.token);
      return;
    }
    if (!nearest) {
      const pieces = this.canAct ? piecesOf(this.view, this.walking) : [];
      if (pieces.some(({ centre }) => distance(point, centre) < 0.5))
        this.host.explain(this.narrator.texts.refusal({ code: 'other_colour', values: {} }));
      return;
    }

    const square = (event.currentTarget as Element).getBoundingClientRect().width / SIDE;
    const isAmbiguous =
      pressedAt.isTouch &&
      !fitsFingertip(square) &&
      second &&
      second.choice.from !== nearest.choice.from;
    if (isAmbiguous && this.pointed !== nearest.choice) this.point(nearest.choice);
    else this.play(nearest.choice.move);
  }

  private onHover(event: PointerEvent): void {
    if (event.pointerType !== 'mouse') return;
    const nearest =
      event.type === 'pointerleave' ? undefined : this.choicesNear(this.pointOf(event))[0];
    this.point(nearest?.choice ?? null);
  }

  private kindOf({ key, seat, token }: Piece): string {
    if (this.walking.has(key)) return this.flying ? 'flying' : 'walking';
    if (seat !== ownerOf(this.view) || !this.choices.some((choice) => choice.token === token))
      return '';
    return token === this.pointed?.token ? 'ready pointed' : 'ready';
  }

  protected override render(): TemplateResult {
    const { view, narrator, isTurned } = this;
    const colours = view.seats.map(({ colour }) => colour);
    const pieces = piecesOf(view, this.walking);
    const awaitsRoll = this.canAct && view.phase === 'roll';
    const onPress = (event: PointerEvent) => {
      this.pressedAt = { point: this.pointOf(event), isTouch: event.pointerType === 'touch' };
    };
    const controls = html`${renderTray(this.tray)}
      <ul class="unseen">
        ${seatTexts(view, narrator).map((text) => html`<li>${text}</li>`)}
      </ul>`;
    return html`<div class="ludo-table ${this.isPicture ? 'still' : ''}">
      <div class="ludo-frame">
        <div
          class="ludo-board ${awaitsRoll || this.pointed ? 'pressable' : ''} ${isTurned ? 'turned' : ''}"
          aria-hidden="true"
          data-repeatable=${this.choices.length > 0 ? `choice ${this.position.plies}` : nothing}
          @pointerdown=${onPress}
          @click=${(event: MouseEvent) => this.onClick(event)}
          @pointermove=${(event: PointerEvent) => this.onHover(event)}
          @pointerleave=${(event: PointerEvent) => this.onHover(event)}
        >
          ${guard([String(colours), String(view.safe), isTurned], () => printedBoard(colours, view.safe, isTurned))}
          ${renderMarks(view, this.choices, this.pointed, this.walking.size === 0)}
          ${renderRings(pieces.filter((piece) => this.kindOf(piece).startsWith('ready')))}
          ${renderDice(view, this.faces, awaitsRoll)}
          ${renderPawns(pieces, (piece) => this.kindOf(piece), isTurned)}
        </div>
      </div>
      ${this.isPicture ? nothing : controls}
    </div>`;
  }
}

define('ply-ludo', LudoBoard);
