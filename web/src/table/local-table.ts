import type { SearchClient } from '../engine/search-client';
import type { Engine } from '../engine/engine';
import {
  levelOf,
  peopleOf,
  seatsToAct,
  type Actor,
  type PlayRequest,
  type BotMove,
  type DiceKey,
  type Played,
  type Seat,
  type OpenedMatch,
  type Round,
  type SeriesRequest,
} from '../engine/protocol';
import { sleep } from '../kit/motion';
import { draw, newDiceKey, newSeed } from '../engine/dice';
import type { AutoPlayPolicy } from './auto-play';
import { Stopwatch } from './stopwatch';
import { ClientTable, type TableState } from './table';

/** Skipping to the end yields to the page's event loop this often. */
const SLICE_MS = 25;

/** A match that this page runs. The table rolls the dice, runs the clocks and asks the bots. */
export class LocalTable extends ClientTable {
  readonly own = peopleOf(this.setup);
  /** The seats whose bot promises perfect play, but had to estimate its latest move. */
  readonly guessing = new Set<Seat>();

  private readonly dice: DiceKey;
  private isPaused = false;
  private isSkipping = false;

  constructor(
    engine: Engine,
    private readonly bots: Pick<SearchClient, 'choose' | 'close'>,
    opened: OpenedMatch,
    private readonly policy: AutoPlayPolicy,
  ) {
    super(engine, opened);
    this.dice = this.record().dice ?? newDiceKey();
  }

  get actors(): readonly Actor[] {
    const { snapshot } = this;
    if (snapshot.turn === 'chance') return this.isRolledByHand() ? ['chance'] : [];
    return [...seatsToAct(snapshot), ...snapshot.may].filter((seat) => !this.levelAt(seat));
  }

  override close(): void {
    super.close();
    this.bots.close();
  }

  setPaused(isPaused: boolean): void {
    if (isPaused === this.isPaused) return;
    this.isPaused = isPaused;
    this.restartAutoPlay();
  }

  play(actor: Actor, move: string): void {
    this.playTimed({ actor, move, by_player: true });
  }

  // The next four methods throw a CodedError if the change is not allowed.

  agreeDraw(seat: Seat): void {
    this.playTimed({ actor: seat, move: 'agree-draw' });
  }

  undo(): void {
    this.jump(this.engine.ask('undo', { match: this.match }));
  }

  redo(): void {
    this.jump(this.engine.ask('redo', { match: this.match }));
  }

  /** Goes back to the position after the first `plies` steps. A redo returns from there. */
  takeBackTo(plies: number): void {
    const { match } = this;
    this.engine.ask('play', { match, actor: 0, move: `take-back-to:${plies}` });
    this.jump(this.engine.ask('show', { match }));
  }

  /** True if the bot in `seat` would agree to a draw. */
  acceptsDraw(seat: Seat): boolean {
    return this.engine.ask('accepts_draw', { match: this.match, seat });
  }

  /** Returns the setup and the score for this round played again, or for the next round. */
  round(operation: 'same_round' | 'next_round', request: SeriesRequest): Round {
    return this.engine.ask(operation, { ...request, match: this.match });
  }

  /** Plays the rest of the game without showing it, and jumps to the result. Only bots may be left. */
  skipToEnd(): void {
    this.isSkipping = true;
    this.restartAutoPlay();
  }

  private levelAt(seat: Seat): number {
    const player = this.setup.seats[seat];
    return player ? levelOf(player) : 0;
  }

  private isRolledByHand(): boolean {
    const roller = this.policy.handRoller(this.snapshot);
    return roller !== null && !this.levelAt(roller);
  }

  /** The running clock with the least time left. */
  private get shortestClock(): { seat: Seat; left: number } | undefined {
    const running = this.snapshot.clocks?.flatMap(({ left_ms: left, running }, seat) =>
      running ? [{ seat, left }] : [],
    );
    return running?.sort((one, other) => one.left - other.left)[0];
  }

