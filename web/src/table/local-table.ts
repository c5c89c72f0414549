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
  type HelpKind,
  type Lineup,
  type MatchRecord,
  type Played,
  type Snapshot,
  type Seat,
  type OpenedMatch,
  type Round,
  type SeriesRequest,
} from '../engine/protocol';
import { sleep } from '../kit/motion';
import { afterPaint } from '../look/paint';
import { draw, newDiceKey, newSeed } from '../engine/dice';
import { newGameId } from '../storage/saves';
import { today } from '../storage/today';
import type { AutoPlayPolicy } from './auto-play';
import { Stopwatch } from './stopwatch';
import { ClientTable, type TableState } from './table';

/** A running clock is saved this often, in case the page ends without warning. */
const CLOCK_SAVE_MS = 2000;

interface DrawOffer {
  /** The bot's seat. */
  seat: Seat;
  onDecline: () => void;
}

/** A match that this page runs. The table rolls the dice, runs the clocks and asks the bots. */
export class LocalTable extends ClientTable {
  readonly own = peopleOf(this.setup);
  /** The seats whose bot promises perfect play, but had to estimate its latest move. */
  readonly guessing = new Set<Seat>();

  /** The person who has offered another person a draw. Any change of the match withdraws it. */
  drawOfferedBy: Seat | undefined;
  /** True for a game that was opened from elsewhere. Any change makes a new game of it. */
  isReadOnly = false;
  /** True while another tab runs the bots, the dice and the clocks. A person's move ends that. */
  isFollowing = false;
  /** Called after a change that is not in the log: help was given, or a clock has run on. */
  onUnloggedChange: (() => void) | undefined;

  private readonly dice: DiceKey;
  private isPaused = false;
  protected stopsClock = false;
  private isSkipping = false;
  /** An offer of a draw that a bot has not answered yet. Any change of the match withdraws it. */
  private drawOffer: DrawOffer | undefined;

