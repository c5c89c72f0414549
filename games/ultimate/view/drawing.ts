// The strokes of the large board and the small ones. A small board is drawn in its own square.

import { inkOf, Paper, penLine, penMark, SQUARE, type Point } from '@plyboard/kit';
import type { Cell } from '@plyboard/types/ultimate';
import { svg, type TemplateResult } from 'lit';

export const BOARD = 3 * SQUARE;
export const paper = new Paper(9, 9, 0.055);

/** A small board is scaled towards its middle, which leaves a gap between the boards. */
const SHRINK = 0.88;
const GAP = (BOARD * (1 - SHRINK)) / 2;

export function boardCentre(board: number): Point {
  return [((board % 3) + 0.5) * BOARD, (Math.floor(board / 3) + 0.5) * BOARD];
}

export function cellCentre(index: number, board: number): Point {
  const [x, y] = paper.centre(index);
  const [middleX, middleY] = boardCentre(board);
  return [middleX + (x - middleX) * SHRINK, middleY + (y - middleY) * SHRINK];
}

export function inBoard(board: number, kind: string, drawing: unknown): TemplateResult {
  const [x, y] = boardCentre(board);
  return svg`<g class=${kind} transform="translate(${x - BOARD / 2} ${y - BOARD / 2})">${drawing}</g>`;
}

/** Scales a drawing that was placed by the paper's squares into the frame of its small board. */
export function shrunkInto(board: number, drawing: unknown): TemplateResult {
  const [x, y] = boardCentre(board);
  const shift = `${x * (1 - SHRINK)} ${y * (1 - SHRINK)}`;
  return svg`<g transform="translate(${shift}) scale(${SHRINK})">${drawing}</g>`;
}

/** Two lines each way, which divide the span from `from` to `to` in three. */
function gridLines(
  from: number,
  to: number,
  overhang: number,
  seed: number,
  maxOffset: number,
): string {
  const [start, end] = [from - overhang, to + overhang];
  return [1, 2]
    .map((third) => from + ((to - from) * third) / 3)
    .map(
      (at) =>
        penLine([at, start], [at, end], seed + at, maxOffset) +
        penLine([start, at], [end, at], seed + at + 7, maxOffset),
    )
    .join('');
}

export function labels(cells: Cell[]): TemplateResult {
  return paper.labels(cells, 28, (index) => cellCentre(index, cells[index]?.board ?? 0));
}

export function largeGrid(): TemplateResult {
  return svg`<path class="pen-grid" stroke-width="7.5" d=${gridLines(0, 3 * BOARD, -2, 1, 2)} />`;
}

export function smallGrid(board: number): TemplateResult {
  return svg`<path class="ult-grid" d=${gridLines(GAP, BOARD - GAP, -9, board, 1.5)} />`;
}

export function frame(kind: string, code: string): TemplateResult {
  return svg`<rect class=${kind} style="color: ${inkOf(code)}" x="13" y="13"
    width=${BOARD - 26} height=${BOARD - 26} rx="24" />`;
}

export function largeMark(code: string, board: number): TemplateResult {
  return svg`<rect class="ult-tint" fill=${inkOf(code)} x="13" y="13" width=${BOARD - 26}
      height=${BOARD - 26} rx="24" />
    <g transform="translate(-25 -25) scale(3.5)">${penMark(code, board + 2, 6.4)}</g>`;
}

/** A board that counts for nobody is scribbled out. */
export function scribble(board: number): TemplateResult {
  const [near, far] = [40, BOARD - 40];
  const turns = Array.from({ length: 13 }, (_, turn): Point => {
    const along = ((turn + 1) / 7) * (far - near);
    const [long, short] = [Math.min(near + along, far), Math.max(near, 2 * near + along - far)];
    return turn % 2 === 0 ? [long, short] : [short, long];
  });
  const strokes = turns
    .slice(1)
    .map((to, turn) =>
      penLine(turns[turn] ?? to, to, board + turn, 4).replace('M', turn ? 'L' : 'M'),
    );
  return svg`<path class="ult-scribble" d=${strokes.join('')} pathLength="1" />`;
}

/** A bowed arrow from the edge of a square to the centre of a small board. */
export function arrow([x1, y1]: Point, [x2, y2]: Point, code: string): TemplateResult {
  const heading = Math.atan2(y2 - y1, x2 - x1);
  const step = ([x, y]: Point, angle: number, length: number): Point => [
    x + Math.cos(angle) * length,
    y + Math.sin(angle) * length,
  ];
  const bow = 0.35;
  const start = step([x1, y1], heading - bow, 44);
  const tip = step([x2, y2], heading + bow, -22);
  const bend = step([x1, y1], heading - bow, Math.hypot(x2 - x1, y2 - y1) / 2 / Math.cos(bow));
  const barb = (side: number) => step(tip, heading + bow + side * 0.5, -28).join(' ');
  const path = `M${start.join(' ')}Q${bend.join(' ')} ${tip.join(' ')}M${barb(1)}L${tip.join(' ')}L${barb(-1)}`;
  return svg`<g class="ult-arrow"><path d=${path} /><path d=${path} stroke=${inkOf(code)} /></g>`;
}
