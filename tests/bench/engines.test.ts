import { spawnSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { fallsShort, ratioOf, verdictOf } from '../../bench/engines/figures';
import { plot, table } from '../../bench/engines/report';
import { plainMinimax } from '../../bench/engines/speeds';

const goal = { what: 'A & B', unit: 'times', must: 1.5, aim: 3 } as const;
const rowWith = (value: number) => ({
  ...goal,
  found: { value, low: value / 2, high: value * 2 },
  detail: 'how',
});

test('a row is judged by its targets, and one that was not measured is not met', () => {
  const rows = [...[1.4, 1.5, 3].map(rowWith), { ...goal, skipped: '' }, { ...goal, void: '' }];
  expect(rows.map(verdictOf)).toEqual(['missed', 'met', 'aim met', 'skipped', 'void']);
  expect(rows.map(fallsShort)).toEqual([true, false, false, true, true]);
});

test('the interval of a ratio widens as its parts disagree', () => {
  expect(ratioOf([2, 4, 6], [1, 2, 3])).toEqual({ value: 2, low: 2, high: 2 });
  // The standard error is 1/√3, and Student's t for two degrees of freedom 4.3.
  const { value, high } = ratioOf([9, 10, 11], [1, 1, 1]);
  expect(value).toBe(10);
  expect(high).toBeCloseTo(10 * Math.exp(0.43 / Math.sqrt(3)));
});

test('the table and the plot show a figure with its interval', () => {
  expect(table([rowWith(3)])).toContain('| A & B | 3× | 1.5× to 6× | 1.5× | 3× | aim met | how |');
  expect(plot([rowWith(3)])).toMatch(/A &amp; B.*M570 50H710.*cx="640"/);
});

test('plain minimax scores tic-tac-toe correctly', () => {
  expect(plainMinimax([0, 0, 0, 0, 0, 0, 0, 0, 0], 1)).toBeCloseTo(0);
  expect(plainMinimax([1, -1, 0, 0, 0, 0, 0, 0, 0], 1)).toBe(1);
});

test('a run without its peers reports them as skipped, and fails', () => {
  const out = mkdtempSync(join(tmpdir(), 'plyboard-'));
  const args = ['bench/engines/main.ts', '--', 'gomoku', '--out', out];
  const { status } = spawnSync('node_modules/.bin/vite-node', args);
  const written = readFileSync(join(out, 'table.md'), 'utf8');
  rmSync(out, { recursive: true });
  expect(written).toMatch(/PentaZen .* skipped \| no --pentazen PATH/);
  expect(status).toBe(1);
});
