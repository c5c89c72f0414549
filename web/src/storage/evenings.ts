// An evening is the games that the same people play at one screen, once they have gone on to another
// game. Each of its saves holds it as it then was. The latest evenings are also in Web Storage, so
// that an earlier game, reached by Back or left open in another tab, knows of the later ones.

import * as v from 'valibot';
import type { SeriesScore } from '../engine/protocol';
import { profileStore } from './profiles';
import { EveningSchema, type Evening } from './saves';

const KEY = 'evenings';
const EVENINGS_KEPT = 4;

function latestEvenings(profile: string): Evening[] {
  const stored = v.safeParse(v.array(EveningSchema), profileStore(profile).getJson(KEY));
  return stored.success ? stored.output : [];
}

/** The evening of a game, with all that its save or any tab knows. A game's first score stays. */
export function eveningOf(profile: string, game: string, saved?: Evening): Evening | undefined {
  const latest = latestEvenings(profile).find(({ id, games }) =>
    saved ? id === saved.id : Object.hasOwn(games, game),
  );
  if (!latest || !saved) return latest ?? saved;
  const newer = Object.entries(latest.games).filter(([id, { score }]) => score ?? !saved.games[id]);
  return { ...saved, games: { ...saved.games, ...Object.fromEntries(newer) } };
}

/** The evening with a game's score, unless it has one already. */
export function withScore(evening: Evening, game: string, score: SeriesScore): Evening {
  const entry = evening.games[game];
  return entry ? { ...evening, games: { ...evening.games, [game]: { score, ...entry } } } : evening;
}

/** The evening with a game that follows `earlier`. `previousSeats` is as the engine gives it. */
export function withGame(
  evening: Evening,
  game: string,
  earlier: string,
  previousSeats: readonly number[],
): Evening {
  const people = previousSeats.map((seat) => evening.games[earlier]?.people[seat] ?? null);
  return { ...evening, games: { ...evening.games, [game]: { people } } };
}

export function storeEvening(profile: string, evening: Evening): void {
  const latest = latestEvenings(profile);
  if (JSON.stringify(latest[0]) === JSON.stringify(evening)) return;
  const others = latest.filter(({ id }) => id !== evening.id).slice(0, EVENINGS_KEPT - 1);
  profileStore(profile).set(KEY, JSON.stringify([evening, ...others]));
}

/** Adds up the evening's other games, by the seats of `game`. A bot's wins are those of `tally`. */
export function scoreBefore({ games }: Evening, game: string, tally: SeriesScore): SeriesScore {
  const others = Object.entries(games).filter(([id]) => id !== game);
  const sum = (count: (score: SeriesScore, people: (number | null)[]) => number | undefined) =>
    others.reduce((all, [, { score, people }]) => all + ((score && count(score, people)) ?? 0), 0);
  const wins = tally.wins.map((own, seat) => {
    const person = games[game]?.people[seat] ?? null;
    return person === null ? own : sum((score, people) => score.wins[people.indexOf(person)]);
  });
  const [draws, botWins] = [sum(({ draws }) => draws), sum((score) => score.bot_wins)];
  return { ...tally, wins, draws, bot_wins: botWins, evening: true };
}
