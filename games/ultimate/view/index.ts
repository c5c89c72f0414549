import { gameUi, markIcon, sketch, type Seat } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/ultimate';
import { UltimateBoard } from './board';
import { freeChoiceFigure, sendFigure } from './figures';
import { prompt, spokenChoices } from './descriptions';

const boardsWon = ({ boards }: View, seat: Seat) =>
  boards.filter((board) => board.seat === seat).length;

export default gameUi<View, Event>({
  board: UltimateBoard,
  pieceIcon: markIcon,
  rules: ({ tiebreak }) => [
    { name: 'send', figure: sendFigure() },
    { name: 'board', figure: sketch('o..', 'xxx', '.o.') },
    { name: 'free', figure: freeChoiceFigure() },
    {
      name: 'win',
      figure: sketch('x.o', 'ox.', '..x'),
      sentences: ['win', tiebreak ? 'tiebreak' : 'draw'],
    },
  ],
  prompt,
  spokenChoices,
  seatStatus: (view, seat, { t }) => ({
    standing: t('ui.boards_won', { count: boardsWon(view, seat) }),
  }),
});
