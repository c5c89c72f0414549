// boardgame.io with its memory store and a game of tic-tac-toe, on loopback. It prints its port.

import type { AddressInfo, Server } from 'node:net';
import { createRequire } from 'node:module';

type Cells = (string | null)[];

interface Peer {
  Server(config: { games: object[]; origins: string[] }): {
    run(config: { port: object }): Promise<{ appServer: Server }>;
  };
}

const LINES = ['012', '345', '678', '036', '147', '258', '048', '246'];

const tictactoe = {
  name: 'tictactoe',
  setup: () => ({ cells: Array(9).fill(null) as Cells }),
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    mark({ G, playerID }: { G: { cells: Cells }; playerID: string }, cell: number) {
      if (G.cells[cell] !== null) return 'INVALID_MOVE';
      G.cells[cell] = playerID;
      return undefined;
    },
  },
  endIf({ G, ctx }: { G: { cells: Cells }; ctx: { currentPlayer: string } }) {
    const isOwn = (cell: string) => G.cells[Number(cell)] === ctx.currentPlayer;
    if (LINES.some((line) => Array.from(line).every(isOwn))) return { winner: ctx.currentPlayer };
    return G.cells.includes(null) ? undefined : { draw: true };
  },
};

const peer = createRequire(`${process.cwd()}/bench/`)('boardgame.io/server') as Peer;
const { appServer } = await peer
  .Server({ games: [tictactoe], origins: [] })
  .run({ port: { host: '127.0.0.1', port: 0 } });
console.log((appServer.address() as AddressInfo).port);
// The server exits when the benchmark closes its input.
process.stdin.on('end', () => process.exit()).resume();
