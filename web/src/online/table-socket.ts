import { withWholeCharacters } from '../engine/engine';
import type { ServerMessage, ClientMessage } from './messages';

const PING_EVERY_MS = 5000;
const ANSWER_WITHIN_MS = 4000;
const CONNECT_WITHIN_MS = 8000;
const FIRST_RETRY_MS = 250;
/** Clocks run as soon as the server is back, so the first EAGER_TRIES are at most this far apart. */
const EAGER_RETRY_MS = 1500;
const EAGER_TRIES = 200;
const LATE_RETRY_MS = 10_000;

export interface SocketListener {
  onOpen(): void;
  onMessage(message: ServerMessage): void;
  onClose(): void;
}

/**
 * A WebSocket that reconnects by itself. A socket that died while a phone slept or changed network
 * looks open for minutes, so one that does not answer a ping is treated as closed.
 */
export class TableSocket {
  private socket: WebSocket | undefined;
  private timer: number | undefined;
  private isAwaitingAnswer = false;
  private failures = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: SocketListener,
  ) {
    // These events only trigger a check: a browser can call itself offline and still reach a server at home.
    const options = { signal: this.closing.signal };
    addEventListener('online', () => this.checkConnection(), options);
    addEventListener('offline', () => this.checkConnection(), options);
    document.addEventListener('visibilitychange', () => this.checkConnection(), options);
    this.connect();
  }

  /** Returns false if the socket is not open. True does not mean that the message arrived. */
  send(message: ClientMessage): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(message, withWholeCharacters));
    this.awaitAnswer(ANSWER_WITHIN_MS);
    return true;
  }

  close(): void {
    this.closing.abort();
    this.disconnect();
  }

  private connect(): void {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.awaitAnswer(CONNECT_WITHIN_MS);
    socket.onopen = () => this.listener.onOpen();
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(String(data)) as ServerMessage;
      if (message.type === 'joined') this.failures = 0;
      this.isAwaitingAnswer = false;
      this.setTimer(PING_EVERY_MS, () => this.checkConnection());
      this.listener.onMessage(message);
    };
  }

  private checkConnection(): void {
    if (this.socket) this.send({ type: 'ping' });
    else this.connect();
  }

  private awaitAnswer(ms: number): void {
    if (this.isAwaitingAnswer) return;
    this.isAwaitingAnswer = true;
    this.setTimer(ms, () => this.retry());
  }

  /** The delay is randomised, so that the clients of a restarted server do not all connect at once. */
  private retry(): void {
    this.disconnect();
    const limit = this.failures < EAGER_TRIES ? EAGER_RETRY_MS : LATE_RETRY_MS;
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, limit);
    this.setTimer((longest * (1 + Math.random())) / 2, () => this.connect());
    this.listener.onClose();
  }

  private disconnect(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.isAwaitingAnswer = false;
    this.socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  private setTimer(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(act, ms);
  }
}
