import type { EditorOf } from '@plyboard/kit';
import type { View } from '@plyboard/types/tictactoe';

const MARKS = ['x', 'o'];

const editor: EditorOf<View> = (start, { t }) => ({
  pieces: MARKS.map((letter) => ({ letter, icon: letter, label: t(`seat.${letter}`) })),
  placement: { squares: start.cells.map(({ square }) => square), width: start.width },
  isTurnImplied: true,
  view: (letterOn) => ({
    ...start,
    cells: start.cells.map(({ square }) => {
      const letter = letterOn(square);
      return { square, seat: letter ? MARKS.indexOf(letter) : null };
    }),
  }),
});

export default editor;
