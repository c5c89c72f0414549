// The coach's cards beside the board, and its marks on the board.

import { html, nothing, type TemplateResult } from 'lit';
import type { Mark } from '../marks';
import type { Advice, Analysis } from '../../engine/protocol';
import type { GameUi } from '../../kit/game-ui';
import { icon } from '../../look/icons';
import type { Narrator } from '../../texts/narrator';
import { nameOf, reasonOf, proofStatusOf, valueLabelOf } from './words';

export function marksOf({ name, reason }: Advice): Mark[] {
  const notes = reason.squares.filter((square) => !name.squares.includes(square));
  return [
    { kind: 'note', squares: notes },
    { kind: 'move', squares: name.squares },
  ];
}

function toneOf(advice: Advice, best: Advice): string {
  if (advice.proven) return advice.proven;
  if (advice === best) return 'best';
  return advice.poor ? 'poor' : '';
}

export function valueMarks(ui: GameUi, narrator: Narrator, { moves }: Analysis): Mark[] {
  const [best] = moves;
  if (!best) return [];
  const values = moves.map((advice): Mark => ({
    kind: 'value',
    squares: advice.name.squares,
    label: valueLabelOf(ui, narrator, advice, best),
    tone: toneOf(advice, best),
  }));
  return [{ kind: 'move', squares: best.name.squares }, ...values];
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

export interface AnalysisCard {
  ui: GameUi;
  narrator: Narrator;
  analysis: Analysis | undefined;
  /** This is shown instead of the best move's reason. */
  note: TemplateResult | string | undefined;
  isDeepening: boolean;
  play: (move: string) => void;
}

export function analysisCard(card: AnalysisCard): TemplateResult {
  const { ui, narrator, analysis } = card;
  const { t } = narrator;
  const moves = analysis?.moves ?? [];
  const [best] = moves;
  const row = (advice: Advice) => {
    const value = valueLabelOf(ui, narrator, advice, best ?? advice);
    return html`<li>
      <button
        class="button"
        title=${reasonOf(narrator, advice)}
        @click=${() => card.play(advice.move)}
      >
        <bdi>${nameOf(narrator, advice)}</bdi>
        <b class="move-value ${advice.proven ?? ''}" dir="ltr" aria-hidden=${advice.proven !== null}
          >${value}</b
        >
        ${advice.proven ? html`<span class="unseen">${proofStatusOf(narrator, advice)}</span>` : nothing}
      </button>
    </li>`;
  };
  return html`<section
    class="coach analysis paper"
    aria-label=${t('ui.analysis')}
    aria-busy=${card.isDeepening}
  >
    <p>${card.note ?? (best ? adviceText(narrator, best) : t('ui.coach.thinking'))}</p>
    <ol aria-label=${t('ui.analysis.moves')}>
      ${moves.map(row)}
    </ol>
  </section>`;
}