  /** Plays a move, or a time-out if the clock ran out first. The clock's own timer can fire late. */
  private playTimed(request: PlayRequest, ms = this.stopwatch.elapsed): void {
    const clock = this.shortestClock;
    const entry =
      clock && ms > clock.left
        ? { actor: clock.seat, move: 'time-out', ms: clock.left }
        : { ...request, ...(clock && { ms }) };
    this.advance(this.engine.ask('play', { match: this.match, ...entry }));
  }

  /** Runs a person's clock, from the moment when the last step has been shown and they can act. */
  private async runClock(signal: AbortSignal): Promise<void> {
    const clock = this.shortestClock;
    if (!clock || this.levelAt(clock.seat)) return;
    await this.shown;
    signal.throwIfAborted();
    this.stopwatch.start();
    this.listener?.onClockChange();
    await sleep(clock.left - this.stopwatch.elapsed, signal);
    this.playTimed({ actor: clock.seat, move: 'time-out' });
  }

  protected override advance(played: Played): void {
    this.stopwatch.reset();
    super.advance(played);
  }

  protected override jump(state: TableState): void {
    this.isSkipping = false;
    this.guessing.clear();
    this.stopwatch.reset();
    super.jump(state);
  }

  protected async autoPlay(signal: AbortSignal): Promise<void> {
    this.stopwatch.stop();
    if (this.isPaused || !this.listener) return;
    if (this.isSkipping) await this.playToEnd(signal);
    else await Promise.all([this.runClock(signal), this.playNext(signal)]);
  }

  /** Plays for chance, for a bot, or for a person whose settings leave this move to the table. */
  private async playNext(signal: AbortSignal): Promise<void> {
    const { snapshot } = this;
    if (snapshot.turn === 'chance') {
      if (this.isRolledByHand()) return;
      await this.shown;
      signal.throwIfAborted();
      const bits = draw(this.dice, snapshot.next_draw);
      this.advance(this.engine.ask('draw', { match: this.match, draw: bits }));
      return;
    }
    for (const seat of seatsToAct(snapshot)) {
      const choice = this.automaticMove(seat, signal);
      if (choice === null) continue;
      // A bot thinks while the last step is still being shown.
      const pause = this.shown.then(() => sleep(this.policy.pause(snapshot), signal));
      // A bot's clock is charged for its thinking, and not for the pause.
      const thinking = new Stopwatch();
      thinking.start();
      const [{ move, guess }] = await Promise.all([choice.finally(() => thinking.stop()), pause]);
      signal.throwIfAborted();
      this.guessing[guess ? 'add' : 'delete'](seat);
      if (this.levelAt(seat)) this.playTimed({ actor: seat, move }, thinking.elapsed);
      else this.play(seat, move);
      return;
    }
  }

  /** Plays on a copy, in slices, so that the page stays responsive and an undo can stop it. */
  private async playToEnd(signal: AbortSignal): Promise<void> {
    const { engine } = this;
    const copy = engine.ask('load', { record: this.record() });
    let { match, snapshot } = copy;
    try {
      for (let sliceEnds = 0; !snapshot.result;) {
        if (performance.now() > sliceEnds) {
          await sleep(0, signal);
          sliceEnds = performance.now() + SLICE_MS;
        }
        const [seat] = seatsToAct(snapshot);
        if (seat === undefined) {
          ({ snapshot } = engine.ask('draw', { match, draw: draw(this.dice, snapshot.next_draw) }));
        } else {
          const { move } = engine.ask('best', {
            match,
            seat,
            level: this.levelAt(seat),
            seed: newSeed(),
          });
          ({ snapshot } = engine.ask('play', { match, actor: seat, move }));
        }
      }
      [match, this.match] = [this.match, match];
      this.jump(engine.ask('show', { match: this.match }));
    } finally {
      engine.ask('close', { match });
    }
  }

  private automaticMove(seat: Seat, signal: AbortSignal): Promise<Omit<BotMove, 'nodes'>> | null {
    const level = this.levelAt(seat);
    if (level) {
      return this.bots.choose({ record: this.record(), seat, level, seed: newSeed() }, signal);
    }
    const move = this.policy.automaticMove(this.snapshot);
    return move === null ? null : Promise.resolve({ move, guess: false });
  }
}
