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
}

const chanceOf = (narrator: Narrator, seat: Seat, percent: number) =>
  narrator.t('ui.analysis.chance', { name: narrator.name(seat), percent });

export function evaluationOf({ ui, info }: Game, narrator: Narrator, advice: Advice): Evaluation {
  const { t, setup } = narrator;
  const isDuel = setup.seats.length === 2;
  const isTurned = isDuel && advice.seat === 1;
  const seat = isDuel ? 0 : advice.seat;
  const percentOf = (outlook: number) =>
    Math.round((100 * (isTurned ? WON_OUTLOOK - outlook : outlook)) / WON_OUTLOOK);
  const { proven } = advice;
  if (proven === 'draw')
    return { seat, percent: 50, short: t('ui.coach.draw.short'), spoken: t('ui.coach.draw') };
  if (proven && (isDuel || proven === 'win')) {
    const winner = proven === 'win' ? advice.seat : 1 - advice.seat;
    const values = { name: narrator.name(winner), moves: movesOf(advice) };
    return {
      seat,
      percent: percentOf(proven === 'win' ? WON_OUTLOOK : 0),
      short: `${winner === seat ? '+' : '−'}${t('ui.coach.win.short', values)}`,
      spoken: t('ui.analysis.wins', values),
    };
  }
  const percent = percentOf(advice.outlook);
  // With dice, a game's score compares the moves with each other, and is no lead.
  const lead = isTurned ? 0 - advice.score : advice.score;
  const score = isDuel && !info.chance ? ui.scoreText?.(lead, lead, narrator) : undefined;
  const chance = chanceOf(narrator, seat, percent);
  const spoken = score ? `${score}, ${chance}` : chance;
  return { seat, percent, short: score ?? t('ui.analysis.percent', { percent }), spoken };
}

export function finalEvaluation(narrator: Narrator, result: Result): Evaluation {
  const winners = winnersOf(result);
  const seat = narrator.setup.seats.length === 2 ? 0 : (winners[0] ?? 0);
  const isDrawn = new Set(result.ranks).size === 1;
  const percent = isDrawn ? 50 : winners.includes(seat) ? 100 : 0;
  const short = narrator.t('ui.analysis.percent', { percent });
  return { seat, percent, short, spoken: narrator.outcome(result) };
}
