// A node's arrows and marks, between the engine's form and the board's.

import type { Shape, ShapeColour } from '../../engine/protocol';
import type { Mark } from '../marks';

const squaresOf = ({ from, to }: Shape) => (to ? [from, to] : [from]);

/** A record may name any square, and a board finds its squares with a selector. */
const isSquareName = (name: string) => /^[\w-]+$/.test(name);

export function marksOfShapes(shapes: readonly Shape[] = []): Mark[] {
  return shapes
    .filter((shape) => squaresOf(shape).every(isSquareName))
    .map((shape) => ({
      kind: 'shape',
      squares: squaresOf(shape),
      tone: shape.colour ?? 'green',
      outline: shape.mark,
      label: shape.label,
    }));
}

/** Drawing a shape again in its colour rubs it out. Any other on the same squares gives way. */
export function withShapeDrawn(shapes: readonly Shape[], { squares, tone }: Mark) {
  const [from = '', to] = squares;
  const isCovered = (shape: Shape) => String(squaresOf(shape)) === String(squares);
  const isRubbedOut = shapes.some((old) => isCovered(old) && (old.colour ?? 'green') === tone);
  const drawn = isRubbedOut ? [] : [{ from, to, colour: tone as ShapeColour }];
  return { shapes: [...shapes.filter((shape) => !isCovered(shape)), ...drawn], isRubbedOut };
}
