// Formats results as a Markdown table and as an SVG plot.

import { fallsShort, verdictOf, withUnit, type Row } from './figures';

function cellsOf(row: Row): string[] {
  const shown = (value?: number) => (value === undefined ? '' : withUnit(value, row.unit));
  const targets = [shown(row.must), shown(row.aim), verdictOf(row)];
  if (!('found' in row))
    return [row.what, '', '', ...targets, 'void' in row ? row.void : row.skipped];
  const { value, low, high } = row.found;
  return [row.what, shown(value), `${shown(low)} to ${shown(high)}`, ...targets, row.detail];
}

export function table(rows: Row[]): string {
  const heads = ['What', 'Found', '95% interval', 'Must', 'Aim', 'Verdict', 'Detail'];
  const lines = [heads, heads.map(() => '---'), ...rows.map(cellsOf)];
  return lines.map((cells) => `| ${cells.join(' | ')} |\n`).join('');
}

const WIDTH = 900;
const ROW_HEIGHT = 22;
const TOP = 50;
/** A result that just reaches its target is drawn here. */
const TARGET_X = 570;
/** A result that is twice as high is drawn this much further to the right. */
const DOUBLING = 70;

const escaped = (text: string) => text.replaceAll('&', '&amp;').replaceAll('<', '&lt;');

function mark(row: Row, target: number, y: number): string {
  const text = (x: number, anchor: string, content: string) =>
    `<text x="${x}" y="${y + 4}" text-anchor="${anchor}">${escaped(content)}</text>`;
  const label = text(10, 'start', row.what);
  if (!('found' in row)) return label + text(WIDTH - 10, 'end', verdictOf(row));
  const x = (value: number) =>
    Math.round(TARGET_X + DOUBLING * Math.min(Math.max(Math.log2(value / target), -2), 3.5));
  const { value, low, high } = row.found;
  const shortOfAim = value < target ? '#a66300' : '#1b7a4b';
  const colour = fallsShort(row) ? '#b3261e' : shortOfAim;
  return (
    label +
    `<path d="M${x(low)} ${y}H${x(high)}" stroke="${colour}" stroke-width="2"/>` +
    `<circle cx="${x(value)}" cy="${y}" r="4" fill="${colour}"/>` +
    text(WIDTH - 10, 'end', withUnit(value, row.unit))
  );
}

/** Plots each result divided by its `must`, or else by its `aim`, on a logarithmic scale. */
export function plot(rows: Row[]): string {
  const withTargets = rows.flatMap((row) => {
    const target = row.must || row.aim;
    return target ? [{ row, target }] : [];
  });
  const height = TOP + ROW_HEIGHT * withTargets.length;
  const gridLines = ['¼', '½', 'target', '2×', '4×', '8×'].map((name, index) => {
    const x = TARGET_X + DOUBLING * (index - 2);
    const line = `<path d="M${x} 32V${height - 8}" stroke="${x === TARGET_X ? '#333' : '#ddd'}"/>`;
    return `${line}<text x="${x}" y="24" text-anchor="middle">${name}</text>`;
  });
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${height}" font-family="sans-serif" font-size="13">`,
    `<rect width="${WIDTH}" height="${height}" fill="#fff"/>`,
    '<text x="10" y="24" font-weight="bold">Each result divided by its target, with its 95% interval</text>',
    ...gridLines,
    ...withTargets.map(({ row, target }, index) => mark(row, target, TOP + ROW_HEIGHT * index)),
    '</svg>\n',
  ].join('\n');
}
