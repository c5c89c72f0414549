import { gameUi } from '@plyboard/kit';
import type { Event, View } from '@plyboard/types/four-in-a-row';
import { FourInARowBoard } from './board';
import { discIcon, sketch } from './disc';

export default gameUi<View, Event>({
  board: FourInARowBoard,
  pieceIcon: discIcon,
  rules: () => [
    { name: 'turns', figure: sketch('....', '....', '.y..', '.rr.') },
    { name: 'win', figure: sketch('...r', '..ry', '.ryy', 'ryyr') },
    { name: 'draw', figure: sketch('yyrr', 'rryy', 'yyrr', 'rryy') },
  ],
});
