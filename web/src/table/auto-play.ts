import type { AutoPlay, Position, Seat, Snapshot } from '../engine/protocol';
import type { GameUi } from '../kit/game-ui';
import { settings, tempo, type Settings } from '../storage/settings';

const USUAL_PAUSE_MS = 500;

/** The stored setting for each one that the engine names. */
const SETTING_KEYS = {
  auto_roll: 'autoRoll',
  auto_forced: 'autoForced',
  real_dice: 'realDice',
} as const;

/** How the people at this screen like to play. It is asked afresh at every step. */
export interface Manners {
  /** Milliseconds before a move that no person makes, so that it is seen. */
  pause(position: Position): number;
  /** A move that a person has left to the table, such as a roll. */
  automaticMove(snapshot: Snapshot): string | null;
  /** The seat that enters this outcome of chance from real dice. */
  handRoller(snapshot: Snapshot): Seat | null;
}

/** As the settings say, apart from what the table has `fixed`. */
export function mannersOf(ui: GameUi, fixed: Partial<Settings> = {}): Manners {
  const isOn = (setting: AutoPlay) => ({ ...settings(), ...fixed })[SETTING_KEYS[setting]];
  return {
    pause: (position) => (ui.moveDelay?.(position) ?? USUAL_PAUSE_MS) * tempo().pauses,
    automaticMove: ({ auto_move: auto }) => (auto?.settings.some(isOn) ? auto.move : null),
    handRoller: ({ roller }) => (isOn('real_dice') ? (roller ?? null) : null),
  };
}
