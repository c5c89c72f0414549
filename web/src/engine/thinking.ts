import type { Engine } from './engine';
import type { Entry, MatchRecord, Operations } from './protocol';

/** The operations that search. */
export type Thought = 'best' | 'hint' | 'analyse' | 'review';
export type RequestFor<Name extends Thought> = Omit<Operations[Name][0], 'match'>;
export type ReplyTo<Name extends Thought> = Operations[Name][1];

/** One operation, asked once or more of the match that a record holds. */
export interface Question<Name extends Thought = Thought> {
  record: MatchRecord;
  op: Name;
  requests: RequestFor<Name>[];
}

/** The entries that `record` has beyond `earlier`, or null if it does not go on from it. */
function entriesSince(earlier: MatchRecord, record: MatchRecord): Entry[] | null {
  const known = earlier.entries.length;
  const start = { ...record, entries: record.entries.slice(0, known) };
  return JSON.stringify(start) === JSON.stringify(earlier) ? record.entries.slice(known) : null;
}

/** Keeps a match open from one question to the next, so that its searches keep what they have found. */
export class Thinker {
  private open: { match: number; record: MatchRecord } | null = null;

  constructor(private readonly engine: Engine) {}

  think<Name extends Thought>({ record, op, requests }: Question<Name>): ReplyTo<Name>[] {
    const match = this.matchAt(record);
    return requests.map((request) => this.engine.ask(op, { ...request, match }));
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
