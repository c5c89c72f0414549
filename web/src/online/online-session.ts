import type { DiceKey, ErrorInfo, Seat } from '../engine/protocol';
import { codedError } from '../engine/errors';
import type { Game, Runtime } from '../kit/games';
import { pictureOf } from '../table/previews';
import { writeSave, type Picture } from '../storage/saves';
import { randomHex } from '../engine/dice';
import { autoPlayPolicy } from '../table/auto-play';
import { Narrator } from '../texts/narrator';
import { socketUrl } from './api';
import { checkDice, type DiceCheck } from './dice-check';
import { guestMembership } from './create-table';
import { TableSocket } from './table-socket';
import { withTranslatedNames } from './made-up-names';
import type {
  ChatMessage,
  EntryMessage,
  ErrorMessage,
  JoinedMessage,
  ServerMessage,
  ClientMessage,
  TableMessage,
  TableRecord,
  ServerTime,
} from './messages';
import { RemoteTable } from './remote-table';
import { ownName, readMembership, writeMembership, type Membership } from './memberships';

/** A lost connection is shown only after this long, since most come back sooner. */
const DISCONNECT_NOTICE_MS = 1200;

export interface SessionListener {
  /** Something that the screen shows has changed. */
  onChange(): void;
  /** A `table` message has replaced the state `before`. */
  onTable(before: TableMessage): void;
  onEntry(entry: EntryMessage): void;
  onChat(line: ChatMessage): void;
  onRefusal(error: ErrorInfo): void;
  /** The server no longer has the table, or has lost entries that this page received. */
  onOutOfSync(): void;
}

/** This page's connection to one online table. It handles every message from the server. */
export class OnlineSession {
  /** The latest `table` message: the phase, the seats and the open offers. */
  state: TableMessage;
  membership: Membership | null;
  /** Null for a spectator, and undefined until the server has answered the `join`. */
  seat: Seat | null | undefined;
  isHost = false;
  /** The match, once it has started. */
  table: RemoteTable | undefined;
  chat: ChatMessage[] = [];
  isDisconnected = false;
  diceCheck: DiceCheck | undefined;
  /** The game's setup and start position. */
  readonly startPicture: Picture;

  private readonly socket: TableSocket;
  /** Entries that were received and are not yet passed to `table`. */
  private queuedEntries: EntryMessage[] = [];
  /** The number of the latest entry received. */
  private seq: number;
  /** The latest `joined` message, until all the missed entries after it have been received. */
  private catchingUp: ServerTime | null = null;
  /** True until the first pong. Chat lines before it are history, and are not announced. */
  private isReceivingOldChat = true;
  private serverTime = { now: 0, receivedAt: 0 };
  private disconnectTimer: number | undefined;
  private readonly closing = new AbortController();

  constructor(
    readonly id: string,
    readonly record: TableRecord,
    readonly game: Game,
    private readonly runtime: Runtime,
    private readonly listener: SessionListener,
  ) {
    this.state = record.table;
    this.seq = record.entries.length;
    this.membership = readMembership(id);
    this.startPicture = pictureOf(runtime.engine, { ...record, dice: undefined });
    this.socket = new TableSocket(socketUrl(id), {
      onOpen: () => this.join(),
      onMessage: (message) => this.onMessage(message),
      onClose: () => this.onDisconnect(),
    });
  }

  /** Names the players as they are seated now, in the lobby as well as in the game. */
  get narrator(): Narrator {
    const own = typeof this.seat === 'number' ? [this.seat] : [];
    const setup = { ...this.startPicture.setup, seats: this.state.seats };
    return new Narrator(this.game.texts, setup, own);
  }

  /** The time on the server's clock. */
  get now(): number {
    return this.serverTime.now + performance.now() - this.serverTime.receivedAt;
  }

  /** The id under which a player's browser saves the finished game. */
  get saveId(): string {
    return this.id.slice(-12);
  }

  close(): void {
    this.closing.abort();
    clearTimeout(this.disconnectTimer);
    this.socket.close();
    this.table?.close();
  }

  /** Throws a CodedError if there is no connection. */
  send(message: ClientMessage): void {
    if (!this.socket.send(message)) throw codedError('unreachable');
  }

  takeSeat(): void {
    this.setMembership({ ...(readMembership(this.id) ?? guestMembership()), sits: true });
    this.join();
  }

  /** Stores the position with the membership, for the gallery's list of tables. */
  save(): void {
    const { membership, table, startPicture } = this;
    if (!membership || membership.isDone) return;
    const picture = table ? { setup: table.setup, position: table.snapshot } : startPicture;
    this.setMembership({ ...membership, picture: { ...picture, own: table?.own ?? [] } });
  }

  private setMembership(membership: Membership | null): void {
    this.membership = membership;
    writeMembership(this.id, membership);
  }

  /** This browser's entropy for the dice is made only here, after the server committed to its seed. */
  private join(): void {
    const commitment = this.record.table.dice?.commitment;
    if (this.membership?.sits && commitment && !this.membership.dice) {
      this.setMembership({ ...this.membership, dice: { commitment, entropy: randomHex(16) } });
    }
    const { token, sits = false, seat, dice } = this.membership ?? {};
    const identity = { token, seat, name: ownName(), entropy: dice?.entropy };
    this.socket.send({ type: 'join', since: this.seq, watch: !sits, ...identity });
  }

