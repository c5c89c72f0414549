import { expect, test } from 'vitest';
import vectors from '../../../tests/dice_vectors.json';
import { draw } from './dice';

test.each(vectors)('draw $n matches the vector that the native host is held to', (vector) => {
  expect(draw(vector, vector.n)).toBe(vector.draw);
});
