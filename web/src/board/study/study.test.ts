import { expect, test } from 'vitest';
import { parseClock } from './clock-text';
import { withGlyphToggled } from './glyphs';
import { marksOfShapes, withShapeDrawn } from './node-shapes';
import { readingOrder } from './reading-order';
import { Tree } from './tree';

const treeOf = (plies: number[]) => new Tree(plies.map((ply) => ({ ply, events: [] })));

// 1. e4 e5 (1... c5 2. Nf3 (2. c3) d6) (1... e6) 2. Nf3
const [START, E4, E5, NF3, C5, OPEN, D6, C3, E6] = [0, 1, 2, 3, 4, 5, 6, 7, 8];
const tree = treeOf([0, 1, 2, 3, 2, 3, 4, 3, 2]);

test('a tree knows the links between its nodes', () => {
  expect(tree.childrenOf(E4)).toEqual([E5, C5, E6]);
  expect(tree.pathTo(C3)).toEqual([0, 1, 1]);
  expect([START, C5, C3].map((node) => tree.endOf(node))).toEqual([NF3, D6, C3]);
  expect([NF3, D6, C3].map((node) => tree.variationOf(node))).toEqual([undefined, C5, C3]);
  expect([NF3, D6, C3, E6].map((node) => tree.besides(node, 1))).toEqual([C5, C3, E6, undefined]);
  expect(tree.besides(C3, -1)).toBe(OPEN);
});

test('variations are read after the move that they replace', () => {
  const runs = readingOrder(tree).map(({ first, length, depth }) => [first, length, depth]);
  expect(runs).toEqual([
    [START, 3, 0],
    [C5, 2, 1],
    [C3, 1, 2],
    [D6, 1, 1],
    [E6, 1, 1],
    [NF3, 1, 0],
  ]);
});

test('nesting of any depth needs no stack', () => {
  const plies = Array.from({ length: 50_000 }, (_, ply) => [ply + 1, ply + 1]).flat();
  const runs = readingOrder(treeOf([0, ...plies]));
  expect(runs.at(-1)).toEqual({ first: 100_000, length: 1, depth: 50_000 });
});

test('a clock time is read in hours, minutes and seconds', () => {
  const good = ['90', '4:30', ' 1:02:03 ', '0:09.5', '0:09,5'];
  expect(good.map(parseClock)).toEqual([90_000, 270_000, 3_723_000, 9500, 9500]);
  for (const bad of ['', 'soon', '-1', '1:60', '1:2:3:4', '999:00:00'])
    expect(parseClock(bad), bad).toBeUndefined();
});

test('a glyph replaces only those of its own kind', () => {
  expect(withGlyphToggled([2, 14, 146], 1)).toEqual([1, 14, 146]);
  expect(withGlyphToggled([2, 14, 146], 19)).toEqual([2, 19, 146]);
  expect(withGlyphToggled([2, 14, 146], 146)).toEqual([2, 14]);
});

test('a shape is rubbed out by its own colour, and replaced by another', () => {
  const shapes = [{ from: 'e2', to: 'e4' }, { from: 'e2' }];
  const drawn = (tone: string) => withShapeDrawn(shapes, { kind: 'shape', squares: ['e2'], tone });
  expect(drawn('green')).toEqual({ shapes: [shapes[0]], isRubbedOut: true });
  expect(drawn('red').shapes).toEqual([shapes[0], { from: 'e2', colour: 'red' }]);
});

test('a shape whose square has no usable name is not drawn', () => {
  expect(marksOfShapes([{ from: 'e2"]' }, { from: 'e4' }])).toMatchObject([{ squares: ['e4'] }]);
});
