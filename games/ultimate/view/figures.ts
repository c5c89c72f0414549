// Small pictures for the rules.

import { penMark } from '@plyboard/kit';
import { html, svg, type TemplateResult } from 'lit';

const figure = (drawing: TemplateResult) =>
  html`<svg viewBox="0 0 300 300" aria-hidden="true" fill="none" stroke="currentColor">
    <path d="M100 5v290M200 5v290M5 100h290M5 200h290" stroke-width="7" />
    ${drawing}
  </svg>`;

const destination = (board: number) =>
  svg`<rect x=${(board % 3) * 100 + 18} y=${Math.floor(board / 3) * 100 + 18} width="64" height="64"
    rx="12" fill="currentColor" fill-opacity="0.2" stroke-width="8" stroke-dasharray="15 11" />`;

/** A mark in the top right of the centre board, and the top right board. */
export function sendFigure(): TemplateResult {
  return figure(svg`<path d="M133 112v76M167 112v76M112 133h76M112 167h76" stroke-width="4" />
    <g transform="translate(154 90) scale(0.56)">${penMark('x', 1, 22)}</g>${destination(2)}`);
}

/** A won board, and all the others. */
export function freeChoiceFigure(): TemplateResult {
  return figure(svg`<g transform="translate(100 100)">${penMark('o', 1, 16)}</g>
    ${[0, 1, 2, 3, 5, 6, 7, 8].map(destination)}`);
}
