// A move's value as a lead. With two seats it is seen from the first, whoever is to move.

import { WON_OUTLOOK, winnersOf, type Advice, type Result, type Seat } from '../../engine/protocol';
import type { Game } from '../../kit/games';
import type { Narrator } from '../../texts/narrator';
import { movesOf } from '../coach/words';

export interface Evaluation {
  /** The seat from whose side it is seen. */
  seat: Seat;
  /** That seat's winning chance, in percent. */
  percent: number;
  /** A few characters: "−4.9", "62%". */
  short: string;
  /** The same for a screen reader. */
  spoken: string;
  /** The figure from the second seat's side, in a game of two whose figures have no sign. */
  rival?: string | undefined;
}

const chanceOf = (narrator: Narrator, seat: Seat, percent: number) =>
  narrator.t('ui.analysis.chance', { name: narrator.name(seat), percent });

export function evaluationOf({ ui, info }: Game, narrator: Narrator, advice: Advice): Evaluation {
  const { t, setup } = narrator;
  const isDuel = setup.seats.length === 2;
  const isTurned = isDuel && advice.seat === 1;
  const seat = isDuel ? 0 : advice.seat;
  const { proven } = advice;
  if (proven === 'draw')
    return { seat, percent: 50, short: t('ui.coach.draw.short'), spoken: t('ui.coach.draw') };
  // With dice, a game's score compares the moves with each other, and is no lead.
  const lead = isTurned ? 0 - advice.score : advice.score;
  const score = isDuel && !info.chance ? ui.scoreText?.(lead, lead, narrator) : undefined;
  if (proven && (isDuel || proven === 'win')) {
    const winner = proven === 'win' ? advice.seat : 1 - advice.seat;
    const values = { name: narrator.name(winner), moves: movesOf(advice) };
    const figureOf = (side: Seat) =>
      t(`ui.coach.${side === winner ? 'win' : 'loss'}.short`, values);
    const figures = score
      ? { short: `${winner === seat ? '+' : '−'}${figureOf(winner)}` }
      : { short: figureOf(seat), rival: isDuel ? figureOf(1) : undefined };
    const percent = winner === seat ? 100 : 0;
    return { seat, percent, spoken: t('ui.analysis.wins', values), ...figures };
  }
  const movers = Math.round((100 * advice.outlook) / WON_OUTLOOK);
  const percent = isTurned ? 100 - movers : movers;
  const chance = chanceOf(narrator, seat, percent);
  if (score) return { seat, percent, short: score, spoken: `${score}, ${chance}` };
  const short = t('ui.analysis.percent', { percent });
  const rival = isDuel ? t('ui.analysis.percent', { percent: 100 - percent }) : undefined;
  return { seat, percent, short, rival, spoken: chance };
}

export function finalEvaluation(narrator: Narrator, result: Result): Evaluation {
  const winners = winnersOf(result);
  const seat = narrator.setup.seats.length === 2 ? 0 : (winners[0] ?? 0);
  const isDrawn = new Set(result.ranks).size === 1;
  const percent = isDrawn ? 50 : winners.includes(seat) ? 100 : 0;
  const short = narrator.t('ui.analysis.percent', { percent });
  return { seat, percent, short, spoken: narrator.outcome(result) };
}