  constructor(
    engine: Engine,
    protected readonly bots: SearchClient,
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

  /** The time that the running clock has used since the last step. */
  get spentMs(): number {
    return this.stopwatch.elapsed;
  }

  setSpentTime(ms: number): void {
    this.stopwatch.reset(ms);
  }

  setPaused(isPaused: boolean, stopsClock = isPaused): void {
    if (isPaused === this.isPaused && stopsClock === this.stopsClock) return;
    this.isPaused = isPaused;
    this.stopsClock = stopsClock;
    this.restartAutoPlay();
  }

  /** Shows the game as another tab has stored it, and leaves its automatic moves to that tab. */
  follow(record: MatchRecord, spentMs: number): void {
    this.isFollowing = true;
    if (JSON.stringify(record) !== JSON.stringify(this.record())) {
      const opened = this.engine.ask('load', { record });
      this.engine.ask('close', { match: this.match });
      ({ match: this.match, setup: this.setup } = opened);
      this.forgetPosition();
      super.jump(opened);
    } else this.restartAutoPlay();
    this.setSpentTime(spentMs);
    this.listener?.onClockChange();
  }

  stopFollowing(): void {
    this.isFollowing = false;
    this.restartAutoPlay();
  }

  /** Records a hint for one seat, or an analysis for every person. */
  noteHelp(kind: HelpKind, seat?: Seat): void {
    if (this.isReadOnly || this.snapshot.result) return;
    // The position is the same, and the screen knows it by the identity of its snapshot.
    Object.assign(this.snapshot, this.engine.ask('note_help', { match: this.match, kind, seat }));
    if (this.isFollowing) this.stopFollowing();
    this.onUnloggedChange?.();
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

  /** Offers a draw to the bot in `seat`, which answers before it moves, even at a paused table. */
  offerDraw(seat: Seat, onDecline: () => void): void {
    this.drawOffer = { seat, onDecline };
    this.restartAutoPlay();
  }

  /** Returns the setup and the score for this round played again, or for the next round. */
  round(operation: 'same_round' | 'next_round', request: SeriesRequest): Round {
    return this.engine.ask(operation, { ...request, match: this.match });
  }

  /** Returns the players and their score, for another game. */
  lineup(request: SeriesRequest): Lineup {
    return this.engine.ask('lineup', { ...request, match: this.match });
  }

  /** Plays the rest of the game without showing it, and jumps to the result. Only bots may be left. */
  skipToEnd(): void {
    this.isSkipping = true;
    this.isFollowing = false;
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

  /** The running clock whose flag falls first. `left` includes its delay. */
  private get shortestClock(): { seat: Seat; left: number } | undefined {
    const running = this.snapshot.clocks?.flatMap(
      ({ left_ms: left, delay_ms: delay = 0, running }, seat) =>
        running ? [{ seat, left: left + delay }] : [],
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
  protected async runClock(signal: AbortSignal): Promise<void> {
    const clock = this.shortestClock;
    if (!clock || this.levelAt(clock.seat) || this.isReadOnly) return;
    await this.shown;
    signal.throwIfAborted();
    this.stopwatch.start();
    this.listener?.onClockChange();
    while (clock.left - this.stopwatch.elapsed > CLOCK_SAVE_MS) {
      await sleep(CLOCK_SAVE_MS, signal);
      this.onUnloggedChange?.();
    }
    await sleep(clock.left - this.stopwatch.elapsed, signal);
    this.playTimed({ actor: clock.seat, move: 'time-out' });
  }

  /**
   * Returns the snapshot to show after a change. A game that is finished or was opened stays as it is,
   * and so does a place that was decided. Going on from one of these makes a new game.
   */
  private afterChange(snapshot: Snapshot): Snapshot {
    const { result, decided } = this.snapshot;
    const isPlaceUndone = decided.some((seat) => !snapshot.decided.includes(seat));
    this.isFollowing = false;
    if (!this.isReadOnly && !result && !isPlaceUndone) return snapshot;
    const copy = this.engine.ask('branch', { match: this.match, id: newGameId(), date: today() });
    this.isReadOnly = false;
    this.setup = copy.setup;
    return copy.snapshot;
  }

  private forgetPosition(): void {
    this.isSkipping = false;
    this.guessing.clear();
    this.drawOffer = this.drawOfferedBy = undefined;
    this.stopwatch.reset();
  }

  protected override advance({ step, snapshot }: Played): void {
    this.drawOffer = this.drawOfferedBy = undefined;
    this.stopwatch.reset();
    super.advance({ step, snapshot: this.afterChange(snapshot) });
  }

  protected override jump({ steps, snapshot }: TableState): void {
    this.forgetPosition();
    super.jump({ steps, snapshot: this.afterChange(snapshot) });
  }

  protected async autoPlay(signal: AbortSignal): Promise<void> {
    this.stopwatch.stop();
    if (this.drawOffer) return this.answerDrawOffer(this.drawOffer, signal);
    if (this.stopsClock || this.isFollowing || !this.listener) return;
    if (this.isPaused) await this.runClock(signal);
    else if (this.isSkipping) await this.playToEnd(signal);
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
    await afterPaint();
    signal.throwIfAborted();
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
      else this.playTimed({ actor: seat, move, by_player: true });
      return;
    }
  }

  /** The table changes only at the end, so an undo can still stop the skipping. */
  private async playToEnd(signal: AbortSignal): Promise<void> {
    const { dice, snapshot } = this;
    const record = await this.bots.playToEnd(this.record(), dice, snapshot.next_draw, signal);
    signal.throwIfAborted();
    this.load(record);
  }

  private async answerDrawOffer({ seat, onDecline }: DrawOffer, signal: AbortSignal) {
    const isAccepted = await this.bots.acceptsDraw(this.record(), seat, signal);
    signal.throwIfAborted();
    this.drawOffer = undefined;
    if (isAccepted) this.agreeDraw(seat);
    else {
      onDecline();
      this.restartAutoPlay();
    }
  }

  private automaticMove(seat: Seat, signal: AbortSignal): Promise<Omit<BotMove, 'nodes'>> | null {
    const level = this.levelAt(seat);
    if (level) {
      const { style } = this.setup.opponents?.[seat] ?? {};
      const request = { record: this.record(), seat, level, style, seed: newSeed() };
      return this.bots.choose(request, signal);
    }
    const move = this.policy.automaticMove(this.snapshot);
    return move === null ? null : Promise.resolve({ move, guess: false });
  }
}
