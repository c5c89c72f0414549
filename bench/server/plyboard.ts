import { Agent, request } from 'node:http';
import { json } from 'node:stream/consumers';
import { WebSocket } from 'ws';
import { Server, type Launch } from '../../tests/server/support/server';
import type { Match, ServerUnderTest } from './server-under-test';
import { PlayerSocket } from './player-socket';

const agent = new Agent({ keepAlive: true, maxSockets: 64, timeout: 10_000 });

/** Uses node:http, which costs the load generator a fraction of the CPU time that `fetch` does. */
export function makeTable({ url }: Server, table: object): Promise<string> {
  return new Promise((resolve, reject) => {
    request(`${url}api/matches`, { method: 'POST', agent }, (response) => {
      json(response).then((body) => {
        if (response.statusCode === 200) resolve((body as { id: string }).id);
        else reject(new Error(JSON.stringify(body)));
      }, reject);
    })
      .on('error', reject)
      .end(JSON.stringify(table));
  });
}

async function join({ url }: Server, id: string): Promise<PlayerSocket> {
  const socket = new WebSocket(`${url.replace('http', 'ws')}api/matches/${id}/socket`, {
    perMessageDeflate: false,
  });
  const player = new PlayerSocket(socket, '{"type":"error"');
  socket.on('open', () => socket.send('{"type":"join"}'));
  await player.waitFor('{"type":"joined"');
  return player;
}

export class Plyboard implements ServerUnderTest {
  table: object = { game: 'tictactoe', seats: ['human', 'human'] };

  private seated = 0;

  private constructor(readonly nodes: Server[]) {}

  static async start(launch: Launch = {}, count = 1): Promise<Plyboard> {
    return new Plyboard(
      await Promise.all(Array.from({ length: count }, () => Server.start(launch))),
    );
  }

  get pids(): number[] {
    return this.nodes.map(({ pid }) => pid);
  }

  /** The index wraps around. */
  node(index = 0): Server {
    return this.nodes[index % this.nodes.length] as Server;
  }

  /** Opponents are on different nodes, if there are several. */
  async createMatch(): Promise<Match> {
    const turn = this.seated++;
    const id = await makeTable(this.node(turn), this.table);
    let [mover, other] = [await join(this.node(turn), id), await join(this.node(turn + 1), id)];
    let seq = 0;
    return {
      play(move) {
        mover.socket.send(JSON.stringify({ type: 'move', seq, move, id: seq }));
        [mover, other] = [other, mover];
        return mover.waitFor(`{"type":"entry","seq":${++seq},`, other);
      },
      close: () => [mover, other].forEach((player) => player.close()),
    };
  }

  async stop(): Promise<void> {
    await Promise.all(this.nodes.map((node) => node.stop()));
  }
}
