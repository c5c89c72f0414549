import type { Placement, Rows } from '../kit/position-editor';

const EMPTY = '.';

/** The placement of pieces that are written row by row. It reads as much of a bad text as it can. */
export function rowPlacement({ squares, width, countsEmpty }: Rows, letters: string[]): Placement {
  const height = squares.length / width;

  const read = (word: string): string[] => {
    const rows = word.split('/');
    return Array.from({ length: height }, (_, row) => {
      const signs = (rows[row] ?? '').replace(/\d+/g, (run) =>
        EMPTY.repeat(Math.min(Number(run), width)),
      );
      return Array.from({ length: width }, (_, column) => signs.charAt(column));
    }).flatMap((row) => row.map((sign) => (letters.includes(sign) ? sign : EMPTY)));
  };

  const write = (signs: string[]): string => {
    const rows = Array.from({ length: height }, (_, row) =>
      signs.slice(row * width, (row + 1) * width).join(''),
    );
    const word = rows.join('/');
    return countsEmpty ? word.replace(/\.+/g, (run) => String(run.length)) : word;
  };

  // A board asks for each of its squares in turn, so the last word is kept.
  let last = { word: '', signs: read('') };

  return {
    cleared: write(read('')),
    letterOn(word, square) {
      if (word !== last.word) last = { word, signs: read(word) };
      const sign = last.signs[squares.indexOf(square)];
      return sign === EMPTY ? undefined : sign;
    },
    put: (word, square, letter = EMPTY) =>
      write(read(word).map((sign, index) => (squares[index] === square ? letter : sign))),
  };
}
