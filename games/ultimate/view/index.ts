import { gameUi, markIcon, type Seat } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/ultimate';
import { UltimateBoard } from './board';
import { prompt, spokenChoices } from './descriptions';

const boardsWon = ({ boards }: View, seat: Seat) =>
  boards.filter((board) => board.seat === seat).length;

export default gameUi<View, Event>({
  board: UltimateBoard,
  pieceIcon: markIcon,
  rules: async (options) => (await import('./rules')).rules(options),
  editor: () => import('./editor'),
  prompt,
  spokenChoices,
  seatStatus: (view, seat, { t }) => ({
    standing: t('ui.boards_won', { count: boardsWon(view, seat) }),
  }),
});
