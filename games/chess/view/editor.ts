import type { EditorOf } from '@plyboard/kit';
import type { Piece, View } from '@plyboard/types/chess';
import { squareNames } from './layout';
import { COLOURS } from './pieces';

const PIECES: Piece[] = ['king', 'queen', 'rook', 'bishop', 'knight', 'pawn'];
const MEN = COLOURS.flatMap((colour) =>
  PIECES.map((piece, index) => {
    const letter = (colour === 'white' ? 'KQRBNP' : 'kqrbnp').charAt(index);
    return { letter, colour, piece };
  }),
);
const squares = squareNames('white');

const editor: EditorOf<View> = (start, { t }) => ({
  pieces: MEN.map(({ letter, colour, piece }) => ({
    letter,
    icon: `${colour} ${piece}`,
    label: t(`ui.man.${colour}.${piece}`),
  })),
  placement: { squares, width: 8, countsEmpty: true },
  fields: ([, side]) => [
    {
      word: 1,
      label: t('ui.editor.turn'),
      choices: COLOURS.map((colour) => ({ value: colour.charAt(0), label: t(`seat.${colour}`) })),
    },
    {
      word: 2,
      label: t('ui.editor.castling'),
      isMultiple: true,
      choices: Array.from('KQkq', (value, index) => ({
        value,
        label: `${t(index < 2 ? 'seat.white' : 'seat.black')} ${index % 2 ? 'O-O-O' : 'O-O'}`,
      })),
    },
    {
      word: 3,
      label: t('ui.editor.en_passant'),
      choices: [
        { value: '-', label: t('ui.editor.none') },
        ...Array.from('abcdefgh', (file) => file + (side === 'b' ? '3' : '6')).map((value) => ({
          value,
          label: value,
        })),
      ],
    },
  ],
  view: (letterOn) => ({
    ...start,
    men: squares.flatMap((square) => {
      const man = MEN.find(({ letter }) => letter === letterOn(square));
      return man ? { square, colour: man.colour, piece: man.piece } : [];
    }),
  }),
});

export default editor;
