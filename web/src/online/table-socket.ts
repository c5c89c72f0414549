import { withWholeCharacters } from '../engine/engine';
import type { News, Request } from './messages';

const PING_EVERY_MS = 5000;
const ANSWER_WITHIN_MS = 4000;
const CONNECT_WITHIN_MS = 8000;
const FIRST_RETRY_MS = 250;
/** Clocks run again as soon as the server is back, so for some minutes the tries stay this close. */
const EAGER_RETRY_MS = 1500;
const EAGER_TRIES = 200;
const LATE_RETRY_MS = 10_000;

export interface LinkListener {
  opened(): void;
  heard(news: News): void;
  lost(): void;
}

/**
 * A socket that comes back by itself. One that has died with a sleeping phone or a changed network
 * looks open for minutes, so silence after a ping counts as its end.
 */
export class Link {
  private socket: WebSocket | undefined;
  private timer: number | undefined;
  private isAwaitingAnswer = false;
  private failures = 0;
  private readonly closing = new AbortController();

  constructor(
    private readonly url: string,
    private readonly listener: LinkListener,
  ) {
    // These are only hints: a browser can call itself offline and still reach a server at home.
    const options = { signal: this.closing.signal };
    addEventListener('online', () => this.probe(), options);
    addEventListener('offline', () => this.probe(), options);
    document.addEventListener('visibilitychange', () => this.probe(), options);
    this.connect();
  }

  /** Whether it went out, which is not to say that it arrived. */
  send(request: Request): boolean {
    if (this.socket?.readyState !== WebSocket.OPEN) return false;
    this.socket.send(JSON.stringify(request, withWholeCharacters));
    this.awaitAnswer(ANSWER_WITHIN_MS);
    return true;
  }

  close(): void {
    this.closing.abort();
    this.hangUp();
  }

  private connect(): void {
    const socket = new WebSocket(this.url);
    this.socket = socket;
    this.awaitAnswer(CONNECT_WITHIN_MS);
    socket.onopen = () => this.listener.opened();
    socket.onclose = () => this.retry();
    socket.onmessage = ({ data }) => {
      const news = JSON.parse(String(data)) as News;
      if (news.type === 'joined') this.failures = 0;
      this.isAwaitingAnswer = false;
      this.later(PING_EVERY_MS, () => this.probe());
      this.listener.heard(news);
    };
  }

  private probe(): void {
    if (this.socket) this.send({ type: 'ping' });
    else this.connect();
  }

  private awaitAnswer(ms: number): void {
    if (this.isAwaitingAnswer) return;
    this.isAwaitingAnswer = true;
    this.later(ms, () => this.retry());
  }

  /** The waits are spread, so that a restarted server does not get everyone back at once. */
  private retry(): void {
    this.hangUp();
    const limit = this.failures < EAGER_TRIES ? EAGER_RETRY_MS : LATE_RETRY_MS;
    const longest = Math.min(FIRST_RETRY_MS * 2 ** this.failures++, limit);
    this.later((longest * (1 + Math.random())) / 2, () => this.connect());
    this.listener.lost();
  }

  private hangUp(): void {
    const { socket } = this;
    clearTimeout(this.timer);
    this.isAwaitingAnswer = false;
    this.socket = undefined;
    if (!socket) return;
    socket.onopen = socket.onclose = socket.onmessage = null;
    socket.close();
  }

  private later(ms: number, act: () => void): void {
    clearTimeout(this.timer);
    this.timer = window.setTimeout(act, ms);
  }
}
