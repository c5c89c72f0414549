import { html, type TemplateResult } from 'lit';
import type { Grade } from '../../engine/protocol';
import { icon } from '../../look/icons';

const badge = (grade: Grade, sign: unknown) =>
  html`<span class="grade ${grade}" aria-hidden="true">${sign}</span>`;

/** Each grade has a sign as well as a colour. The question marks are those of annotated games. */
export const GRADE_BADGES: Record<Grade, TemplateResult> = {
  best: badge('best', icon('star')),
  good: badge('good', icon('tick')),
  inaccuracy: badge('inaccuracy', '?!'),
  mistake: badge('mistake', '?'),
  blunder: badge('blunder', '??'),
};

/** Keeps a badge's place, so that the move list does not shift as the grades come. */
export const NO_BADGE = html`<span class="grade none"></span>`;
