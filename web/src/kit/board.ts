import { css, type CSSResult, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Actor, ErrorInfo, GameEvent, Position, Seat, Step } from '../engine/protocol';
import type { IconName } from '../look/icons';
import type { SoundName } from '../sound/effects';
import type { Narrator } from '../texts/narrator';
import { LightElement } from './light-element';
import type { Motion } from './motion';

/** The content of a dialog that lies over the table. */
export interface SheetContent {
  title: string;
  body: TemplateResult;
  /** True if the body is only text, so that it needs a tab stop to be scrolled by keyboard. */
  isReading?: boolean;
}

/** The services that the table around a board offers to it. */
export interface BoardHost<View> {
  /** The position that a move would lead to, or why it would be refused. */
  preview(move: string): Position<View> | ErrorInfo;
  /** Shows a short text in the status line. */
  explain(text: string): void;
  /** Shows why a move would be refused, if it would, without a sound and without playing it. */
  explainRefusal(move: string): void;
  /** Gives a text to screen readers only. */
  announce(text: string): void;
  /** Opens a dialog over the whole table. Bots wait while it is open. */
  openSheet(content: SheetContent): void;
  closeSheet(): void;
  /** Call this when the board's `shape` or `seating` has changed without a move. */
  layOut(): void;
  /** A seat's card beside the board, for things that fly to it. Null if it is not drawn. */
  seatElement(seat: Seat): Element | null;
}

/** The box that a board needs. */
export interface BoardShape {
  /** The width of the board, divided by its height. */
  aspect: number;
  /** The pixels that the board's own controls take, below it or beside it. */
  tray: number;
}

/** The seats at the top and at the bottom of a board, each from left to right. */
export interface Seating {
  far: Seat[];
  near: Seat[];
}

/** An item that a board adds to the menu. */
export interface BoardCommand {
  icon: IconName;
  label: string;
  use: () => void;
}

/** The most seats that fit along one side of a phone. */
const MAX_SEATS_ON_SIDE = 3;

/**
 * A board fills its box and centres its content. `:where` lets any rule of a game override this.
 */
const baseStyles = css`
  :where(.game-board) {
    display: grid;
    place-items: center;
    height: 100%;
    container-type: size;
    direction: ltr;
    user-select: none;
    -webkit-touch-callout: none;
  }
`;

/**
 * A game's board. It is given the position and who may act, and it knows no rules: it passes any
 * move to `play`, and the engine accepts it or says why not.
 */
export abstract class Board<View = unknown, Event = GameEvent> extends LightElement {
  static override properties: PropertyDeclarations = {
    narrator: { attribute: false },
    position: { attribute: false },
    showsMoveNumbers: { attribute: false },
    nearSeat: { attribute: false },
    isFaceToFace: { attribute: false },
    premover: { attribute: false },
    actors: {
      attribute: false,
      hasChanged: (now: unknown, before: unknown) => String(now) !== String(before),
    },
  };

  /** True if the board obeys `showsMoveNumbers`. The settings then offer that switch. */
  static readonly hasMoveNumbers: boolean = false;

  declare narrator: Narrator;
  declare position: Position<View>;
  declare showsMoveNumbers: boolean | undefined;

  /** The seat from whose side the board is seen. A picture has none. */
  declare nearSeat: Seat | undefined;
  /** True if a person sits at the top of the screen, and sees it upside down. */
  declare isFaceToFace: boolean | undefined;
  /** The seat for which `play` queues a move, whenever nobody may act. */
  declare premover: Seat | null | undefined;

  /** A board that is only a picture (`isPicture`) has no host. */
  declare host: BoardHost<View>;

  /** The steps of the match so far. `position` comes after the first `position.plies` of them. */
  steps: readonly Step<Event>[] = [];

  /** Who may act on this board now. It is empty while a step is animated or a bot thinks. */
  actors: readonly Actor[] = [];

  /** True if the board only shows a position, as in the gallery, and must draw no controls. */
  isPicture = false;

  /** Plays a move, by default for the first of `actors`, and returns true if it was accepted. */
  play: (move: string, actor?: Actor) => boolean = () => false;

  /** The attribute that holds a square's name. A coach's marks and a study's shapes go by it. */
  readonly squareAttribute: string = 'data-square';

  /** The sound of the default `present`. */
  protected readonly moveSound: SoundName = 'place';

  protected override get ownStyles(): CSSResult[] {
    return [baseStyles, ...super.ownStyles];
  }

  override connectedCallback(): void {
    super.connectedCallback();
    this.classList.add('game-board');
  }

  protected get view(): View {
    return this.position.view;
  }

  protected get canAct(): boolean {
    return this.actors.length > 0;
  }

  /** True if somebody may act now and the engine lists this move. */
  protected canPlay(move: string): boolean {
    return this.canAct && this.position.moves.includes(move);
  }

  get shape(): BoardShape {
    return { aspect: 1, tray: 0 };
  }

  /** By default the others sit clockwise from the near seat. */
  get seating(): Seating {
    const first = this.nearSeat ?? 0;
    const count = this.narrator.setup.seats.length;
    const others = Array.from({ length: count - 1 }, (_, index) => (first + index + 1) % count);
    return {
      far: others.slice(0, MAX_SEATS_ON_SIDE),
      near: [first, ...others.slice(MAX_SEATS_ON_SIDE).reverse()],
    };
  }

  get commands(): BoardCommand[] {
    return [];
  }

  /**
   * The squares to mark for a move that is made during the other's turn, or none if it makes no sense
   * to queue it. By default these are the moves that the other could make on a square of that name.
   */
  premoveSquares(move: string): string[] {
    return this.position.moves.includes(move) && this.elementAt(move) ? [move] : [];
  }

  /** The element at one of the `squares` that a coach's phrase names. */
  elementAt(square: string): Element | null {
    return this.querySelector(`[${this.squareAttribute}="${square}"]`);
  }

  /** Animates a step's events, starting from `position`. The caller then sets the next position. */
  present(_step: Step<Event>, motion: Motion): Promise<void> | void {
    motion.sound(this.moveSound);
  }

  /** Clears any state that `present` or the player left, before `position` jumps, as at an undo. */
  reset(): void {
    this.requestUpdate();
  }
}
