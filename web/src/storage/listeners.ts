/** The functions to call when something has changed. */
export class Listeners<Detail = void> {
  private readonly all = new Set<(detail: Detail) => void>();
  private listening: AbortController | undefined;

  /**
   * `start` runs when the first listener is added, and its signal aborts when the last is removed. So
   * a board that was removed from a page leaves no event handler there.
   */
  constructor(private readonly start?: (signal: AbortSignal) => void) {}

  /** Returns a function that removes the listener again. */
  readonly add = (listener: (detail: Detail) => void): (() => void) => {
    if (this.all.size === 0) this.start?.((this.listening = new AbortController()).signal);
    this.all.add(listener);
    return () => {
      this.all.delete(listener);
      if (this.all.size === 0) this.listening?.abort();
    };
  };

  call(detail: Detail): void {
    for (const listener of [...this.all]) listener(detail);
  }
}
