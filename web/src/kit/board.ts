import { css, type CSSResult, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Actor, ErrorInfo, GameEvent, Position, Step } from '../engine/protocol';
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
  /** Gives a text to screen readers only. */
  announce(text: string): void;
  /** Opens a dialog over the whole table. Bots wait while it is open. */
  openSheet(content: SheetContent): void;
  closeSheet(): void;
}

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

  /** The square of the piece that is picked up, on a board where a move takes two taps. */
  get selectedSquare(): string | null {
    return null;
  }

  /** The element at one of the `squares` that a coach's phrase names. */
  elementAt(square: string): Element | null {
    return this.querySelector(`[data-square="${square}"]`);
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
