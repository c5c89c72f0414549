/** The functions to call when something has changed. */
export class Listeners<Detail = void> {
  private readonly all = new Set<(detail: Detail) => void>();

  /** Returns a function that removes the listener again. */
  readonly add = (listener: (detail: Detail) => void): (() => void) => {
    this.all.add(listener);
    return () => void this.all.delete(listener);
  };

  call(detail: Detail): void {
    for (const listener of [...this.all]) listener(detail);
  }
}
