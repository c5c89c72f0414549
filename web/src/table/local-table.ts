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
  type WholeMatch,
} from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { sleep } from '../kit/motion';
import { draw, newDiceKey, randomHex } from '../engine/dice';
import { KeptMatch } from './base-table';
import type { Manners } from './auto-play';
import { Stopwatch } from './stopwatch';
import type { Table, TableListener } from './table';

const SLICE_MS = 25;

function newSeed(): number {
  return parseInt(randomHex(3), 16);
}

/** A match that is played out in this page, with bots in a worker. */
export class LocalTable extends KeptMatch implements Table {
  readonly own = peopleOf(this.setup);
  /** The seats whose bot promises perfect play, but had to estimate its latest move. */
  readonly guessing = new Set<Seat>();

  private readonly dice: DiceKey;
  private listener: TableListener | undefined;
  private isHeld = false;
  private isSkipping = false;
  /** Settles when the last step has been shown. */
  private shown = Promise.resolve();
  /** Stops whatever the table was about to do by itself. */
  private plan = new AbortController();

  constructor(
    engine: Engine,
    private readonly bots: Pick<SearchClient, 'choose' | 'close'>,
    opened: WholeMatch & { match: number },
    private readonly manners: Manners,
  ) {
    super(engine, opened);
    this.dice = this.record().dice ?? newDiceKey();
  }

  get actors(): readonly Actor[] {
    const { snapshot } = this;
    if (snapshot.turn === 'chance') return this.isRolledByHand() ? ['chance'] : [];
    return [...seatsToAct(snapshot), ...snapshot.may].filter((seat) => !this.levelAt(seat));
  }

  open(listener: TableListener): void {
    this.listener = listener;
    this.goOn();
  }

  close(): void {
    this.plan.abort();
    this.listener = undefined;
    this.bots.close();
    this.engine.ask('close', { match: this.match });
  }

  hold(isHeld: boolean): void {
    if (isHeld === this.isHeld) return;
    this.isHeld = isHeld;
    this.goOn();
  }

  play(actor: Actor, move: string): void {
    this.enter({ actor, move, by_player: true });
  }

  // Each of these throws a CodedError if it is not allowed.

  agreeDraw(seat: Seat): void {
    this.enter({ actor: seat, move: 'agree-draw' });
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

  /** Whether the bot in a seat would agree to a draw. */
  acceptsDraw(seat: Seat): boolean {
    return this.engine.ask('accepts_draw', { match: this.match, seat });
  }

  /** Where only bots are left: plays the rest unseen, and then jumps to the result. */
  skipToEnd(): void {
    this.isSkipping = true;
    this.goOn();
  }

  private levelAt(seat: Seat): number {
    const player = this.setup.seats[seat];
    return player ? levelOf(player) : 0;
  }

  private isRolledByHand(): boolean {
    const roller = this.manners.handRoller(this.snapshot);
    return roller !== null && !this.levelAt(roller);
  }

  /** Of those that run. */
  private get shortestClock(): { seat: Seat; left: number } | undefined {
    const running = this.snapshot.clocks?.flatMap(({ left_ms: left, running }, seat) =>
      running ? [{ seat, left }] : [],
    );
    return running?.sort((one, other) => one.left - other.left)[0];
  }

  /** A timer can fire late, and a move must not slip in ahead of it. */
  private enter(wanted: PlayRequest, ms = this.stopwatch.elapsed): void {
    const clock = this.shortestClock;
    const entry =
      clock && ms > clock.left
        ? { actor: clock.seat, move: 'time-out', ms: clock.left }
        : { ...wanted, ...(clock && { ms }) };
    this.advance(this.engine.ask('play', { match: this.match, ...entry }));
  }

  /** A person's time runs from when they can act, and only while they can. */
  private async runClock(signal: AbortSignal): Promise<void> {
    const clock = this.shortestClock;
    if (!clock || this.levelAt(clock.seat)) return;
    await this.shown;
    signal.throwIfAborted();
    this.stopwatch.start();
    this.listener?.clocked();
    await sleep(clock.left - this.stopwatch.elapsed, signal);
    this.enter({ actor: clock.seat, move: 'time-out' });
  }

  private advance({ step, snapshot }: Played): void {
    this.stopwatch.reset();
    this.steps = [...this.steps, step];
    this.snapshot = snapshot;
    this.shown = this.listener?.stepped(step, snapshot) ?? Promise.resolve();
    this.goOn();
  }

  private jump({ steps, snapshot }: WholeMatch): void {
    this.isSkipping = false;
    this.guessing.clear();
    this.stopwatch.reset();
    this.steps = steps;
    this.snapshot = snapshot;
    this.shown = Promise.resolve();
    this.listener?.jumped();
    this.goOn();
  }

  /** Drops the last plan, so that a late answer is never played, and makes a new one. */
  private goOn(): void {
    this.plan.abort();
    this.stopwatch.stop();
    if (this.isHeld || !this.listener) return;
    this.plan = new AbortController();
    const { signal } = this.plan;
    const work = this.isSkipping
      ? this.playOutUnseen(signal)
      : Promise.all([this.runClock(signal), this.actUnasked(signal)]);
    work.catch((thrown: unknown) => {
      if (!signal.aborted) this.listener?.failed(errorInfoOf(thrown));
    });
  }

  private async actUnasked(signal: AbortSignal): Promise<void> {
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
      const coming = this.unaskedMove(seat, signal);
      if (coming === null) continue;
      // A bot thinks while the last step is still being shown.
      const seen = this.shown.then(() => sleep(this.manners.pause(snapshot), signal));
      // It is charged for its thinking, and not for the pause.
      const thinking = new Stopwatch();
      thinking.start();
      const [{ move, guess }] = await Promise.all([coming.finally(() => thinking.stop()), seen]);
      signal.throwIfAborted();
      this.guessing[guess ? 'add' : 'delete'](seat);
      if (this.levelAt(seat)) this.enter({ actor: seat, move }, thinking.elapsed);
      else this.play(seat, move);
      return;
    }
  }

  /** Works on a copy, in slices, so that the page stays alive and an undo can still stop it. */
  private async playOutUnseen(signal: AbortSignal): Promise<void> {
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

  private unaskedMove(seat: Seat, signal: AbortSignal): Promise<Omit<BotMove, 'nodes'>> | null {
    const level = this.levelAt(seat);
    if (level) {
      return this.bots.choose({ record: this.record(), seat, level, seed: newSeed() }, signal);
    }
    const move = this.manners.automaticMove(this.snapshot);
    return move === null ? null : Promise.resolve({ move, guess: false });
  }
}
