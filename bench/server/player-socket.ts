import type { WebSocket } from 'ws';

const TIMEOUT_MS = 60_000;

/** A player's socket, which waits for one message at a time. To save time it parses none. */
export class PlayerSocket {
  private waiting: { part: string; resolve: () => void } | undefined;
  private reject: ((error: Error) => void) | undefined;
  private failure: Error | undefined;

  constructor(
    readonly socket: WebSocket,
    /** A message that contains this text is an error. */
    errorMarker: string,
  ) {
    socket.on('error', (error) => this.fail(error));
    socket.on('close', (code) => this.fail(new Error(`The socket closed with ${code}.`)));
    socket.on('message', (data: Buffer) => {
      if (data.includes(errorMarker)) this.fail(new Error(data.toString()));
      else if (this.waiting && data.includes(this.waiting.part)) this.waiting.resolve();
    });
  }

  /** Waits for a message that contains `part`. Rejects if this socket or `sender` fails. */
  async waitFor(part: string, sender: PlayerSocket = this): Promise<void> {
    const timer = setTimeout(() => this.fail(new Error(`Never received ${part}.`)), TIMEOUT_MS);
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
