import type { EditorOf } from '@plyboard/kit';
import type { View } from '@plyboard/types/ludo';
import { cellOf, LudoEditorBoard } from './editor-board';
import { FINISH, YARD } from './geometry';

const ROUTE = Array.from({ length: FINISH + 1 }, (_, step) => step);

/** A piece's letter is the number of its seat. */
const editor: EditorOf<View> = (start, narrator) => {
  const { t } = narrator;
  const count = start.seats[0]?.tokens.length ?? 0;

  /** The steps of a seat's tokens. A seat that has finished is "#1", and one that has left "x4". */
  const tokensOf = (word: string, seat: number): number[] => {
    const text = word.split('/')[seat] ?? '';
    if (text.startsWith('x')) return [];
    const steps = text.split('.');
    return Array.from({ length: count }, (_, token) =>
      text.startsWith('#') ? FINISH : ROUTE.findIndex((step) => String(step) === steps[token]),
    );
  };
  const stepOn = (square: string, seat: number) =>
    ROUTE.find((step) => cellOf(start.seats[seat]?.colour ?? 0, step) === square);
  const seatOn = (word: string, square: string) =>
    start.seats.findIndex((_, seat) => tokensOf(word, seat).includes(stepOn(square, seat) ?? NaN));

  /** A token comes from the yard, or else it is the one that is furthest behind. */
  const put = (word: string, square: string, letter?: string) => {
    const seat = letter === undefined ? seatOn(word, square) : Number(letter);
    const step = stepOn(square, seat);
    if (seat < 0 || step === undefined) return word;
    const tokens = tokensOf(word, seat);
    const others = tokens.filter((one) => one !== step);
    const token = tokens.indexOf(letter === undefined ? step : Math.min(...others));
    if (token < 0) return word;
    const steps = tokens.with(token, letter === undefined ? YARD : step);
    const text = steps.map((one) => (one === YARD ? 'y' : one)).join('.');
    return start.seats.map((_, at) => (at === seat ? text : word.split('/')[at])).join('/');
  };

  return {
    board: LudoEditorBoard,
    pieces: start.seats.map((_, seat) => {
      const icon = narrator.seatCode(seat);
      return { letter: String(seat), icon, label: t(`seat.${icon}`) };
    }),
    placement: {
      cleared: start.seats.map(() => Array(count).fill('y').join('.')).join('/'),
      letterOn: (word, square) =>
        seatOn(word, square) < 0 ? undefined : `${seatOn(word, square)}`,
      put,
      stacks: true,
    },
    fields: () => [
      {
        word: 2,
        label: t('ui.editor.die'),
        choices: [
          { value: 'roll', label: t('ui.editor.to_roll') },
          ...Array.from('123456', (face) => ({ value: `move:${face}`, label: face })),
        ],
      },
    ],
    view: (_letterOn, [word = '', turn]) => ({
      ...start,
      seat: start.seats[Number(turn)] ? Number(turn) : 0,
      seats: start.seats.map((one, seat) => ({ ...one, tokens: tokensOf(word, seat) })),
    }),
  };
};

export default editor;
