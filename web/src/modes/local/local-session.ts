import { SearchClient } from '../../engine/search-client';
import { type MatchRecord, type NewMatch, type WholeMatch } from '../../engine/protocol';
import type { Game, Runtime } from '../../kit/games';
import { pictureOf } from '../../table/previews';
import { updateResult } from '../../storage/results';
import { SaveSlot, tallyAfter, type Save, type Tally } from '../../storage/saves';
import { newDiceKey } from '../../engine/dice';
import { LocalTable } from '../../table/local-table';
import { mannersOf } from '../../table/auto-play';
import { today } from '../../storage/today';
import type { Bookmark } from '../save-locator';

const MOST_PLIES_DROPPED = 30;

/** What every game at one board has in common. */
export interface Venue {
  game: Game;
  runtime: Runtime;
  bookmark: Bookmark;
}

function rotated<Item>(items: readonly Item[]): Item[] {
  return [...items.slice(1), ...items.slice(0, 1)];
}

/** One game at a local table, with its save and the tally of the rounds before it. */
export class Sitting {
  readonly table: LocalTable;

  private constructor(
    private readonly venue: Venue,
    opened: WholeMatch & { match: number },
    private readonly earlier: Pick<Save, 'opening' | 'tally' | 'isBorrowed' | 'isImported'>,
    private readonly slot: SaveSlot,
  ) {
    const { module, engine } = venue.runtime;
    this.table = new LocalTable(engine, new SearchClient(module), opened, mannersOf(venue.game.ui));
  }

  static begin(venue: Venue, match: NewMatch, tally?: Tally, slot = new SaveSlot()): Sitting {
    const opened = venue.runtime.engine.ask('create', {
      ...match,
      dice: newDiceKey(),
      date: today(),
    });
    tally ??= { wins: opened.setup.seats.map(() => 0), draws: 0 };
    const sitting = new Sitting(venue, opened, { opening: match.moves ?? '', tally }, slot);
    sitting.save();
    return sitting;
  }

  /** As `begin`, with whatever the game leaves to luck in its options. */
  static deal(venue: Venue, match: NewMatch): Sitting {
    const { options } = pictureOf(venue.runtime.engine, match).setup;
    const isSetOut = Boolean(match.position) || Boolean(match.moves);
    return Sitting.begin(venue, {
      ...match,
      options: (!isSetOut && venue.game.ui.deal?.(options, false)) || options,
    });
  }

  static resume(venue: Venue, saveId: string, save: Save): Sitting {
    const opened = venue.runtime.engine.ask('load', { record: save.record });
    venue.bookmark.moveTo(saveId);
    return new Sitting(venue, opened, save, new SaveSlot(saveId));
  }

  /** A game from a file. */
  static adopt(venue: Venue, record: MatchRecord, slot = new SaveSlot()): Sitting {
    const opened = venue.runtime.engine.ask('load', { record });
    const tally = { wins: opened.setup.seats.map(() => 0), draws: 0 };
    const isBorrowed = opened.snapshot.result !== null;
    const sitting = new Sitting(venue, opened, { opening: '', tally, isBorrowed }, slot);
    sitting.save();
    return sitting;
  }

  /** Another reading of this game's file, which takes the place of its save. */
  replacedBy(record: MatchRecord): Sitting {
    return Sitting.adopt(this.venue, record, this.slot);
  }

  get tally(): Tally {
    return this.earlier.tally;
  }

  private asSave(): Save {
    const { setup, snapshot: position } = this.table;
    const { opening, tally, isBorrowed, isImported } = this.earlier;
    const record = this.table.record();
    return {
      updated: Date.now(),
      record,
      opening,
      tally,
      picture: { setup, position },
      ...(isBorrowed && { isBorrowed }),
      ...(isImported && { isImported }),
    };
  }

  save(): void {
    this.slot.write(this.asSave());
    if (!this.earlier.isBorrowed) updateResult(this.slot.id, this.table.setup, this.table.snapshot);
    this.venue.bookmark.moveTo(this.slot.id);
  }

  /**
   * The same game from its start, with new dice. It takes the place of this one's save, unless
   * this one is finished, imported or long enough to be missed.
   */
  restarted(): Sitting {
    const { result, plies } = this.table.snapshot;
    const isKept = result !== null || plies > MOST_PLIES_DROPPED || this.earlier.isImported;
    return Sitting.begin(
      this.venue,
      this.start,
      tallyAfter(this.tally, result),
      isKept ? undefined : this.slot,
    );
  }

  /** Returns a way to come back to this game as it is now. */
  keepsake(): () => Sitting {
    const save = this.asSave();
    return () => {
      this.slot.write(save);
      return Sitting.resume(this.venue, this.slot.id, save);
    };
  }

  /** The next game, in which the next player starts. */
  nextRound(): Sitting {
    const { start } = this;
    const { setup } = this.table;
    const { seats } = setup;
    const tally = tallyAfter(this.tally, this.table.snapshot.result);
    // A set position says for itself who is to move.
    if (start.position || start.moves) return Sitting.begin(this.venue, start, tally);

    const options = this.venue.game.ui.deal?.(setup.options, true) ?? setup.options;
    const first = this.venue.game.info.options.find(({ type }) => type === 'first_seat')?.key;
    if (first === undefined) {
      const moved = { ...tally, wins: rotated(tally.wins) };
      return Sitting.begin(this.venue, { ...start, options, seats: rotated(seats) }, moved);
    }
    const next = (Number(options[first]) + 1) % seats.length;
    return Sitting.begin(this.venue, { ...start, options: { ...options, [first]: next } }, tally);
  }

  /** Under the newest rules, unless they forbid the position or the moves that the table began with. */
  private get start(): NewMatch {
    const { game, options, seats, clock = '' } = this.table.setup;
    const { position = '', revision } = this.table.record();
    const start = { game, options, seats, clock, position, moves: this.earlier.opening };
    try {
      pictureOf(this.venue.runtime.engine, start);
      return start;
    } catch {
      return { ...start, revision };
    }
  }
}
