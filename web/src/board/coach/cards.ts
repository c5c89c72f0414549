// What the coach lays beside the board, and draws on it.

import { html, nothing, type TemplateResult } from 'lit';
import type { Mark } from '../marks';
import type { Advice, Analysis } from '../../engine/protocol';
import type { GameUi } from '../../kit/game-ui';
import { icon } from '../../look/icons';
import type { Narrator } from '../../texts/narrator';
import { nameOf, reasonOf, standingOf, worthOf } from './words';

/** Of outlook. A move that is further behind the best is drawn faintly. */
const NEARLY_AS_GOOD = 80;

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
  return best.outlook - advice.outlook > NEARLY_AS_GOOD ? 'poor' : '';
}

export function worthMarks(ui: GameUi, narrator: Narrator, { moves }: Analysis): Mark[] {
  const [best] = moves;
  if (!best) return [];
  const worths = moves.map((advice): Mark => ({
    kind: 'worth',
    squares: advice.name.squares,
    label: worthOf(ui, narrator, advice, best),
    tone: toneOf(advice, best),
  }));
  return [{ kind: 'move', squares: best.name.squares }, ...worths];
}

export function sentence(narrator: Narrator, advice: Advice): TemplateResult {
  return html`<span class="reason">${reasonOf(narrator, advice)}</span>
    <span class="verdict ${advice.proven ?? ''}">${standingOf(narrator, advice)}</span>`;
}

export function hintCard(
  narrator: Narrator,
  advice: Advice | undefined,
  commands: { show: () => void; close: () => void },
): TemplateResult {
  const { t } = narrator;
  return html`<section class="coach hint paper" aria-label=${t('ui.hint')}>
    <p>${advice ? sentence(narrator, advice) : t('ui.coach.thinking')}</p>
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
  /** Stands in for the best move's reason. */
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
    const worth = worthOf(ui, narrator, advice, best ?? advice);
    return html`<li>
      <button
        class="button"
        title=${reasonOf(narrator, advice)}
        @click=${() => card.play(advice.move)}
      >
        <bdi>${nameOf(narrator, advice)}</bdi>
        <b class="verdict ${advice.proven ?? ''}" dir="ltr" aria-hidden=${advice.proven !== null}
          >${worth}</b
        >
        ${advice.proven ? html`<span class="unseen">${standingOf(narrator, advice)}</span>` : nothing}
      </button>
    </li>`;
  };
  return html`<section
    class="coach study paper"
    aria-label=${t('ui.analysis')}
    aria-busy=${card.isDeepening}
  >
    <p>${card.note ?? (best ? sentence(narrator, best) : t('ui.coach.thinking'))}</p>
    <ol aria-label=${t('ui.analysis.moves')}>
      ${moves.map(row)}
    </ol>
  </section>`;
}
