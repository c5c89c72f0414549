import type { Position, Seat } from '../engine/protocol';
import type { Comfort, GameUi } from '../kit/game-ui';
import { settings, tempo } from '../storage/settings';

const USUAL_PAUSE_MS = 500;

/** How the people at this screen like to play. It is asked afresh at every step. */
export interface Manners {
  /** Milliseconds before a move that no person makes, so that it is seen. */
  pause(position: Position): number;
  /** A move that a person has left to the table, such as a roll. */
  automaticMove(position: Position): string | null;
  /** The seat that enters this outcome of chance from real dice. */
  handRoller(position: Position): Seat | null;
}

/** As the settings say, apart from what the table has `fixed`. */
export function mannersOf(ui: GameUi, fixed: Partial<Comfort> = {}): Manners {
  const comfort = () => ({ ...settings(), ...fixed });
  return {
    pause: (position) => (ui.pause?.(position) ?? USUAL_PAUSE_MS) * tempo().pauses,
    automaticMove: (position) => ui.automaticMove?.(position, comfort()) ?? null,
    handRoller: ({ view }) => (comfort().realDice ? (ui.roller?.(view) ?? null) : null),
  };
}
