// The coach's cards beside the board, and its marks on the board.

import { html, nothing, type TemplateResult } from 'lit';
import type { Mark } from '../marks';
import type { Advice } from '../../engine/protocol';
import { icon } from '../../look/icons';
import type { Narrator } from '../../texts/narrator';
import { reasonOf, proofStatusOf } from './words';

export function marksOf({ name, reason }: Advice): Mark[] {
  const notes = reason.squares.filter((square) => !name.squares.includes(square));
  return [
    { kind: 'note', squares: notes },
    { kind: 'move', squares: name.squares },
  ];
}

export function adviceText(narrator: Narrator, advice: Advice): TemplateResult {
  return html`<span class="reason">${reasonOf(narrator, advice)}</span>
    <span class="move-value ${advice.proven ?? ''}">${proofStatusOf(narrator, advice)}</span>`;
}

export function hintCard(
  narrator: Narrator,
  advice: Advice | undefined,
  commands: { show: () => void; close: () => void },
): TemplateResult {
  const { t } = narrator;
  return html`<section class="coach hint paper" aria-label=${t('ui.hint')}>
    <p>${advice ? adviceText(narrator, advice) : t('ui.coach.thinking')}</p>
    ${advice ? html`<button class="button" @click=${commands.show}>${t('ui.hint.show')}</button>` : nothing}
    <button class="button plain" aria-label=${t('ui.hint.close')} @click=${commands.close}>
      ${icon('close')}
    </button>
  </section>`;
}
