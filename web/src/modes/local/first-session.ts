import type { ErrorInfo, NewMatch, Options } from '../../engine/protocol';
import { errorInfoOf, codedError } from '../../engine/errors';
import { readSave, moveToDamaged } from '../../storage/saves';
import { MATCH_ATTRIBUTES, type MatchAttributes } from '../attributes';
import { Sitting, type Venue } from './local-session';

/** Faults that say nothing against a save: a later version of Plyboard can open it. */
const NOT_DAMAGE = ['newer_record', 'newer_rules'];

/** Throws a CodedError if its options begin as JSON and are not. */
export function matchOf(board: MatchAttributes): NewMatch {
  const given = MATCH_ATTRIBUTES.flatMap((name) => (board[name] ? [[name, board[name]]] : []));
  const match = { game: '', ...(Object.fromEntries(given) as Partial<NewMatch>) };
  const options = board.options?.trim();
  if (!options?.startsWith('{')) return match;
  try {
    return { ...match, options: JSON.parse(options) as Options };
  } catch {
    throw codedError('options_not_json');
  }
}

function resume(venue: Venue): Sitting | null {
  const id = venue.bookmark.find();
  if (id === null) return null;
  const save = readSave(id);
  if (save.record.game !== venue.game.info.id) throw codedError('save_missing');
  try {
    return Sitting.resume(venue, id, save);
  } catch (thrown) {
    const error = errorInfoOf(thrown);
    if (NOT_DAMAGE.includes(error.code)) throw thrown;
    moveToDamaged(id);
    throw codedError('save_unplayable', { reason: venue.game.texts.explain(error) });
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
): { sitting: Sitting | null; mishap: ErrorInfo | null } {
  let mishap: ErrorInfo | null = null;
  try {
    const sitting = mayResume ? resume(venue) : null;
    if (sitting) return { sitting, mishap };
  } catch (thrown) {
    mishap = errorInfoOf(thrown);
  }
  return { sitting: match.seats ? Sitting.deal(venue, match) : null, mishap };
}
