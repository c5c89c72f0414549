// The results of benchmarks, and how they are judged against their targets.

export type Unit = 'times' | 'percent' | 'million' | 'elo';

/** A value with its 95% interval. */
export interface Estimate {
  value: number;
  low: number;
  high: number;
}

/** A result must reach `must`, and should reach `aim`. */
export interface Goal {
  what: string;
  unit: Unit;
  must?: number;
  aim?: number;
}

export type Row = Goal &
  ({ found: Estimate; detail: string } | { skipped: string } | { void: string });

export type Verdict =
  'aim met' | 'met' | 'short of the aim' | 'missed' | 'measured' | 'skipped' | 'void';

export function verdictOf(row: Row): Verdict {
  if ('skipped' in row) return 'skipped';
  if ('void' in row) return 'void';
  const { value } = row.found;
  if (row.must !== undefined && value < row.must) return 'missed';
  if (row.aim !== undefined && value >= row.aim) return 'aim met';
  if (row.must !== undefined) return 'met';
  return row.aim === undefined ? 'measured' : 'short of the aim';
}

/** True if the row has a `must` and did not reach it. A skipped or void row did not. */
export function fallsShort(row: Row): boolean {
  return row.must !== undefined && !['met', 'aim met'].includes(verdictOf(row));
}

export function withUnit(value: number, unit: Unit): string {
  if (unit === 'percent') return `${Number(value.toFixed(1))}%`;
  if (unit === 'elo') return String(Math.round(value / 10) * 10);
  const digits = Number(value.toPrecision(3)).toLocaleString('en');
  return unit === 'times' ? `${digits}×` : `${digits} million`;
}

export const sum = (values: number[]) => values.reduce((total, value) => total + value, 0);

/** Student's t for 95%, for 1 to 9 degrees of freedom. */
const STUDENT = [12.71, 4.3, 3.18, 2.78, 2.57, 2.45, 2.36, 2.31, 2.26];

/** The ratio of two totals, from at least two parts that were measured side by side. */
export function ratioOf(tops: number[], bottoms: number[]): Estimate {
  const parts = tops.length;
  const value = sum(tops) / sum(bottoms);
  const squares = sum(tops.map((top, part) => (top - value * (bottoms[part] ?? 0)) ** 2));
  const error = Math.sqrt((squares * parts) / (parts - 1)) / sum(bottoms);
  // The interval is taken on a logarithmic scale, so that it stays above zero.
  const spread = Math.exp(((STUDENT[parts - 2] ?? 2.2) * error) / value);
  return { value, low: value / spread, high: value * spread };
}

export function scaled({ value, low, high }: Estimate, factor: number): Estimate {
  return { value: value * factor, low: low * factor, high: high * factor };
}
