import type { Fault, NewMatch, Options } from '../../engine/protocol';
import { faultOf, refusal } from '../../engine/refusal';
import { readSave, setAside } from '../../storage/saves';
import { MATCH_ATTRIBUTES, type MatchAttributes } from '../attributes';
import { Sitting, type Venue } from './local-session';

/** Faults that say nothing against a save: a later version of Plyboard can open it. */
const NOT_DAMAGE = ['newer_record', 'newer_rules'];

/** Throws a Refusal if its options begin as JSON and are not. */
export function matchOf(board: MatchAttributes): NewMatch {
  const given = MATCH_ATTRIBUTES.flatMap((name) => (board[name] ? [[name, board[name]]] : []));
  const match = { game: '', ...(Object.fromEntries(given) as Partial<NewMatch>) };
  const options = board.options?.trim();
  if (!options?.startsWith('{')) return match;
  try {
    return { ...match, options: JSON.parse(options) as Options };
  } catch {
    throw refusal('options_not_json');
  }
}

function resume(venue: Venue): Sitting | null {
  const id = venue.bookmark.find();
  if (id === null) return null;
  const save = readSave(id);
  if (save.record.game !== venue.game.info.id) throw refusal('save_missing');
  try {
    return Sitting.resume(venue, id, save);
  } catch (thrown) {
    const fault = faultOf(thrown);
    if (NOT_DAMAGE.includes(fault.code)) throw thrown;
    setAside(id);
    throw refusal('save_unplayable', { reason: venue.game.texts.explain(fault) });
  }
}

/**
 * The bookmarked game, or else a new one if `match` names its seats. `mishap` says why a
 * bookmarked game could not be had.
 */
export function firstSitting(
  venue: Venue,
  match: NewMatch,
  mayResume: boolean,
): { sitting: Sitting | null; mishap: Fault | null } {
  let mishap: Fault | null = null;
  try {
    const sitting = mayResume ? resume(venue) : null;
    if (sitting) return { sitting, mishap };
  } catch (thrown) {
    mishap = faultOf(thrown);
  }
  return { sitting: match.seats ? Sitting.deal(venue, match) : null, mishap };
}
