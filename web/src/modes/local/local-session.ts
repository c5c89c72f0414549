import type { Session } from '../../board/table-view';
import { SearchClient } from '../../engine/search-client';
import { newDiceKey } from '../../engine/dice';
import type {
  DiceKey,
  MatchRecord,
  NewMatch,
  OpenedMatch,
  SeriesScore,
} from '../../engine/protocol';
import { errorInfoOf, codedError } from '../../engine/errors';
import { updateResult } from '../../storage/results';
import { readSave, SaveSlot, moveToDamaged, type Save } from '../../storage/saves';
import { today } from '../../storage/today';
import { autoPlayPolicy } from '../../table/auto-play';
import { LocalTable } from '../../table/local-table';
import type { GameContext } from '../mode';

/** A restart overwrites the save of an unfinished game only if it has at most this many plies. */
const MAX_PLIES_OVERWRITTEN = 30;

/** These errors do not mean that a save is damaged: a later version of Plyboard can open it. */
const NEWER_VERSION_ERRORS = ['newer_record', 'newer_rules'];

/** The members of a save that do not change during its game. */
type SaveDetails = Pick<Save, 'opening' | 'tally' | 'isBorrowed' | 'isImported'>;

/** A game's random key also seeds its random options, such as a shuffled start. */
function optionsSeed({ seed }: DiceKey): number {
  return parseInt(seed.slice(0, 6), 16);
}

function noWins({ setup }: OpenedMatch): SeriesScore {
  return { wins: setup.seats.map(() => 0), draws: 0 };
}

/** One game at a local table, with its save and the score of the rounds before it. */
export class LocalSession implements Session {
  readonly table: LocalTable;

  private constructor(
    private readonly context: GameContext,
    opened: OpenedMatch,
    private readonly details: SaveDetails,
    private readonly slot: SaveSlot,
  ) {
    const { module, engine } = context.runtime;
    const policy = autoPlayPolicy(context.game.ui);
    this.table = new LocalTable(engine, new SearchClient(module), opened, policy);
  }

  /** Starts the first round of a series. Throws a CodedError if the engine refuses `match`. */
  static firstRound(context: GameContext, match: NewMatch): LocalSession {
    const dice = newDiceKey();
    return LocalSession.create(context, { ...match, dice, seed: optionsSeed(dice) });
  }

  /** Opens a game from a file. */
  static fromRecord(
    context: GameContext,
    record: MatchRecord,
    slot = new SaveSlot(),
  ): LocalSession {
    const opened = context.runtime.engine.ask('load', { record });
    const isBorrowed = opened.snapshot.result !== null;
    const details = { opening: '', tally: noWins(opened), isBorrowed };
    const session = new LocalSession(context, opened, details, slot);
    session.save();
    return session;
  }

  /**
   * Resumes the board's saved game, or returns null if it has none. Throws a CodedError if the save
   * cannot be opened, and sets a damaged one aside.
   */
  static resume(context: GameContext): LocalSession | null {
    const id = context.saveLocator.find();
    if (id === null) return null;
    const save = readSave(id);
    if (save.record.game !== context.game.info.id) throw codedError('save_missing');
    try {
      return LocalSession.fromSave(context, id, save);
    } catch (thrown) {
      const error = errorInfoOf(thrown);
      if (NEWER_VERSION_ERRORS.includes(error.code)) throw thrown;
      moveToDamaged(id);
      throw codedError('save_unplayable', { reason: context.game.texts.explain(error) });
    }
  }

  private static create(
    context: GameContext,
    match: NewMatch,
    score?: SeriesScore,
    slot = new SaveSlot(),
  ): LocalSession {
    const opened = context.runtime.engine.ask('create', { ...match, date: today() });
    const details = { opening: match.moves ?? '', tally: score ?? noWins(opened) };
    const session = new LocalSession(context, opened, details, slot);
    session.save();
    return session;
  }

  private static fromSave(context: GameContext, saveId: string, save: Save): LocalSession {
    const opened = context.runtime.engine.ask('load', { record: save.record });
    context.saveLocator.remember(saveId);
    return new LocalSession(context, opened, save, new SaveSlot(saveId));
  }

  get earlierScore(): SeriesScore {
    return this.details.tally;
  }

  save(): void {
    const { slot, table } = this;
    slot.write(this.asSave());
    if (!this.details.isBorrowed) updateResult(slot.id, table.setup, table.snapshot);
    this.context.saveLocator.remember(slot.id);
  }

  /** Opens another reading of this game's file, which overwrites this game's save. */
  replacedBy(record: MatchRecord): LocalSession {
    return LocalSession.fromRecord(this.context, record, this.slot);
  }

  /**
   * Starts the same game again, with new dice. The new game overwrites this one's save, unless this
   * one is finished, imported or long.
   */
  restarted(): LocalSession {
    const { opening: moves, tally, isImported } = this.details;
    const { result, plies } = this.table.snapshot;
    const isKept = result !== null || plies > MAX_PLIES_OVERWRITTEN || isImported;
    const { start, score } = this.table.round('same_round', { score: tally, moves });
    const match = { ...start, dice: newDiceKey() };
    return LocalSession.create(this.context, match, score, isKept ? undefined : this.slot);
  }

  nextRound(): LocalSession {
    const { opening: moves, tally } = this.details;
    const dice = newDiceKey();
    const request = { score: tally, moves, seed: optionsSeed(dice) };
    const { start, score } = this.table.round('next_round', request);
    return LocalSession.create(this.context, { ...start, dice }, score);
  }

  /** Returns a function that restores this game as it is now, even after a restart. */
  checkpoint(): () => LocalSession {
    const save = this.asSave();
    return () => {
      this.slot.write(save);
      return LocalSession.fromSave(this.context, this.slot.id, save);
    };
  }

  private asSave(): Save {
    const { setup, snapshot: position } = this.table;
    const { opening, tally, isBorrowed, isImported } = this.details;
    return {
      updated: Date.now(),
      record: this.table.record(),
      opening,
      tally,
      picture: { setup, position },
      ...(isBorrowed && { isBorrowed }),
      ...(isImported && { isImported }),
    };
  }
}
