import { gameUi, markIcon, sketch, type Seat } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/ultimate';
import { UltimateBoard } from './board';
import { freedom, sending } from './figures';
import { prompt, spokenChoices } from './words';

const boardsWon = ({ boards }: View, seat: Seat) =>
  boards.filter((board) => board.seat === seat).length;

export default gameUi<View, Event>({
  board: UltimateBoard,
  pieceIcon: markIcon,
  rules: ({ tiebreak }) => [
    { name: 'send', figure: sending() },
    { name: 'board', figure: sketch('o..', 'xxx', '.o.') },
    { name: 'free', figure: freedom() },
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
