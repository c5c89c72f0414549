import type { Engine } from '../engine/engine';
import type { Fault, ImportedGame, MatchSetup } from '../engine/protocol';
import { faultOf, Refusal } from '../engine/refusal';

/** A fault in a game's file, which may need the texts of that game to be explained. */
export class RecordRefusal extends Refusal {
  constructor(
    fault: Fault,
    readonly game: string,
  ) {
    super(fault);
  }
}

/** The game that a record names, even where the rest of it is damaged. */
export function gameNamedIn(text: string): string | undefined {
  return /^\s*[{/]/.test(text) ? /"game"\s*:\s*"([^"]*)"/.exec(text)?.[1] : undefined;
}

/**
 * Each game of a record, of a file in one of `game`'s formats or of a list of moves, or what is wrong
 * with it. A list is read under `listSetup`, if there is one.
 */
export function gamesIn(
  engine: Engine,
  game: string,
  text: string,
  listSetup?: Pick<MatchSetup, 'game' | 'options' | 'seats'>,
): ImportedGame[] {
  try {
    return engine.ask('import', { text, ...listSetup });
  } catch (thrown) {
    throw new RecordRefusal(faultOf(thrown), game);
  }
}
