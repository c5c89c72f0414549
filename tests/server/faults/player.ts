import { WebSocket } from 'ws';
import { socketUrl, type Message } from '../support/client';
import type { Server } from '../support/server';
import type { Random } from './random';

const SILENCE_MS = 2500;
/** The refusals that a correct client may get while faults are injected. */
const EXPECTED_REFUSALS = ['storage_failed', 'stale', 'game_over', 'not_playing', 'not_joined'];

/** Plays random moves at one table, through any node, until the game ends. */
export class Player {
  /** Every entry that this player received, repeats included. */
  readonly announced: Message[] = [];
  readonly unexpectedRefusals: string[] = [];
  reconnections = 0;
  isDone = false;

  private socket: WebSocket | undefined;
  private seat: number | null = null;
  private seq = 0;
  private isPlaying = false;
  private unanswered: Message | null = null;
  private movesMade = 0;
  private receivedAt = 0;
  private thinking: NodeJS.Timeout | undefined;
  private readonly watchdog = setInterval(() => this.checkConnection(), 400);

  constructor(
    private readonly nodes: Server[],
    private readonly tableId: string,
    /** Null for a spectator. */
    private readonly token: string | null,
    private readonly random: Random,
  ) {
    this.connect();
  }

  cut(): void {
    this.socket?.terminate();
  }

  /** Reads nothing for a while, which may be longer than `SILENCE_MS`. */
  stall(ms: number): void {
    const { socket } = this;
    socket?.pause();
    this.receivedAt = Date.now() + ms;
    setTimeout(() => socket?.resume(), ms).unref();
  }

  stop(): void {
    clearInterval(this.watchdog);
    clearTimeout(this.thinking);
    this.cut();
  }

  private connect(): void {
    const socket = new WebSocket(socketUrl(this.random.pick(this.nodes), this.tableId));
    const { token } = this;
    this.socket = socket;
    this.receivedAt = Date.now();
    this.isPlaying = false;
    socket.on('error', () => {});
    socket.on('open', () =>
      this.send({
        type: 'join',
        since: this.seq,
        ...(token ? { token, entropy: token.slice(-8) } : { watch: true }),
      }),
    );
    socket.on(
      'message',
      (data) => this.socket === socket && this.receive(JSON.parse(String(data))),
    );
  }

  private checkConnection(): void {
    if (this.socket?.readyState === WebSocket.CLOSED || Date.now() - this.receivedAt > SILENCE_MS) {
      this.cut();
      this.reconnections += 1;
      this.connect();
    } else if (this.isPlaying) this.think();
    else this.send({ type: 'ping' });
  }

  private send(message: Message): void {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message));
  }

  private receive(message: Message): void {
    this.receivedAt = Date.now();
    if (message.id !== undefined && message.id === this.unanswered?.id) {
      // A move that may or may not have been stored is sent again.
      if (message.code !== 'storage_failed') this.unanswered = null;
    }
    if (message.type === 'joined') this.seat = message.seat;
    if (message.type === 'position') this.choose(message);
    if (message.type === 'error' && !EXPECTED_REFUSALS.includes(message.code)) {
      this.unexpectedRefusals.push(message.code);
    }
    if (message.type === 'entry') {
      this.announced.push(message);
      this.seq = Math.max(this.seq, message.seq);
      this.think();
    }
    if (message.type === 'table') {
      this.isPlaying = message.phase === 'playing';
      this.isDone = message.phase === 'over';
      if (this.isDone) this.stop();
      else this.think();
    }
  }

  private think(): void {
    if (this.thinking || !this.isPlaying) return;
    this.thinking = setTimeout(
      () => {
        this.thinking = undefined;
        this.send(this.unanswered ?? { type: this.seat === null ? 'ping' : 'show' });
      },
      30 + this.random.below(40),
    );
  }

  private choose({ seq, turn, seat_moves: moves }: Message): void {
    const { seat, random } = this;
    if (this.unanswered || seq !== this.seq || seat === null || !turn?.includes(seat)) return;
    this.unanswered = {
      type: 'move',
      seq,
      move: random.pick(moves[seat]),
      id: `${seat}-${++this.movesMade}`,
    };
    this.send(this.unanswered);
    if (random.below(8) === 0) this.send(this.unanswered);
  }
}
