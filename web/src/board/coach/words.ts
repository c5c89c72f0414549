import { WON_OUTLOOK, type Advice, type Phrase, type Seat } from '../../engine/protocol';
import type { GameUi } from '../../kit/game-ui';
import type { Narrator } from '../../texts/narrator';
import type { Values } from '../../texts/texts';

export const movesOf = ({ plies = 0 }: Advice) => Math.ceil(plies / 2);

export function nameOf(narrator: Narrator, { name }: Advice): string {
  return narrator.t(`move.${name.code}`, narrator.valuesOf(name));
}

/** The seat that a sentence may call "you". Whoever opens a file need not have played in it. */
export function readerOf({ setup, you }: Narrator): Seat | null {
  return setup.origin === 'file' ? null : you;
}

/** For each value `X_word`, gives `X_own` and `X_their`: the thing as `seat`'s, and as its rival's. */
function ownedValues(narrator: Narrator, phrase: Phrase, seat: Seat): Values {
  const { t, texts } = narrator;
  const values: Values = {};
  for (const [name, word] of Object.entries(phrase)) {
    if (!name.endsWith('_word') || typeof word !== 'string') continue;
    const ownedBy = (owner: Seat) =>
      owner === readerOf(narrator) && texts.has(`word.${word}.your`)
        ? t(`word.${word}.your`)
        : t('whose', { seat: narrator.name(owner), thing: t(`word.${word}`) });
    values[name.replace(/word$/, 'own')] = ownedBy(seat);
    if (narrator.setup.seats.length === 2)
      values[name.replace(/word$/, 'their')] = ownedBy(1 - seat);
  }
  return values;
}

/** The reason for a move, as one sentence that starts from the move's name. */
export function reasonOf(narrator: Narrator, advice: Advice): string {
  const { reason, seat } = advice;
  return narrator.t(`reason.${reason.code}`, {
    ...narrator.valuesOf(reason),
    ...ownedValues(narrator, reason, seat),
    move: nameOf(narrator, advice),
  });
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
