// The part of the search service that runs inside a worker.

import { Engine } from './engine';
import { CodedError, errorInfoOf } from './errors';
import { playOn, type PlayedOn, type PlayOnRequest } from './play-on';
import { isTakeBack, type ErrorInfo, type MatchRecord, type Operations } from './protocol';

type EngineSearch =
  'best' | 'accepts_draw' | 'hint' | 'blunder' | 'deepen' | 'review' | 'continue_review' | 'trace';
type Searches = Pick<Operations, EngineSearch> & { play_on: [PlayOnRequest, PlayedOn] };

export type SearchOperation = keyof Searches;
export type RequestFor<Name extends SearchOperation> = Omit<Searches[Name][0], 'match'>;
export type ReplyTo<Name extends SearchOperation> = Searches[Name][1];

/** A piece of a job that a worker runs without a break. */
export interface Slice<Name extends SearchOperation = SearchOperation> {
  client: number;
  module: WebAssembly.Module;
  record: MatchRecord;
  op: Name;
  /** These are answered in order until `SLICE_MS` has passed. The first is always answered. */
  requests: RequestFor<Name>[];
}

export type WorkerRequest = Slice | { close: number };
export type WorkerReply = { replies: ReplyTo<SearchOperation>[] } | { error: ErrorInfo };

const SLICE_MS = 100;

interface OpenMatch {
  engine: Engine;
  match: number;
  record: MatchRecord;
}

/** Changes an open match into that of `record`, or returns false if it has to be loaded anew. */
function update({ engine, match, record: earlier }: OpenMatch, record: MatchRecord): boolean {
  const isSame = (one: unknown, other: unknown) => JSON.stringify(one) === JSON.stringify(other);
  if (!isSame({ ...earlier, entries: [] }, { ...record, entries: [] })) return false;
  const fork = earlier.entries.findIndex((entry, index) => !isSame(entry, record.entries[index]));
  // A take-back counts plies, and these equal entries only in a log that has no take-back.
  if (fork >= 0 && earlier.entries.some(isTakeBack)) return false;
  const entries =
    fork < 0
      ? record.entries.slice(earlier.entries.length)
      : [{ actor: 0, move: `take-back-to:${fork}` }, ...record.entries.slice(fork)];
  try {
    for (const entry of entries) engine.ask('play', { match, ...entry });
    return true;
  } catch (thrown) {
    if (thrown instanceof CodedError) return false;
    throw thrown;
  }
}

/** Runs slices. Each client's match stays open, so that its searches keep their tables. */
export class SearchRunner {
  private readonly matches = new Map<number, OpenMatch>();
  private last: Promise<unknown> = Promise.resolve();

  /** Requests are handled one at a time, in order. Only a slice gets a reply. */
  handle(request: WorkerRequest, reply: (message: WorkerReply) => void): void {
    this.last = this.last.then(async () => {
      if ('close' in request) this.matches.delete(request.close);
      else reply(await this.run(request));
    });
  }

  private async run({ client, module, record, op, requests }: Slice): Promise<WorkerReply> {
    try {
      const opened = await this.open(client, module, record);
      const { engine, match } = opened;
      const deadline = performance.now() + SLICE_MS;
      if (op === 'play_on') {
        const played = playOn(engine, match, requests[0] as PlayOnRequest, deadline);
        opened.record = { ...record, entries: [...record.entries, ...played.entries] };
        return { replies: [played] };
      }
      const replies: ReplyTo<SearchOperation>[] = [];
      for (const request of requests) {
        replies.push(engine.ask(op, { ...request, match }));
        if (performance.now() > deadline) break;
      }
      return { replies };
    } catch (thrown) {
      // A trap may leave an instance's memory in any state, and a failed `play_on` may leave its
      // match ahead of its record. The client's next slice then gets a new instance.
      if (!(thrown instanceof CodedError) || op === 'play_on') this.matches.delete(client);
      return { error: errorInfoOf(thrown) };
    }
  }

  /** Each client has an instance of its own, because only dropping an instance frees its memory. */
  private async open(client: number, module: WebAssembly.Module, record: MatchRecord) {
    const known = this.matches.get(client);
    if (known && update(known, record)) return Object.assign(known, { record });
    this.matches.delete(client);
    known?.engine.ask('close', { match: known.match });
    const engine = known?.engine ?? (await Engine.start(module));
    const opened = { engine, match: engine.ask('load', { record }).match, record };
    this.matches.set(client, opened);
    return opened;
  }
}
