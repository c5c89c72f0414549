// Helpers for a board's SVG drawing.

import { svg, type TemplateResult } from 'lit';

/** In the units of a drawing. */
export type Point = readonly [number, number];

/** Moves a drawing's origin to a point. */
export function placedAt([x, y]: Point, drawing: unknown): TemplateResult {
  return svg`<g transform="translate(${x} ${y})">${drawing}</g>`;
}

/** A circle as path data, so that it can be joined with other paths. */
export function circlePath(x: number, y: number, radius: number): string {
  const arc = `a${radius} ${radius} 0 1 0`;
  return `M${x - radius} ${y}${arc} ${2 * radius} 0${arc} ${-2 * radius} 0z`;
}

/** The pointer's place in a drawing that fills `area` and is `width` of its own units wide. */
export function pointerPoint(event: MouseEvent, area: Element, width: number): Point {
  const box = area.getBoundingClientRect();
  const scale = width / box.width;
  return [(event.clientX - box.left) * scale, (event.clientY - box.top) * scale];
}
