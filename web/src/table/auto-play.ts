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

/** Decides when and what a table plays without input. The table consults it at every step. */
export interface AutoPlayPolicy {
  /** Milliseconds to wait before an automatic move, so that people can follow it. */
  pause(position: Position): number;
  /** The move that the table makes for a person, such as a roll, or null. */
  automaticMove(snapshot: Snapshot): string | null;
  /** The seat that enters this roll from real dice, or null if the table rolls. */
  handRoller(snapshot: Snapshot): Seat | null;
}

/** Returns the policy that follows the user's settings, except for those given in `fixed`. */
export function autoPlayPolicy(ui: GameUi, fixed: Partial<Settings> = {}): AutoPlayPolicy {
  const isOn = (setting: AutoPlay) => ({ ...settings(), ...fixed })[SETTING_KEYS[setting]];
  return {
    pause: (position) => (ui.moveDelay?.(position) ?? USUAL_PAUSE_MS) * tempo().pauses,
    automaticMove: ({ auto_move: auto }) => (auto?.settings.some(isOn) ? auto.move : null),
    handRoller: ({ roller }) => (isOn('real_dice') ? (roller ?? null) : null),
  };
}
