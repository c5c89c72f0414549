// The load generator's client for boardgame.io: its lobby API, and socket.io's wire format.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { transformWithEsbuild } from 'vite';
import { WebSocket } from 'ws';
import type { Match, ServerUnderTest } from './server-under-test';
import { PlayerSocket } from './player-socket';

const NAMESPACE = '/tictactoe,';

async function post<Reply>(port: number, path: string, body: object): Promise<Reply> {
  const response = await fetch(`http://127.0.0.1:${port}/games/tictactoe/${path}`, {
    method: 'POST',
    headers: { 'content-type': 'application/json' },
    body: JSON.stringify(body),
  });
  return (await response.json()) as Reply;
}

async function join(port: number, matchID: string, playerID: string) {
  const { playerCredentials: credentials } = await post<{ playerCredentials: string }>(
    port,
    `${matchID}/join`,
    { playerID, playerName: 'Player' },
  );
  const socket = new WebSocket(`ws://127.0.0.1:${port}/socket.io/?EIO=4&transport=websocket`, {
    perMessageDeflate: false,
  });
  const connection = new PlayerSocket(socket, `44${NAMESPACE}`);
  const emit = (...parts: unknown[]) => socket.send(`42${NAMESPACE}${JSON.stringify(parts)}`);
  socket.on('message', (data: Buffer) => {
    if (data.length === 1) socket.send('3');
  });
  await connection.waitFor('"pingInterval"');
  socket.send(`40${NAMESPACE}`);
  await connection.waitFor(`40${NAMESPACE}`);
  emit('sync', matchID, playerID, credentials, 2);
  await connection.waitFor('["sync"');
  const mark = (cell: number, stateID: number) => {
    const action = {
      type: 'MAKE_MOVE',
      payload: { type: 'mark', args: [cell], playerID, credentials },
    };
    emit('update', action, stateID, matchID, playerID);
  };
  return { connection, mark };
}

async function createMatch(port: number): Promise<Match> {
  const { matchID } = await post<{ matchID: string }>(port, 'create', { numPlayers: 2 });
  let [mover, other] = [await join(port, matchID, '0'), await join(port, matchID, '1')];
  let stateID = 0;
  return {
    play(move) {
      mover.mark('abc'.indexOf(move.charAt(0)) + 3 * (Number(move.charAt(1)) - 1), stateID);
      [mover, other] = [other, mover];
      return mover.connection.waitFor(`"_stateID":${++stateID}`, other.connection);
    },
    close: () => [mover, other].forEach(({ connection }) => connection.close()),
  };
}

/** The server runs in plain Node, so that vite-node's time and memory do not count against it. */
export async function startBoardgameIo(): Promise<ServerUnderTest> {
  const source = 'bench/server/boardgame-server.ts';
  const { code } = await transformWithEsbuild(readFileSync(source, 'utf8'), source);
  const child = spawn(process.execPath, ['--input-type=module', '--eval', code], {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const port = Number(String((await once(child.stdout, 'data'))[0]));
  return {
    pids: [child.pid ?? 0],
    createMatch: () => createMatch(port),
    async stop() {
      child.stdin.end();
      await once(child, 'close');
    },
  };
}
