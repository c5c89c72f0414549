// The wooden board: its grid, its star points and its coordinates. Point a1 is at the bottom left.

import { nothing, svg, type TemplateResult } from 'lit';

/** The distance between two lines. */
export const GAP = 40;
/** The margin beyond the squares round the outer points, without and with coordinates. */
const EDGE = 7;
const LABELLED_EDGE = 25;

const range = (count: number) => Array.from({ length: count }, (_, index) => index);
const fileName = (file: number) => String.fromCharCode('a'.charCodeAt(0) + file);

/** The names of the points in reading order. */
export function pointNames(size: number): string[] {
  return range(size).flatMap((row) => range(size).map((file) => `${fileName(file)}${size - row}`));
}

export function centre(size: number, square: string): [number, number] {
  const file = square.charCodeAt(0) - 'a'.charCodeAt(0);
  return [(file + 0.5) * GAP, (size - Number(square.slice(1)) + 0.5) * GAP];
}

/** The drawing's box, and where in it the squares round the points lie. */
export function layout(size: number, hasCoordinates: boolean): { viewBox: string; inset: string } {
  const near = hasCoordinates ? LABELLED_EDGE : EDGE;
  const whole = size * GAP + near + EDGE;
  const [plain, labelled] = [EDGE, near].map((edge) => `${(100 * edge) / whole}%`);
  return {
    viewBox: `${-near} ${-EDGE} ${whole} ${whole}`,
    inset: `${plain} ${plain} ${labelled} ${labelled}`,
  };
}

function starLines(size: number): number[] {
  const corner = size < 13 ? 2 : 3;
  return [corner, size - 1 - corner];
}

export function lines(size: number): TemplateResult {
  const at = (line: number) => (line + 0.5) * GAP;
  const span = (size - 1) * GAP;
  const inner = range(size - 2).map(
    (line) => `M${at(0)} ${at(line + 1)}h${span}M${at(line + 1)} ${at(0)}v${span}`,
  );
  const stars = starLines(size).flatMap((x) => starLines(size).map((y) => [x, y] as const));
  if (size % 2 === 1) stars.push([(size - 1) / 2, (size - 1) / 2]);
  return svg`<path class="gomoku-lines" d=${inner.join('')} />
    <rect class="gomoku-lines outer" x=${at(0)} y=${at(0)} width=${span} height=${span} />
    ${stars.map(([x, y]) => svg`<circle class="gomoku-star" cx=${at(x)} cy=${at(y)} r="4" />`)}`;
}

/** The file and rank labels. Those of the point `pointed` are highlighted. */
export function coordinates(size: number, pointed: string | null): TemplateResult {
  const label = (x: number, y: number, text: string, isPointed: boolean) =>
    svg`${isPointed ? svg`<rect x=${x - 12} y=${y - 11} width="24" height="23" rx="6" />` : nothing}
      <text class=${isPointed ? 'pointed' : ''} x=${x} y=${y}>${text}</text>`;
  const labels = range(size).map((line) => {
    const [file, rank] = [fileName(line), String(size - line)];
    const along = (line + 0.5) * GAP;
    return svg`${label(along, size * GAP + 10, file, pointed?.charAt(0) === file)}
      ${label(-11, along, rank, pointed?.slice(1) === rank)}`;
  });
  return svg`<g class="gomoku-coordinates">${labels}</g>`;
}
