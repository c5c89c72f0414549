import type { EditorOf } from '@plyboard/kit';
import type { View } from '@plyboard/types/gomoku';
import { pointNames } from './grid';

const editor: EditorOf<View> = (start, { t }) => ({
  pieces: ['black', 'white'].map((icon) => ({
    letter: icon.charAt(0),
    icon,
    label: t(`seat.${icon}`),
  })),
  placement: { squares: pointNames(start.size), width: start.size, countsEmpty: true },
  // The stage of an opening fits only its own stones.
  keptWords: 2,
  view: (letterOn) => ({
    ...start,
    stones: pointNames(start.size).flatMap((square) => {
      const letter = letterOn(square);
      return letter ? { square, colour: letter === 'b' ? 'black' : 'white', number: null } : [];
    }),
  }),
});

export default editor;
