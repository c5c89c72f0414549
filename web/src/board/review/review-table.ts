import type { Engine } from '../../engine/engine';
import { seatsToAct, type Actor, type MatchRecord, type Seat } from '../../engine/protocol';
import { sleep } from '../../kit/motion';
import { tempo } from '../../storage/settings';
import { ClientTable } from '../../table/table';
import type { Session } from '../controls';

const LINE_PAUSE_MS = 950;

/** A copy of a game, or of its start. No bot moves at it, no die is rolled and no clock runs. */
export class ReviewTable extends ClientTable {
  readonly session: Session;
  /** While this is set, the seat may make one move. */
  asked: { seat: Seat; onMove: (move: string) => void } | undefined;

  private readonly startPlies = this.snapshot.plies;
  private playing = new AbortController();

  constructor(
    engine: Engine,
    private readonly start: MatchRecord,
    readonly own: readonly Seat[],
  ) {
    super(engine, engine.ask('load', { record: start }));
    this.session = { table: this, seenBy: own, isSilent: true };
  }

  get actors(): readonly Actor[] {
    return this.asked ? [this.asked.seat] : [];
  }

  override get allowsPremoves(): boolean {
    return false;
  }

  override close(): void {
    this.playing.abort();
    super.close();
  }

  setPaused(): void {
    // Nothing happens at this table that would have to wait.
  }

  play(actor: Actor, move: string): void {
    const played = this.engine.ask('play', { match: this.match, actor, move });
    const { asked } = this;
    this.asked = undefined;
    this.advance(played);
    asked?.onMove(played.step.move);
  }

  /** Stops a line, and takes back all that was played at this table. */
  reset(): void {
    this.playing.abort();
    if (this.snapshot.plies > this.startPlies) this.load(this.start);
  }

  /** Plays the moves one by one, from the position on the board, until `reset` or `close`. */
  async playLine(line: readonly string[]): Promise<void> {
    this.playing.abort();
    const { signal } = (this.playing = new AbortController());
    for (const [index, move] of line.entries()) {
      const pause = LINE_PAUSE_MS * Math.max(tempo().pauses, 0.3) * (index === 0 ? 0.5 : 1);
      await sleep(pause, signal).catch(() => undefined);
      const [seat] = seatsToAct(this.snapshot);
      if (signal.aborted || seat === undefined) return;
      this.play(seat, move);
    }
  }

  protected autoPlay(): Promise<void> {
    return Promise.resolve();
  }
}
