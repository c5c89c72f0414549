import type { Engine } from '../../engine/engine';
import type { MatchRecord, OpeningName } from '../../engine/protocol';
import type { GameUi } from '../../kit/game-ui';
import { withMatch } from '../../engine/matches';

/** The engines that have been given their game's names. */
const informed = new WeakSet<Engine>();

/** Names the opening of a record. Null if it has no name, or the names cannot be downloaded. */
export async function openingOf(
  ui: GameUi,
  engine: Engine,
  record: MatchRecord,
): Promise<OpeningName | null> {
  const names = await ui.openingNames?.().catch(() => undefined);
  if (!names) return null;
  const request = informed.has(engine) ? {} : { names };
  const opening = withMatch(engine, record, (match) =>
    engine.ask('opening', { match, ...request }),
  );
  informed.add(engine);
  return opening;
}
