import { gameUi } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/four-in-a-row';
import { FourInARowBoard } from './board';
import { discIcon } from './disc';

export default gameUi<View, Event>({
  board: FourInARowBoard,
  pieceIcon: discIcon,
  rules: async (options) => (await import('./rules')).rules(options),
  editor: () => import('./editor'),
});
