import type { DiceKey, ErrorInfo, Seat } from '../engine/protocol';
import { PORTRAIT_NAMES } from '../look/portraits';
import { codedError } from '../engine/errors';
import type { Game, Runtime } from '../kit/games';
import { pictureOf } from '../table/previews';
import type { Picture } from '../storage/saves';
import { autoPlayPolicy } from '../table/auto-play';
import { Narrator } from '../texts/narrator';
import { socketUrl } from './api';
import { ChatLog } from './chat-log';
import { checkDice, entropyFor, type DiceCheck } from './dice-check';
import { keepGame, revealedDice, saveIdOf, withPlayers } from './finished-games';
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
import { RemoteTable, type OwnMove } from './remote-table';
import { guestMembership, newDiceSecret, type Membership } from './memberships';
import type { OnlinePlayer } from './online-player';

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
  /** Null for a spectator, and undefined until the server has answered the `join`. */
  seat: Seat | null | undefined;
  isHost = false;
  /** The match, once it has started. */
  table: RemoteTable | undefined;
  readonly chat: ChatLog;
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
  /** The token of the latest `join`, if that asked for a seat. */
  private seatedToken: string | undefined;
  private serverTime = { now: 0, receivedAt: 0 };
  private disconnectTimer: number | undefined;
  private readonly closing = new AbortController();

  constructor(
    readonly id: string,
    readonly record: TableRecord,
    readonly game: Game,
    readonly runtime: Runtime,
    readonly player: OnlinePlayer,
    private readonly listener: SessionListener,
  ) {
    this.state = record.table;
    this.seq = record.entries.length;
    this.chat = new ChatLog(
      {
        read: () => this.membership,
        change: (change) => this.changeMembership(change),
      },
      () => listener.onChange(),
    );
    this.startPicture = pictureOf(runtime.engine, { ...record, dice: undefined });
    this.socket = new TableSocket(socketUrl(id), {
      onOpen: () => this.join(),
      onMessage: (message) => this.onMessage(message),
      onClose: () => this.onDisconnect(),
    });
  }

  /** It is read from the store each time, because another tab may have changed it. */
  get membership(): Membership | null {
    return this.player.memberships.read(this.id);
  }

  /** Names the players as they are seated now, in the lobby as well as in the game. */
  get narrator(): Narrator {
    const own = typeof this.seat === 'number' ? [this.seat] : [];
    const { seats, opponents } = this.state;
    const setup = { ...this.startPicture.setup, seats, opponents };
    return new Narrator(this.game.texts, setup, own);
  }

  /** The time on the server's clock. */
  get now(): number {
    return this.serverTime.now + performance.now() - this.serverTime.receivedAt;
  }

  /** The id under which a player's browser saves the finished game. */
  get saveId(): string {
    return saveIdOf(this.id);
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
    this.player.memberships.add(this.id, guestMembership());
    this.changeMembership({ sits: true });
    this.join();
  }

  private changeMembership(change: Partial<Membership>): void {
    this.player.memberships.change(this.id, change);
  }

  /** The entropy is sent, and noted for the check, only after the server committed to its seed. */
  private entropy(): string | undefined {
    const commitment = this.record.table.dice?.commitment;
    const { membership } = this;
    if (!membership?.sits || !commitment) return undefined;
    if (membership.dice) return membership.dice.entropy;
    const { diceSecret = newDiceSecret(), isCarried } = membership;
    const entropy = entropyFor(this.id, diceSecret);
    this.changeMembership({ diceSecret, dice: isCarried ? undefined : { commitment, entropy } });
    return entropy;
  }

  private join(): void {
    const { token, sits = false, seat } = this.membership ?? {};
    // Once play has begun a `join` can take no seat, and so only finds the token's own.
    const watch = token === undefined || (!sits && this.state.phase === 'waiting');
    this.seatedToken = watch ? undefined : token;
    const { name, picture, isGuest } = this.player.profile;
    const number = isGuest || picture >= PORTRAIT_NAMES.length ? 0 : picture + 1;
    const identity = { token, seat, name, picture: number, entropy: this.entropy() };
    this.socket.send({ type: 'join', since: this.seq, watch, ...identity });
  }

  private storeMove({ seq, move, id, ms }: OwnMove): void {
    const before = { plies: this.table?.snapshot.plies, restored: this.state.restored };
    this.changeMembership({ pendingMove: { seq, move, id, ms, ...before } });
  }

  /** Sends the stored move, unless a restore has changed the game since it was made. */
  private resumeMove(table: RemoteTable): void {
    const stored = this.membership?.pendingMove;
    if (!stored || table.own.length === 0) return;
    const { restored, seq, move, id, ms } = stored;
    if (restored === this.state.restored) table.resume({ type: 'move', seq, move, id, ms });
    else this.onMoveAnswered(id);
  }

  private onMoveAnswered(id: string | number | undefined): void {
    if (id !== undefined && this.membership?.pendingMove?.id === id)
      this.changeMembership({ pendingMove: undefined });
  }

  private onDisconnect(): void {
    this.chat.onDisconnect();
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
        if (this.isReceivingOldChat) this.chat.onHistoryReceived();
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
    const isRestored = joined.seq < this.seq || joined.restored !== this.record.table.restored;
    // A tab that has been watching finds the seat that another tab took.
    const hasOtherSeat = this.table !== undefined && joined.seat !== this.seat;
    if (isRestored || hasOtherSeat) {
      this.listener.onOutOfSync();
      return;
    }
    clearTimeout(this.disconnectTimer);
    this.disconnectTimer = undefined;
    this.isDisconnected = false;
    this.serverTime = { now: joined.now, receivedAt: performance.now() };
    this.catchingUp = joined;
    if (this.isReceivingOldChat) this.socket.send({ type: 'ping' });
    this.noteSeat(joined);
    if (joined.seat === null) this.chat.lines = [];
    this.seat = joined.seat;
    this.isHost = joined.host;
  }

  /** A `join` that only asked to watch says nothing about the seat, which another tab may hold. */
  private noteSeat({ seat, host: isHost }: JoinedMessage): void {
    const { membership } = this;
    if (!membership) return;
    const visit = { game: this.game.info.id, updated: Date.now() };
    if (seat !== null) this.changeMembership({ ...visit, isHost, seat, sits: true });
    else if (isHost) this.changeMembership({ ...visit, isHost });
    if (seat !== null || membership.token !== this.seatedToken || membership.quick) return;
    // Someone who has given up a seat must not be seated again at the next join.
    this.seatedToken = undefined;
    this.changeMembership({ seat: undefined, sits: false });
  }

  private onEntry(entry: EntryMessage): void {
    this.onMoveAnswered(entry.id);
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
    if (state.started) {
      const table = (this.table ??= this.newTable());
      table.receive(this.queuedEntries.splice(0));
      if (this.catchingUp) {
        table.sync(this.catchingUp);
        this.resumeMove(table);
      }
      if (state.phase !== 'playing') this.finishGame(table);
    }
    this.catchingUp = null;
    const hasEnded = !['waiting', 'playing'].includes(state.phase);
    // A restore can open a finished game again.
    if (hasEnded) this.changeMembership({ isDone: true, isHidden: undefined, updated: Date.now() });
    else if (this.seat !== null || this.isHost)
      this.changeMembership({ isDone: undefined, isKept: undefined, quietAt: undefined });
    // Another tab may have taken a seat while this one was watching the lobby.
    const hasStarted = before.phase === 'waiting' && state.phase === 'playing';
    if (hasStarted && this.seat === null && this.membership?.sits) this.join();
    this.listener.onTable(before);
    this.listener.onChange();
  }

  private newTable(): RemoteTable {
    const { record, state, game, seat = null } = this;
    const entries = [...record.entries, ...this.queuedEntries.splice(0)];
    return new RemoteTable(
      this.runtime.engine,
      withPlayers({ ...record, entries }, state),
      {
        seat,
        turnMs: state.turn_ms,
        send: (request) => this.socket.send(request),
        onMove: (request) => this.storeMove(request),
      },
      autoPlayPolicy(game.ui, { realDice: false }),
    );
  }

  private finishGame(table: RemoteTable): void {
    const { state } = this;
    if (state.phase === 'expired') table.stop();
    const dice = revealedDice(state);
    if (dice && !table.dice) {
      table.dice = dice;
      this.startDiceCheck(table, dice);
    }
    const { setup, snapshot: position, own } = table;
    if (own.length > 0)
      keepGame(this.player, this.id, state, table.record(), { setup, position, own });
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
    if (!this.chat.receive(line, this.seat)) return;
    if (!this.isReceivingOldChat) this.listener.onChat(line);
    this.listener.onChange();
  }

  private onError(error: ErrorMessage): void {
    if (error.code === 'no_such_table') {
      this.listener.onOutOfSync();
      return;
    }
    this.onMoveAnswered(error.id);
    if (error.id === undefined) this.chat.onRefusal();
    else this.table?.onRefusal(error.id);
    this.listener.onRefusal(error);
  }
}
