import { WON_OUTLOOK, type Advice } from '../../engine/protocol';
import type { GameUi } from '../../kit/game-ui';
import type { Narrator } from '../../texts/narrator';

const movesOf = ({ plies = 0 }: Advice) => Math.ceil(plies / 2);

export function nameOf(narrator: Narrator, { name }: Advice): string {
  return narrator.t(`move.${name.code}`, narrator.valuesOf(name));
}

/** The reason for a move, as one sentence that starts from the move's name. */
export function reasonOf(narrator: Narrator, advice: Advice): string {
  const values = { ...narrator.valuesOf(advice.reason), move: nameOf(narrator, advice) };
  return narrator.t(`reason.${advice.reason.code}`, values);
}

/** Says whether the result is proven or only an estimate. */
export function proofStatusOf({ t }: Narrator, advice: Advice): string {
  return t(`ui.coach.${advice.proven ?? 'estimate'}`, { moves: movesOf(advice) });
}

/** A move's value, in a text that is short enough for a square. */
export function valueLabelOf(ui: GameUi, narrator: Narrator, advice: Advice, best: Advice): string {
  if (advice.proven)
    return narrator.t(`ui.coach.${advice.proven}.short`, { moves: movesOf(advice) });
  return (
    ui.scoreText?.(advice.score, best.score, narrator) ??
    String(Math.round((100 * advice.outlook) / WON_OUTLOOK))
  );
}
