import type { EditorOf } from '@plyboard/kit';
import type { View } from '@plyboard/types/ultimate';

const MARKS = ['x', 'o'];
/** The text names a small board by its middle square. These are in reading order. */
const CENTRES = ['b8', 'e8', 'h8', 'b5', 'e5', 'h5', 'b2', 'e2', 'h2'];

const editor: EditorOf<View> = (start, { t }) => ({
  pieces: MARKS.map((letter) => ({ letter, icon: letter, label: t(`seat.${letter}`) })),
  placement: { squares: start.cells.map(({ square }) => square), width: 9 },
  isTurnImplied: true,
  fields: () => [
    {
      word: 2,
      label: t('ui.editor.board'),
      choices: [
        { value: '-', label: t('ui.editor.any_board') },
        ...CENTRES.map((value, board) => ({ value, label: t(`ui.board.${board}`) })),
      ],
    },
  ],
  view: (letterOn) => ({
    ...start,
    boards: start.boards.map(() => ({ seat: null, is_open: true, is_playable: false })),
    cells: start.cells.map((cell) => {
      const letter = letterOn(cell.square);
      return { ...cell, seat: letter ? MARKS.indexOf(letter) : null };
    }),
  }),
});

export default editor;
