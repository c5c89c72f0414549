import { draw, newSeed } from './dice';
import type {
  Advice,
  Analysis,
  Blunder,
  BotMove,
  DiceKey,
  Finding,
  MatchRecord,
  Reviewed,
  Seat,
  Trace,
} from './protocol';
import type { ReplyTo, RequestFor, SearchOperation } from './search-runner';
import { SearchService, type Job } from './search-service';
// An inline worker starts from a Blob, which a page of any origin may do.
import SearchWorker from './search-worker?worker&inline';

/** The page computes this many draws for each slice of `playToEnd`, so the worker needs no hash. */
const DRAWS_IN_SLICE = 128;

const pageService = new SearchService(() => new SearchWorker());
let clientCount = 0;

/**
 * Runs the searches of one game without blocking the page. They share their tables until `close`.
 * Each method rejects when its signal aborts, and with a CodedError if the engine fails.
 */
export class SearchClient {
  private readonly id = ++clientCount;

  constructor(
    private readonly module: WebAssembly.Module,
    private readonly service = pageService,
  ) {}

  /** Gives a bot's move. */
  choose(
    { record, ...request }: RequestFor<'best'> & { record: MatchRecord },
    signal: AbortSignal,
  ): Promise<BotMove> {
    return this.ask({ priority: 'move', signal }, record, 'best', request);
  }

  /** True if the bot in `seat` would agree to a draw. */
  acceptsDraw(record: MatchRecord, seat: Seat, signal: AbortSignal): Promise<boolean> {
    return this.ask({ priority: 'request', signal }, record, 'accepts_draw', { seat });
  }

  /** Plays the rest of a game in which only bots are left, and returns its record. */
  async playToEnd(
    start: MatchRecord,
    dice: DiceKey,
    nextDraw: number,
    signal: AbortSignal,
  ): Promise<MatchRecord> {
    const job: Job = { priority: 'request', signal };
    for (let record = start, first = nextDraw; ;) {
      const draws = Array.from({ length: DRAWS_IN_SLICE }, (_, index) => draw(dice, first + index));
      const played = await this.ask(job, record, 'play_on', { draws, seed: newSeed() });
      record = { ...record, entries: [...record.entries, ...played.entries] };
      first += played.drawsUsed;
      if (played.isOver) return record;
    }
  }

  hint(record: MatchRecord, signal: AbortSignal): Promise<Advice> {
    return this.ask({ priority: 'request', signal }, record, 'hint', {});
  }

  /** Gives what is wrong with a move, or null. Without a move, the coach only searches ahead. */
  blunder(
    record: MatchRecord,
    move: string | undefined,
    signal: AbortSignal,
  ): Promise<Blunder | null> {
    return this.ask({ priority: move ? 'move' : 'analysis', signal }, record, 'blunder', { move });
  }

  trace(record: MatchRecord, request: RequestFor<'trace'>, signal: AbortSignal): Promise<Trace> {
    return this.ask({ priority: 'request', signal }, record, 'trace', request);
  }

  /** Yields deeper and deeper analyses of the record's last position. */
  async *analyse(record: MatchRecord, signal: AbortSignal): AsyncGenerator<Analysis> {
    const job: Job = { priority: 'analysis', signal };
    for (let restart = true; ; restart = false) {
      const { analysis, done } = await this.ask(job, record, 'deepen', { restart });
      if (analysis) yield analysis;
      // Without a worker, the long slices that follow would freeze the page.
      if (done || (analysis && !this.service.hasWorkers)) return;
    }
  }

  /** Yields a review's new findings as they come. The record must have no take-backs. */
  async *review(record: MatchRecord, signal: AbortSignal): AsyncGenerator<Reviewed> {
    const job: Job = { priority: 'review', signal };
    for (let restart = true; ; restart = false) {
      const reviewed = await this.ask(job, record, 'continue_review', { restart });
      yield reviewed;
      if (reviewed.done) return;
    }
  }

  /** Judges the record's last step alone. The record must have no take-backs. */
  reviewLastStep(record: MatchRecord, signal: AbortSignal): Promise<Finding> {
    const plies = record.entries.length - 1;
    return this.ask({ priority: 'request', signal }, record, 'review', { plies });
  }

  /** Stops this client's searches and frees their tables. The client can be used again. */
  close(): void {
    this.service.close(this.id);
  }

  private async ask<Name extends SearchOperation>(
    job: Job,
    record: MatchRecord,
    op: Name,
    request: RequestFor<Name>,
  ): Promise<ReplyTo<Name>> {
    const [reply] = await this.run(job, record, op, [request]);
    return reply as ReplyTo<Name>;
  }

  private async run<Name extends SearchOperation>(
    job: Job,
    record: MatchRecord,
    op: Name,
    requests: RequestFor<Name>[],
  ): Promise<ReplyTo<Name>[]> {
    const { id: client, module } = this;
    const replies = await this.service.run(job, { client, module, record, op, requests });
    job.signal.throwIfAborted();
    return replies;
  }
}
