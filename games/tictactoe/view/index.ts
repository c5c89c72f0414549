import { gameUi, markIcon } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/tictactoe';
import { TicTacToeBoard } from './board';

export default gameUi<View, Event>({
  board: TicTacToeBoard,
  pieceIcon: markIcon,
  rules: async (options) => (await import('./rules')).rules(options),
  editor: () => import('./editor'),
});
