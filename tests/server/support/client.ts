import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { Server } from './server';

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- Each test checks the members that it needs.
export type Message = Record<string, any>;

const TIMEOUT_MS = 30_000;

export function socketUrl({ url }: { url: string }, id: string): string {
  return `${url.replace('http', 'ws')}api/matches/${id}/socket`;
}

/** A client with one socket at a table. It is written from docs/protocol.md alone. */
export class Client {
  readonly received: Message[] = [];
  /** The close code. */
  readonly closed: Promise<number>;
  joined: Message = {};

  private readonly taken = new Set<Message>();
  private wake = () => {};

  private constructor(readonly socket: WebSocket) {
    socket.on('message', (data) => {
      this.received.push(JSON.parse(String(data)));
      this.wake();
    });
    socket.on('error', () => {});
    this.closed = new Promise((resolve) => socket.on('close', resolve));
  }

  static async connect(server: Server, id: string, headers = {}): Promise<Client> {
    const client = new Client(new WebSocket(socketUrl(server, id), { headers }));
    await once(client.socket, 'open');
    return client;
  }

  static async join(server: Server, id: string, fields: Message = {}): Promise<Client> {
    const client = await Client.connect(server, id);
    client.send({ type: 'join', ...fields });
    client.joined = await client.next('joined');
    await client.until(() => client.table);
    return client;
  }

  get entries(): Message[] {
    return this.received.filter(({ type }) => type === 'entry');
  }

  get moves(): string[] {
    return this.entries.map(({ move }) => move);
  }

  get seq(): number {
    return Math.max(0, ...this.entries.map(({ seq }) => seq));
  }

  /** The latest `table` message. */
  get table(): Message {
    return this.received.findLast(({ type }) => type === 'table') as Message;
  }

  send(message: Message): void {
    this.socket.send(JSON.stringify(message));
  }

  async until<Found>(find: () => Found): Promise<NonNullable<Found>> {
    const ends = Date.now() + TIMEOUT_MS;
    for (;;) {
      const found = find();
      if (found) return found;
      if (Date.now() > ends) {
        throw new Error(`Never came: ${find}. Last: ${JSON.stringify(this.received.slice(-4))}`);
      }
      await new Promise<void>((resolve) => {
        this.wake = resolve;
        setTimeout(resolve, 200);
      });
    }
  }

  /** The first message of a type that no earlier call has returned. */
  async next(type: string): Promise<Message> {
    const message = await this.until(() =>
      this.received.find((one) => one.type === type && !this.taken.has(one)),
    );
    this.taken.add(message);
    return message;
  }

  /** Returns when everything that was sent before has been answered. */
  async settle(): Promise<Message> {
    this.send({ type: 'ping' });
    return this.next('pong');
  }

  async position(): Promise<Message> {
    this.send({ type: 'show' });
    return this.next('position');
  }

  /** Returns the code of the refusal, or "accepted". */
  async ask(message: Message): Promise<string> {
    const from = this.received.length;
    this.send(message);
    await this.settle();
    const error = this.received.slice(from).find(({ type }) => type === 'error');
    if (error) this.taken.add(error);
    return error?.code ?? 'accepted';
  }

  /** Like `ask`, for a move that follows the node's latest entry. */
  async play(move: string, fields: Message = {}): Promise<string> {
    await this.settle();
    return this.ask({ type: 'move', seq: this.seq, move, ...fields });
  }

  async leave(): Promise<void> {
    this.socket.close();
    await this.closed;
  }
}

export interface Seated {
  id: string;
  hostToken: string;
  players: Client[];
}

/** Creates a table and seats everyone, the first as host. Players join the `servers` in turn. */
export async function seatAll(servers: Server | Server[], table: Message): Promise<Seated> {
  const nodes = [servers].flat();
  const seats: string[] = table.seats ?? ['human', 'human'];
  const made = await nodes[0].ask('api/matches', { ...table, seats });
  if (made.status !== 200) throw new Error(JSON.stringify(made.body));
  const { id, host_token: hostToken } = made.body;
  const players: Client[] = [];
  for (const [index] of seats.filter((seat) => seat === 'human').entries()) {
    const fields = {
      name: `P${index}`,
      entropy: `e${index}`,
      ...(index === 0 && { host_token: hostToken }),
    };
    players.push(await Client.join(nodes[index % nodes.length], id, fields));
  }
  for (const player of players) await player.until(() => player.table.phase !== 'waiting');
  return { id, hostToken, players };
}

/** Plays moves by turns, from the first player. */
export async function playAll(players: Client[], moves: string): Promise<void> {
  for (const [index, move] of moves.split(' ').entries()) {
    const player = players[index % players.length];
    const outcome = await player.play(move);
    if (outcome !== 'accepted') throw new Error(`${move}: ${outcome}`);
    for (const other of players) await other.until(() => other.seq >= player.seq);
  }
}
