// "plyboard/engine": the rules and the bots without a user interface, for Node or a browser.

import modules from 'virtual:modules';
import engineEnglish from '../../../engine/texts/en.json';
import { Engine } from '../engine/engine';
import {
  seatsToAct,
  type ErrorInfo,
  type GameInfo,
  type MatchRecord,
  type NewMatch,
  type Operations,
  type Snapshot,
  type Step,
} from '../engine/protocol';
import { CodedError } from '../engine/errors';
import { draw, newDiceKey } from '../engine/dice';
import type { Catalog } from '../texts/texts';

export type { Advice, Analysis, Finding } from '../engine/protocol';
export type { ErrorInfo as Fault, GameInfo, MatchRecord, NewMatch, Operations, Snapshot, Step };

const gameEnglish = import.meta.glob<Catalog>('../../../games/*/texts/en.json', {
  import: 'default',
});

const SEEDS = 2 ** 31;

export const gameIds: readonly string[] = Object.keys(modules);

/** Bad input. The call that threw it has changed nothing. */
export class PlyboardError extends Error {
  override readonly name = 'PlyboardError';

  constructor(
    /** The code stays the same from release to release. The message may change. */
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

function errorOf({ code, values, place }: ErrorInfo, english: Catalog): PlyboardError {
  const fill = (key: string, known: ErrorInfo['values']) =>
    (english[key] ?? key).replace(/\{(\w+)\}/g, (blank, name: string) =>
      String(known[name] ?? blank),
    );
  const cause = fill(`error.${code}`, values);
  const where = place ? `${fill(`place.${place.code}`, place.values)}: ` : '';
  return new PlyboardError(code, where + cause);
}

export interface Game {
  readonly info: GameInfo;
  newMatch(setup?: Omit<NewMatch, 'game'>): Match;
  loadMatch(record: MatchRecord | string): Match;
  /** Calls any operation of the engine's JSON API. */
  readonly ask: <Name extends keyof Operations>(
    op: Name,
    request: Operations[Name][0],
  ) => Operations[Name][1];
}

/** Dice and cards are drawn as soon as they are due, so a seat is to act unless the game is over. */
export interface Match {
  /** The `match` to pass to `Game.ask`. */
  readonly handle: number;
  /** Who is to act, the legal moves, the result and the board. */
  readonly snapshot: Snapshot;
  /** Plays for `seat`, by default the first that must act. Returns the step and any steps of chance after it. */
  play(move: string, seat?: number): Step[];
  /** Returns a bot's move, by default at the top level. It blocks for up to two seconds. */
  best(effort?: { level?: number; seed?: number; ms?: number }): string;
  /** Goes back to before a person's last decision. */
  undo(): void;
  /** The text of a file: "json" for the record, or one of the game's formats, such as "pgn". */
  file(format?: string): string;
  record(): MatchRecord;
  /** Frees the match's memory. */
  close(): void;
}

/** `snapshots` holds the latest snapshot of each open match, from any call that returned one. */
function openMatch({ ask, info }: Game, match: number, snapshots: Map<number, Snapshot>): Match {
  const snapshot = () => snapshots.get(match) ?? ask('show', { match }).snapshot;
  const dice = ask('record', { match }).dice ?? newDiceKey();
  const playChanceSteps = () => {
    const steps: Step[] = [];
    while (snapshot().turn === 'chance') {
      steps.push(ask('draw', { match, draw: draw(dice, snapshot().next_draw) }).step);
    }
    return steps;
  };
  // Once the game is over, the engine refuses any seat and says so.
  const seatToAct = () => seatsToAct(snapshot())[0] ?? 0;
  playChanceSteps();
  return {
    handle: match,
    get snapshot() {
      return snapshot();
    },
    play: (move, actor = seatToAct()) => [
      ask('play', { match, actor, move }).step,
      ...playChanceSteps(),
    ],
    best: ({ level, seed = 0, ms } = {}) =>
      ask('best', { match, seat: seatToAct(), level: level || info.levels, seed: seed % SEEDS, ms })
        .move,
    undo: () => void ask('undo', { match }),
    file: (format = 'json') => ask('export', { match, format }),
    record: () => ask('record', { match }),
    close: () => void ask('close', { match }),
  };
}

/** Each call starts an engine of its own. */
export async function loadGame(id: string): Promise<Game> {
  const [bytes, ownEnglish] = await Promise.all([
    gameIds.includes(id) ? modules[id]?.() : undefined,
    gameEnglish[`../../../games/${id}/texts/en.json`]?.(),
  ]);
  const english = { ...engineEnglish, ...ownEnglish };
  const engine = bytes && (await Engine.start(await WebAssembly.compile(bytes)));
  const [info] = engine?.ask('games', {}) ?? [];
  if (!engine || !info) {
    const values = { game: id, games: gameIds.join(', ') };
    throw errorOf({ code: 'unknown_game', values }, english);
  }
  const snapshots = new Map<number, Snapshot>();
  const open = ({ match }: { match: number }) => openMatch(game, match, snapshots);
  const game: Game = {
    info,
    newMatch: (setup) => open(game.ask('create', { dice: newDiceKey(), ...setup, game: id })),
    loadMatch: (record) => open(game.ask('load', { record })),
    ask(op, request) {
      try {
        const reply = engine.ask(op, request);
        const { match } = request as { match?: number };
        const { snapshot } = reply as { snapshot?: Snapshot };
        if (match !== undefined && snapshot && op !== 'preview') snapshots.set(match, snapshot);
        if (match !== undefined && op === 'close') snapshots.delete(match);
        return reply;
      } catch (thrown) {
        throw thrown instanceof CodedError ? errorOf(thrown.info, english) : thrown;
      }
    },
  };
  return game;
}
