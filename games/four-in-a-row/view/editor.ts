import type { EditorOf } from '@plyboard/kit';
import type { View } from '@plyboard/types/four-in-a-row';

const editor: EditorOf<View> = (start, { t }) => ({
  pieces: ['red', 'yellow'].map((icon) => ({
    letter: icon.charAt(0),
    icon,
    label: t(`seat.${icon}`),
  })),
  placement: { squares: start.cells.map(({ square }) => square), width: start.width },
  isTurnImplied: true,
  view: (letterOn) => ({
    ...start,
    cells: start.cells.map((cell) => {
      const letter = letterOn(cell.square);
      return { ...cell, seat: letter ? 'ry'.indexOf(letter) : null, is_next: false };
    }),
  }),
});

export default editor;
