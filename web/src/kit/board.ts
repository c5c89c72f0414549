import type { PropertyDeclarations } from 'lit';
import type { SheetContent } from '../sheets/sheet';
import type { Actor, ErrorInfo, GameEvent, Position, Step } from '../engine/protocol';
import type { Narrator } from '../texts/narrator';
import type { Motion } from './motion';
import { Part } from './part';

/** What the shell does for a board whose moves take more than a tap. */
export interface Shell<View> {
  /** The position that a move would lead to, or why it would be refused. */
  preview(move: string): Position<View> | ErrorInfo;
  /** Puts a few words in the status line. */
  explain(text: string): void;
  /** Says something to a screen reader alone. */
  announce(text: string): void;
  /** Lays a dialog over the whole table. The computer waits while it is open. */
  openSheet(content: SheetContent): void;
  closeSheet(): void;
}

/**
 * A game's board. It is told the position and who may act, and it knows no rules: it hands any
 * move to `play`, and the engine allows it or says why not.
 */
export abstract class Board<View = unknown, Event = GameEvent> extends Part {
  static override properties: PropertyDeclarations = {
    narrator: { attribute: false },
    position: { attribute: false },
    showsMoveNumbers: { attribute: false },
    actors: {
      attribute: false,
      hasChanged: (now: unknown, before: unknown) => String(now) !== String(before),
    },
  };

  declare narrator: Narrator;
  declare position: Position<View>;

  declare showsMoveNumbers: boolean | undefined;

  /** A picture has none. */
  declare shell: Shell<View>;

  /** The match so far, of which `position` shows the first `plies`. */
  steps: readonly Step<Event>[] = [];

  /** Who may act on this board now. Nobody may while a step is shown or the computer thinks. */
  actors: readonly Actor[] = [];

  /** A picture, as in the gallery, which has no controls. */
  isStill = false;

  /** Plays for the first of `actors` unless told otherwise, and says whether the move was made. */
  play: (move: string, actor?: Actor) => boolean = () => false;

  protected get view(): View {
    return this.position.view;
  }

  protected get canAct(): boolean {
    return this.actors.length > 0;
  }

  /** The square whose piece has been picked up, on a board where a move takes two taps. */
  get lifted(): string | null {
    return null;
  }

  /** What is drawn at one of the places that the coach calls squares. */
  spot(square: string): Element | null {
    return this.querySelector(`[data-square="${square}"]`);
  }

  /** Shows a step's events, starting from `position`. Afterwards `position` becomes `next`. */
  abstract present(step: Step<Event>, motion: Motion, next: Position<View>): Promise<void> | void;

  /** Forgets whatever `present` left behind, because `position` is about to jump. */
  abstract settle(): void;
}
