// The board under the pieces: its squares, its coordinates and its highlights.

import type { Colour, Gesture } from '@plyboard/types/chess';
import { svg, type TemplateResult } from 'lit';
import { corner, SQUARE, squareNames } from './layout';

const DARK_SQUARES = Array.from(
  { length: 64 },
  (_, index) => [index % 8, Math.floor(index / 8)] as const,
)
  .filter(([across, down]) => (across + down) % 2 === 1)
  .map(([across, down]) => `M${across * SQUARE} ${down * SQUARE}h${SQUARE}v${SQUARE}h${-SQUARE}z`)
  .join('');

export const checkerboard = svg`<rect class="chess-light" width="800" height="800" />
  <path class="chess-dark" d=${DARK_SQUARES} />`;

/** Ranks and files, in the corners of the squares along the left and the bottom. */
export function coordinates(bottom: Colour): TemplateResult[] {
  const names = squareNames(bottom);
  return Array.from({ length: 8 }, (_, line) => {
    const [rank, file] = [names[8 * line]?.charAt(1), names[line]?.charAt(0)];
    return svg`<text class="chess-coordinate ${line % 2 ? 'on-dark' : ''}" x="4" y=${line * SQUARE + 19}>${rank}</text>
      <text class="chess-coordinate ${line % 2 ? '' : 'on-dark'}" x=${line * SQUARE + 96} y="795"
        text-anchor="end">${file}</text>`;
  });
}

export function highlight(bottom: Colour, square: string, kind: string): TemplateResult {
  const [x, y] = corner(bottom, square);
  return svg`<rect class="chess-${kind}" x=${x} y=${y} width=${SQUARE} height=${SQUARE} />`;
}

export function checkGlow(bottom: Colour, square: string): TemplateResult {
  const [x, y] = corner(bottom, square);
  return svg`<radialGradient id="chess-check">
      <stop offset=".2" stop-color="#f01800" /><stop offset=".6" stop-color="#e01800" stop-opacity=".8" />
      <stop offset="1" stop-color="#c01800" stop-opacity="0" />
    </radialGradient>
    <circle class="chess-check" cx=${x + 50} cy=${y + 50} r="58" fill="url(#chess-check)" />`;
}

/** Marks a legal destination: a dot on an empty square, or corners round a piece. */
export function target(bottom: Colour, { to }: Gesture, isOccupied: boolean): TemplateResult {
  const [x, y] = corner(bottom, to);
  return isOccupied
    ? svg`<path class="chess-target" d="M${x} ${y}h26l-26 26zm100 0v26l-26-26zm0 100h-26l26-26zm-100 0v-26l26 26z" />`
    : svg`<circle class="chess-target" cx=${x + 50} cy=${y + 50} r="15" />`;
}
