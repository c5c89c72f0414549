import { isAborted, levelOf, winnerOf, type MatchSetup, type Snapshot } from '../engine/protocol';
import { isObject, store } from './store';

const RESULTS = 'result:';
export const OUTCOMES = ['won', 'drawn', 'lost'] as const;

/** How one person's game against the computer ended. It is kept after the save is deleted. */
export interface GameResult {
  game: string;
  /** The level of the strongest bot, and the code of its name. */
  level: number;
  levelName: string;
  outcome: (typeof OUTCOMES)[number];
}

export function isGameResult(value: unknown): value is GameResult {
  return (
    isObject(value) &&
    typeof value.game === 'string' &&
    typeof value.level === 'number' &&
    typeof value.levelName === 'string' &&
    OUTCOMES.some((outcome) => outcome === value.outcome)
  );
}

/** A game has a result only if one person finished it against bots, without seeing rolls in advance. */
function resultOf(setup: MatchSetup, { result, assisted }: Snapshot): GameResult | null {
  const levels = setup.seats.map(levelOf);
  const person = levels.indexOf(0);
  if (!result || isAborted(result) || assisted) return null;
  if (person < 0 || person !== levels.lastIndexOf(0)) return null;
  const level = Math.max(...levels);
  const first = winnerOf(result) === person ? 'won' : 'drawn';
  return {
    game: setup.game,
    level,
    levelName: setup.level_names[level - 1] ?? '',
    outcome: result.ranks[person] === 1 ? first : 'lost',
  };
}

/** Writes or removes a result. Each game has its own key, so tabs cannot clash and no game is counted twice. */
export function updateResult(saveId: string, setup: MatchSetup, snapshot: Snapshot): void {
  const result = resultOf(setup, snapshot);
  if (result) writeResult(saveId, result);
  else if (store.get(RESULTS + saveId) !== null) store.set(RESULTS + saveId, null);
}

export function writeResult(saveId: string, result: GameResult): void {
  store.set(RESULTS + saveId, JSON.stringify(result));
}

export function allResults(): Record<string, GameResult> {
  const entries = store.keysAfter(RESULTS).map((id) => [id, store.getJson(RESULTS + id)] as const);
  return Object.fromEntries(
    entries.flatMap(([id, result]) => (isGameResult(result) ? [[id, result]] : [])),
  );
}
