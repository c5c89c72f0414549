import { expect, test } from 'vitest';
import { rowPlacement } from './rows';

const squares = ['a2', 'b2', 'c2', 'a1', 'b1', 'c1'];
const dotted = rowPlacement({ squares, width: 3 }, ['x', 'o']);
const counted = rowPlacement({ squares, width: 3, countsEmpty: true }, ['x', 'o']);

test('pieces are put and cleared, with dots or with counts', () => {
  expect([dotted.cleared, counted.cleared]).toEqual(['.../...', '3/3']);
  expect(dotted.put('x../...', 'c1', 'o')).toBe('x../..o');
  expect(counted.put('x2/3', 'b1', 'o')).toBe('x2/1o1');
  expect(counted.put('x2/1o1', 'a2')).toBe('3/1o1');
  expect(squares.map((square) => counted.letterOn('2x/o2', square) ?? '.').join('')).toBe('..xo..');
});

test('a bad text is read as far as it goes', () => {
  expect(counted.put('x?oooo', 'a1', 'x')).toBe('x1o/x2');
  expect(counted.put('99999999999/x/x', 'a2', 'o')).toBe('o2/x2');
});
