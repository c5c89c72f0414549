/** Counts whole milliseconds while it runs. */
export class Stopwatch {
  private earlier = 0;
  private startedAt: number | null = null;

  get isRunning(): boolean {
    return this.startedAt !== null;
  }

  get elapsed(): number {
    const latest = this.startedAt === null ? 0 : performance.now() - this.startedAt;
    return Math.round(this.earlier + latest);
  }

  start(): void {
    this.startedAt ??= performance.now();
  }

  stop(): void {
    this.earlier = this.elapsed;
    this.startedAt = null;
  }

  /** Starts from a time that was measured elsewhere, such as on the server. */
  runFrom(elapsed: number): void {
    this.earlier = elapsed;
    this.startedAt = performance.now();
  }

  /** Stops, and sets the time that has passed. */
  reset(elapsed = 0): void {
    this.earlier = elapsed;
    this.startedAt = null;
  }
}
