import { gameUi, markIcon, sketch } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/tictactoe';
import { TicTacToeBoard } from './board';

export default gameUi<View, Event>({
  board: TicTacToeBoard,
  pieceIcon: markIcon,
  rules: () => [
    { name: 'turns', figure: sketch('o..', '.x.') },
    { name: 'win', figure: sketch('x.o', 'ox.', '..x') },
    { name: 'draw', figure: sketch('xox', 'xoo', 'oxx') },
  ],
});
