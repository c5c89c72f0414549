import type { Engine } from './engine';
import type { Choice, Entry, MatchRecord, Seat } from './protocol';

export interface Question {
  record: MatchRecord;
  seat: Seat;
  level: number;
  seed: number;
}

/** The entries that `record` has beyond `earlier`, or null if it does not go on from it. */
function entriesSince(earlier: MatchRecord, record: MatchRecord): Entry[] | null {
  const known = earlier.entries.length;
  const start = { ...record, entries: record.entries.slice(0, known) };
  return JSON.stringify(start) === JSON.stringify(earlier) ? record.entries.slice(known) : null;
}

/** Keeps a match open from one question to the next, so that its bot keeps what it has found. */
export class Thinker {
  private open: { match: number; record: MatchRecord } | null = null;

  constructor(private readonly engine: Engine) {}

  /** The bot's move at the end of a record. */
  think({ record, ...effort }: Question): Choice {
    return this.engine.ask('best', { match: this.matchAt(record), ...effort });
  }

  close(): void {
    if (this.open) this.engine.ask('close', { match: this.open.match });
    this.open = null;
  }

  private matchAt(record: MatchRecord): number {
    const added = this.open && entriesSince(this.open.record, record);
    if (this.open && added) {
      const { match } = this.open;
      for (const entry of added) this.engine.ask('play', { match, ...entry });
      this.open.record = record;
      return match;
    }
    this.close();
    const { match } = this.engine.ask('load', { record });
    this.open = { match, record };
    return match;
  }
}
