import type { WorkerRequest } from './bot-worker';
// An inline worker starts from a Blob, which a page of any origin may do.
import BotWorker from './bot-worker?worker&inline';
import type { Engine } from './engine';
import type { Choice } from './protocol';
import { Thinker, type Question } from './thinking';

/** Asks a game's bot for moves without blocking the page, one question at a time. */
export class Bots {
  private worker: Worker | undefined;
  private hasWorkers = true;
  private readonly inPage: Thinker;

  constructor(
    private readonly module: WebAssembly.Module,
    pageEngine: Engine,
  ) {
    this.inPage = new Thinker(pageEngine);
  }

  /** Aborting stops the search itself, and rejects. */
  async choose(question: Question, signal: AbortSignal): Promise<Choice> {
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

  private askWorker(question: Question, signal: AbortSignal): Promise<Choice> {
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
      worker.onmessage = ({ data }: MessageEvent<Choice>) => {
        signal.removeEventListener('abort', stop);
        resolve(data);
      };
      worker.postMessage({ module: this.module, question } satisfies WorkerRequest);
    });
  }
}
