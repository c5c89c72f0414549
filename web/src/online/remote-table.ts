import type { Engine } from '../engine/engine';
import {
  isTakeBack,
  seatsToAct,
  type Actor,
  type DiceKey,
  type Entry,
  type MatchRecord,
  type Played,
  type Seat,
} from '../engine/protocol';
import { errorInfoOf, codedError } from '../engine/errors';
import { sleep } from '../kit/motion';
import { randomHex } from '../engine/dice';
import { KeptMatch } from '../table/base-table';
import type { Manners } from '../table/auto-play';
import type { SeatClock, Table, TableListener } from '../table/table';
import type { EntryNews, MoveRequest, Times } from './messages';

/** Someone who has missed more than this is shown the position, and not the way to it. */
const MOST_STEPS_REPLAYED = 12;
/** A smaller difference from the server's time is only the way that its message took. */
const CLOCK_TOLERANCE_MS = 700;

type Shown = Pick<Table, 'steps' | 'snapshot'>;

export interface Connection {
  seat: Seat | null;
  /** The limit for each decision, if the table has one. */
  turnMs: number | undefined;
  /** Whether it went out. */
  send(request: MoveRequest): boolean;
}

/**
 * A match that the server runs. The page's engine follows the server's entries, and shows one move
 * of the person's own ahead of them, until the server has taken or refused it.
 */
export class RemoteTable extends KeptMatch implements Table {
  readonly own: readonly Seat[];
  /** Known once the game has ended. */
  dice: DiceKey | undefined;

  private readonly entries: Entry[];
  private ahead: { request: MoveRequest; before: Shown } | null = null;
  private listener: TableListener | undefined;
  private isHeld = false;
  private hasStopped = false;
  /** Settles when the last step has been shown. */
  private shown = Promise.resolve();
  private plan = new AbortController();

  constructor(
    engine: Engine,
    private readonly start: MatchRecord,
    private readonly connection: Connection,
    private readonly manners: Omit<Manners, 'handRoller'>,
  ) {
    super(engine, engine.ask('load', { record: start }));
    this.entries = [...start.entries];
    this.own = connection.seat === null ? [] : [connection.seat];
    this.stopwatch.start();
  }

  get actors(): readonly Actor[] {
    if (this.ahead || this.hasStopped) return [];
    const { snapshot } = this;
    return this.own.filter((seat) => [...seatsToAct(snapshot), ...snapshot.may].includes(seat));
  }

  override get clocks(): SeatClock[] | undefined {
    const { turnMs } = this.connection;
    if (turnMs === undefined) return super.clocks;
    const waitedFor = seatsToAct(this.snapshot);
    return this.setup.seats.map((_, seat) => this.clockOf(turnMs, waitedFor.includes(seat)));
  }

  open(listener: TableListener): void {
    this.listener = listener;
    this.goOn();
  }

  close(): void {
    this.plan.abort();
    this.listener = undefined;
    this.engine.ask('close', { match: this.match });
  }

  /** The others do not wait. A change is only a reason to look at the settings again. */
  hold(isHeld: boolean): void {
    if (isHeld !== this.isHeld) this.goOn();
    this.isHeld = isHeld;
  }

  override record(): MatchRecord {
    return { ...super.record(), ...(this.dice && { dice: this.dice }) };
  }

  play(actor: Actor, move: string): void {
    const { match, steps, snapshot } = this;
    const ms = this.stopwatch.elapsed;
    const request = { type: 'move', seq: this.entries.length, move, id: randomHex(6), ms } as const;
    if (move === 'resign') {
      if (!this.connection.send(request)) throw codedError('unreachable');
      return;
    }
    // Whether the time was up is for the server to say.
    const left = actor === 'chance' ? undefined : snapshot.clocks?.[actor]?.left_ms;
    const timing = left !== undefined && { ms: Math.min(ms, left) };
    const played = this.engine.ask('preview', { match, actor, move, by_player: true, ...timing });
    this.ahead = { request, before: { steps, snapshot } };
    this.stopwatch.reset();
    this.connection.send(request);
    this.advance(played);
  }

  /** The next entries of the log. */
  take(entries: EntryNews[]): void {
    if (entries.length === 0) return;
    this.stopwatch.runFrom(0);
    if (entries.length > MOST_STEPS_REPLAYED || entries.some(isTakeBack)) {
      this.entries.push(...entries);
      this.reload();
    } else {
      for (const entry of entries) this.enter(entry);
    }
  }

  /** Takes the server's word for the time, and sends again a move that it has not answered. */
  keepStep({ seq, waited_ms: waited }: Times): void {
    if (seq !== this.entries.length || this.hasStopped) return;
    const { stopwatch } = this;
    if (this.ahead) this.connection.send(this.ahead.request);
    else if (Math.abs(stopwatch.elapsed - waited) > CLOCK_TOLERANCE_MS) {
      stopwatch.runFrom(waited);
      this.listener?.clocked();
    }
  }

  refuse(id: string): void {
    const { ahead } = this;
    if (ahead?.request.id !== id) return;
    this.stopwatch.runFrom(ahead.request.ms ?? 0);
    this.withdraw();
  }

  /** For a table that has expired in the middle of its game. */
  stop(): void {
    this.hasStopped = true;
    this.stopwatch.stop();
    this.withdraw();
  }

  private enter(entry: EntryNews): void {
    const isForeseen = this.ahead !== null && this.ahead.request.id === entry.id;
    if (!isForeseen) this.withdraw();
    this.entries.push(entry);
    const played = this.engine.ask('play', { ...entry, match: this.match, by_hand: false });
    if (!isForeseen) {
      this.advance(played);
      return;
    }
    // The screen knows the snapshot that it has been given, so that one takes the true times.
    Object.assign(this.snapshot, played.snapshot, { view: this.snapshot.view });
    this.steps = [...this.steps.slice(0, -1), played.step];
    this.ahead = null;
    this.listener?.confirmed();
    this.goOn();
  }

  private withdraw(): void {
    if (this.ahead) this.jump(this.ahead.before);
  }

  private reload(): void {
    const opened = this.engine.ask('load', { record: { ...this.start, entries: this.entries } });
    this.engine.ask('close', { match: this.match });
    this.match = opened.match;
    this.jump(opened);
  }

  private advance({ step, snapshot }: Played): void {
    this.steps = [...this.steps, step];
    this.snapshot = snapshot;
    this.shown = this.listener?.stepped(step, snapshot) ?? Promise.resolve();
    this.goOn();
  }

  private jump({ steps, snapshot }: Shown): void {
    this.ahead = null;
    this.steps = steps;
    this.snapshot = snapshot;
    this.shown = Promise.resolve();
    this.listener?.jumped();
    this.goOn();
  }

  private goOn(): void {
    this.plan.abort();
    this.plan = new AbortController();
    const { signal } = this.plan;
    this.actUnasked(signal).catch((thrown: unknown) => {
      if (!signal.aborted) this.listener?.failed(errorInfoOf(thrown));
    });
  }

  private async actUnasked(signal: AbortSignal): Promise<void> {
    const { snapshot, manners } = this;
    const seat = seatsToAct(snapshot).find((one) => this.actors.includes(one));
    if (seat === undefined || !this.listener) return;
    const move = manners.automaticMove(snapshot);
    if (move === null) return;
    await this.shown;
    await sleep(manners.pause(snapshot), signal);
    this.play(seat, move);
  }
}
