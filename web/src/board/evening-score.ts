import type { SeriesScore } from '../engine/protocol';
import type { Narrator } from '../texts/narrator';

/** Each person's wins with the leader first, then the computer's wins and the draws. */
export function eveningScore(narrator: Narrator, score: SeriesScore): string {
  const { t, setup, texts } = narrator;
  const { wins, draws, bot_wins: botWins = 0 } = score;
  const seats = setup.seats.map((_, seat) => seat);
  const people = seats.filter((seat) => narrator.isPerson(seat));
  const sides = people.map((seat) => ({ name: narrator.listedName(seat), count: wins[seat] ?? 0 }));
  if (botWins > 0 || people.length < seats.length)
    sides.push({ name: t('ui.computer'), count: botWins });
  const parts = sides
    .sort((one, other) => other.count - one.count)
    .map((side) => t('ui.evening.wins', side));
  if (draws > 0) parts.push(t('ui.draws', { count: draws }));
  return t('ui.evening', { score: texts.list(parts) });
}