  private onDisconnect(): void {
    this.disconnectTimer ??= window.setTimeout(() => {
      this.isDisconnected = true;
      this.listener.onChange();
    }, DISCONNECT_NOTICE_MS);
  }

  private onMessage(message: ServerMessage): void {
    switch (message.type) {
      case 'joined':
        this.onJoined(message);
        break;
      case 'pong':
        this.isReceivingOldChat = false;
        this.serverTime = { now: message.now, receivedAt: performance.now() };
        this.table?.sync(message);
        break;
      case 'entry':
        this.onEntry(message);
        break;
      case 'table':
        this.onTable(withTranslatedNames(this.game.texts, message));
        break;
      case 'chat':
        this.onChat(message);
        break;
      case 'error':
        this.onError(message);
        break;
    }
  }

  private onJoined(joined: JoinedMessage): void {
    // After a restore, the server may have other entries under numbers that this page has seen.
    if (joined.seq < this.seq || joined.restored !== this.record.table.restored) {
      this.listener.onOutOfSync();
      return;
    }
    clearTimeout(this.disconnectTimer);
    this.disconnectTimer = undefined;
    this.isDisconnected = false;
    this.serverTime = { now: joined.now, receivedAt: performance.now() };
    this.catchingUp = joined;
    if (this.isReceivingOldChat) this.socket.send({ type: 'ping' });
    const { membership } = this;
    const { seat, host: isHost } = joined;
    // Someone who has given up a seat must not be seated again at the next join.
    const hasLeftSeat = seat === null && typeof this.seat === 'number' && !membership?.quick;
    if (membership)
      this.setMembership({
        ...membership,
        isHost,
        seat: seat ?? undefined,
        sits: membership.sits && !hasLeftSeat,
      });
    if (seat === null) this.chat = [];
    this.seat = seat;
    this.isHost = isHost;
  }

  private onEntry(entry: EntryMessage): void {
    if (entry.seq <= this.seq) return;
    this.seq = entry.seq;
    this.queuedEntries.push(entry);
    if (this.catchingUp || !this.table) return;
    this.table.receive(this.queuedEntries.splice(0));
    this.listener.onEntry(entry);
    this.listener.onChange();
  }

  /** After a `joined`, the server sends the missed entries first and the `table` message last. */
  private onTable(state: TableMessage): void {
    const before = this.state;
    this.state = state;
    if (state.phase !== 'waiting' && state.seats.every(({ taken }) => taken)) {
      const table = (this.table ??= this.newTable());
      table.receive(this.queuedEntries.splice(0));
      if (this.catchingUp) table.sync(this.catchingUp);
      if (state.phase !== 'playing') this.finishGame(table);
    }
    this.catchingUp = null;
    const hasEnded = ['over', 'expired'].includes(state.phase);
    // A restore can open a finished game again.
    if (this.membership?.isDone && !hasEnded)
      this.setMembership({ ...this.membership, isDone: false });
    this.save();
    if (this.membership && hasEnded) {
      this.setMembership({ ...this.membership, picture: undefined, isDone: true });
    }
    this.listener.onTable(before);
    this.listener.onChange();
  }

  private newTable(): RemoteTable {
    const { record, state, game, seat = null } = this;
    const seats = state.seats.map(({ player, name }) => ({ player, name }));
    const entries = [...record.entries, ...this.queuedEntries.splice(0)];
    return new RemoteTable(
      this.runtime.engine,
      { ...record, seats, entries, ...(state.date && { date: state.date }) },
      { seat, turnMs: state.turn_ms, send: (request) => this.socket.send(request) },
      autoPlayPolicy(game.ui, { realDice: false }),
    );
  }

  private finishGame(table: RemoteTable): void {
    const { phase, dice } = this.state;
    if (phase === 'expired') table.stop();
    if (dice?.seed && !table.dice) {
      const earlier = dice.earlier?.map((old) => ({ seed: '', ...old }));
      table.dice = { ...dice, seed: dice.seed, entropy: dice.entropy ?? '', earlier };
      this.startDiceCheck(table, table.dice);
    }
    if (table.own.length === 0 || this.membership?.isDone) return;
    writeSave(this.saveId, {
      updated: Date.now(),
      record: table.record(),
      opening: '',
      tally: this.state.earlier,
      picture: { setup: table.setup, position: table.snapshot, own: table.own },
      isBorrowed: true,
    });
  }

  private startDiceCheck(table: RemoteTable, key: DiceKey): void {
    const [seat] = table.own;
    const ownDice = this.membership?.dice;
    const evidence = {
      commitment: (ownDice ?? this.record.table.dice)?.commitment ?? '',
      share: ownDice && seat !== undefined ? { seat, entropy: ownDice.entropy } : undefined,
    };
    const { signal } = this.closing;
    checkDice(this.runtime.engine, table.record(), key, evidence, signal).then(
      (diceCheck) => {
        this.diceCheck = diceCheck;
        this.listener.onChange();
      },
      (thrown: unknown) => signal.aborted || console.error(thrown),
    );
  }

  private onChat(line: ChatMessage): void {
    if (line.number <= (this.chat.at(-1)?.number ?? 0)) return;
    this.chat = [...this.chat, line];
    if (!this.isReceivingOldChat) this.listener.onChat(line);
    this.listener.onChange();
  }

  private onError(error: ErrorMessage): void {
    if (error.code === 'no_such_table') {
      this.listener.onOutOfSync();
      return;
    }
    if (error.id !== undefined) this.table?.onRefusal(error.id);
    this.listener.onRefusal(error);
  }
}
