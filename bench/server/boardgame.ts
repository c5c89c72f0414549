// The load generator's side of boardgame.io: its lobby, and socket.io as it goes over the wire.

import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { transformWithEsbuild } from 'vite';
import { WebSocket } from 'ws';
import type { Match, Venue } from './venue';
import { Waiter } from './waiter';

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
  const waiter = new Waiter(socket, `44${NAMESPACE}`);
  const emit = (...parts: unknown[]) => socket.send(`42${NAMESPACE}${JSON.stringify(parts)}`);
  socket.on('message', (data: Buffer) => {
    if (data.length === 1) socket.send('3');
  });
  await waiter.hears('"pingInterval"');
  socket.send(`40${NAMESPACE}`);
  await waiter.hears(`40${NAMESPACE}`);
  emit('sync', matchID, playerID, credentials, 2);
  await waiter.hears('["sync"');
  const mark = (cell: number, stateID: number) => {
    const action = {
      type: 'MAKE_MOVE',
      payload: { type: 'mark', args: [cell], playerID, credentials },
    };
    emit('update', action, stateID, matchID, playerID);
  };
  return { waiter, mark };
}

async function seat(port: number): Promise<Match> {
  const { matchID } = await post<{ matchID: string }>(port, 'create', { numPlayers: 2 });
  let [mover, other] = [await join(port, matchID, '0'), await join(port, matchID, '1')];
  let stateID = 0;
  return {
    play(move) {
      mover.mark('abc'.indexOf(move.charAt(0)) + 3 * (Number(move.charAt(1)) - 1), stateID);
      [mover, other] = [other, mover];
      return mover.waiter.hears(`"_stateID":${++stateID}`, other.waiter);
    },
    close: () => [mover, other].forEach(({ waiter }) => waiter.close()),
  };
}

/** It runs in plain Node, so that nothing of the benchmark's counts against it. */
export async function startBoardgameIo(): Promise<Venue> {
  const source = 'bench/server/boardgame-server.ts';
  const { code } = await transformWithEsbuild(readFileSync(source, 'utf8'), source);
  const child = spawn(process.execPath, ['--input-type=module', '--eval', code], {
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: ['pipe', 'pipe', 'inherit'],
  });
  const port = Number(String((await once(child.stdout, 'data'))[0]));
  return {
    pids: [child.pid ?? 0],
    seat: () => seat(port),
    async stop() {
      child.stdin.end();
      await once(child, 'close');
    },
  };
}
