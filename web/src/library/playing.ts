import type { Engine } from '../engine/engine';
import type { MatchRecord } from '../engine/protocol';
import type { Game } from '../kit/games';
import { lastSetup } from '../storage/last-setups';
import { currentProfile } from '../storage/profiles';
import { againstComputer, pictureOf } from '../table/previews';

/** A new game from the end of a record, against the bot that the open profile played last. */
export function againstLastOpponent({ info, quick }: Game, engine: Engine, record: MatchRecord) {
  const seats = lastSetup(currentProfile().id, info.id, 'computer')?.seats ?? quick.seats;
  return againstComputer(engine, record, pictureOf(engine, { game: info.id, seats }).setup);
}
