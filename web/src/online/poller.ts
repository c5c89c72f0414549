/**
 * Repeats a request while the page is visible. A hidden page has no timer. It asks again as soon as
 * it is shown, or its device is back online.
 */
export class Poller {
  private running: AbortController | undefined;
  private timer: number | undefined;
  private isAsking = false;
  /** True if `askNow` was called during a request. */
  private mustAskAgain = false;

  /** `ask` must not reject. It returns the milliseconds to wait, or null to wait for `askNow`. */
  constructor(private readonly ask: () => Promise<number | null>) {}

  start(): void {
    this.stop();
    this.running = new AbortController();
    const options = { signal: this.running.signal };
    document.addEventListener('visibilitychange', () => this.askNow(), options);
    addEventListener('online', () => this.askNow(), options);
    this.askNow();
  }

  stop(): void {
    clearTimeout(this.timer);
    this.running?.abort();
    this.running = undefined;
  }

  askNow(): void {
    clearTimeout(this.timer);
    if (!this.running || document.hidden) return;
    this.mustAskAgain = this.isAsking;
    if (this.isAsking) return;
    this.isAsking = true;
    void this.ask().then((waitMs) => {
      this.isAsking = false;
      if (this.mustAskAgain) this.askNow();
      else if (waitMs !== null && this.running && !document.hidden)
        this.timer = window.setTimeout(() => this.askNow(), waitMs);
    });
  }
}
