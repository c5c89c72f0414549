import type { Engine } from '../../engine/engine';
import { seatsToAct, type MatchRecord, type Step } from '../../engine/protocol';
import type { GameUi, MoveRow } from '../../kit/game-ui';
import type { Narrator } from '../../texts/narrator';
import { withMatch } from '../../engine/matches';

/** Plays an advice's `line` after a record, for as long as a seat is to move, and gives its steps. */
export function stepsOfLine(engine: Engine, record: MatchRecord, line: readonly string[]): Step[] {
  return withMatch(engine, record, (match, opened) => {
    const steps: Step[] = [];
    let { snapshot } = opened;
    for (const move of line) {
      const [actor] = seatsToAct(snapshot);
      if (actor === undefined) break;
      const played = engine.ask('play', { match, actor, move });
      steps.push(played.step);
      snapshot = played.snapshot;
    }
    return steps;
  });
}

/** A label for each step of a line, with the move's number where the game has one: "3… Nf6", "4 d3". */
export function lineLabels(ui: GameUi, narrator: Narrator, steps: readonly Step[]): string[] {
  return steps.map((step, index) => {
    const row: Partial<MoveRow> = ui.moveRow(step, narrator) ?? {};
    const number = (index === 0 ? row.firstNumber : undefined) ?? row.number;
    return [number, row.text ?? step.move].filter(Boolean).join('\u00a0');
  });
}
