import type { WorkerRequest } from './bot-worker';
// An inline worker starts from a Blob, which a page of any origin may do.
import BotWorker from './bot-worker?worker&inline';
import type { Engine } from './engine';
import type { BotMove, MatchRecord } from './protocol';
import { Thinker, type Question, type ReplyTo, type RequestFor, type Thought } from './thinking';

/** Asks a game's bot or its coach without blocking the page, one question at a time. */
export class Bots {
  /** Until one has failed to start. */
  hasWorkers = true;

  private worker: Worker | undefined;
  private readonly inPage: Thinker;

  constructor(
    private readonly module: WebAssembly.Module,
    pageEngine: Engine,
  ) {
    this.inPage = new Thinker(pageEngine);
  }

  choose(
    { record, ...effort }: RequestFor<'best'> & { record: MatchRecord },
    signal: AbortSignal,
  ): Promise<BotMove> {
    return this.ask('best', record, effort, signal);
  }

  async ask<Name extends Thought>(
    op: Name,
    record: MatchRecord,
    request: RequestFor<Name>,
    signal: AbortSignal,
  ): Promise<ReplyTo<Name>> {
    const [reply] = await this.askEach({ op, record, requests: [request] }, signal);
    return reply as ReplyTo<Name>;
  }

  /** Aborting stops the search itself, and rejects. */
  async askEach<Name extends Thought>(
    question: Question<Name>,
    signal: AbortSignal,
  ): Promise<ReplyTo<Name>[]> {
    if (this.hasWorkers) {
      try {
        return await this.askWorker(question, signal);
      } catch {
        signal.throwIfAborted();
        // An embedding page's security policy can forbid workers. Play goes on without them.
        this.hasWorkers = false;
        this.close();
      }
    }
    return this.inPage.think(question);
  }

  close(): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.inPage.close();
  }

  private askWorker<Name extends Thought>(
    question: Question<Name>,
    signal: AbortSignal,
  ): Promise<ReplyTo<Name>[]> {
    const worker = (this.worker ??= new BotWorker());
    return new Promise((resolve, reject) => {
      const stop = () => {
        signal.removeEventListener('abort', stop);
        worker.onmessage = null;
        this.close();
        reject(new Error('The bot was stopped.'));
      };
      signal.addEventListener('abort', stop);
      worker.onerror = stop;
      worker.onmessage = ({ data }: MessageEvent<ReplyTo<Name>[]>) => {
        signal.removeEventListener('abort', stop);
        resolve(data);
      };
      worker.postMessage({ module: this.module, question } satisfies WorkerRequest);
    });
  }
}
