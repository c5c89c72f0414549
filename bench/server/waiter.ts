import type { WebSocket } from 'ws';

const PATIENCE_MS = 60_000;

/** A socket on which one message at a time is waited for. Messages are matched, and never parsed. */
export class Waiter {
  private waiting: { part: string; resolve: () => void } | undefined;
  private reject: ((error: Error) => void) | undefined;
  private failure: Error | undefined;

  constructor(
    readonly socket: WebSocket,
    /** What a refusal holds. */
    refusal: string,
  ) {
    socket.on('error', (error) => this.fail(error));
    socket.on('close', (code) => this.fail(new Error(`The socket closed with ${code}.`)));
    socket.on('message', (data: Buffer) => {
      if (data.includes(refusal)) this.fail(new Error(data.toString()));
      else if (this.waiting && data.includes(this.waiting.part)) this.waiting.resolve();
    });
  }

  /** Fails if this socket does, or that of `sender`. */
  async hears(part: string, sender: Waiter = this): Promise<void> {
    const timer = setTimeout(() => this.fail(new Error(`Never heard ${part}.`)), PATIENCE_MS);
    try {
      await new Promise<void>((resolve, reject) => {
        const failure = this.failure ?? sender.failure;
        if (failure) reject(failure);
        this.waiting = { part, resolve };
        this.reject = sender.reject = reject;
      });
    } finally {
      clearTimeout(timer);
    }
  }

  close(): void {
    this.socket.close();
  }

  private fail(error: Error): void {
    this.failure ??= error;
    this.reject?.(error);
  }
}
