// The rows as a table and as a plot.

import { fallsShort, verdictOn, withUnit, type Row } from './figures';

function cellsOf(row: Row): string[] {
  const shown = (value?: number) => (value === undefined ? '' : withUnit(value, row.unit));
  const bars = [shown(row.must), shown(row.aim), verdictOn(row)];
  if (!('found' in row)) return [row.what, '', '', ...bars, 'void' in row ? row.void : row.skipped];
  const { value, low, high } = row.found;
  return [row.what, shown(value), `${shown(low)} to ${shown(high)}`, ...bars, row.detail];
}

export function table(rows: Row[]): string {
  const heads = ['What', 'Found', '95% interval', 'Must', 'Aim', 'Verdict', 'Detail'];
  const lines = [heads, heads.map(() => '---'), ...rows.map(cellsOf)];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

const WIDTH = 900;
const ROW_HEIGHT = 22;
const TOP = 50;
/** Where a figure that just reaches its bar is drawn, and how far to the right twice that is. */
const BAR_X = 570;
const DOUBLING = 70;

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function mark(row: Row, bar: number, y: number): string {
  const text = (x: number, anchor: string, words: string) =>
    `<text x="${x}" y="${y + 4}" text-anchor="${anchor}">${escaped(words)}</text>`;
  const label = text(10, 'start', row.what);
  if (!('found' in row)) return label + text(WIDTH - 10, 'end', verdictOn(row));
  const x = (value: number) =>
    Math.round(BAR_X + DOUBLING * Math.min(Math.max(Math.log2(value / bar), -2), 3.5));
  const { value, low, high } = row.found;
  const shortOfAim = value < bar ? '#a66300' : '#1b7a4b';
  const colour = fallsShort(row) ? '#b3261e' : shortOfAim;
  return (
    label +
    `<path d="M${x(low)} ${y}H${x(high)}" stroke="${colour}" stroke-width="2"/>` +
    `<circle cx="${x(value)}" cy="${y}" r="4" fill="${colour}"/>` +
    text(WIDTH - 10, 'end', withUnit(value, row.unit))
  );
}

/** Each figure over what it must reach, or else over its aim, on a scale of logarithms. */
export function plot(rows: Row[]): string {
  const barred = rows.flatMap((row) => {
    const bar = row.must || row.aim;
    return bar ? [{ row, bar }] : [];
  });
  const height = TOP + ROW_HEIGHT * barred.length;
  const rules = ['¼', '½', 'the bar', '2×', '4×', '8×'].map((name, index) => {
    const x = BAR_X + DOUBLING * (index - 2);
    const line = `<path d="M${x} 32V${height - 8}" stroke="${x === BAR_X ? '#333' : '#ddd'}"/>`;
    return `${line}<text x="${x}" y="24" text-anchor="middle">${name}</text>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    '<text x="10" y="24" font-weight="bold">Each figure over its bar, with its 95% interval</text>',
    ...rules,
    ...barred.map(({ row, bar }, index) => mark(row, bar, TOP + ROW_HEIGHT * index)),
    '</svg>\n',
  ].join('\n');
}
