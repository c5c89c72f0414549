import type { ErrorInfo, Position, Seat } from '@plyboard/kit';
import type { ActionView, TradeView, View } from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import type { Ledger } from './words';

/** A typed sum is capped at this, so that the engine refuses it as too large and not as bad notation. */
export const MAX_TYPED_SUM = 999_999;

/** What the desk and the sheets may see and do. */
export interface Controls {
  ledger: Ledger;
  /** The seat that may act here now. */
  actor: Seat | null;
  play(move: string): boolean;
  preview(move: string): Position<View> | ErrorInfo;
  /** Says why something cannot be done. */
  explain(reason: string): void;
  openHoldings(): void;
  /** To answer `trade` with a counter-offer, or to make a new offer. */
  openTrade(trade?: TradeView): void;
  openLog(): void;
  closeSheet(): void;
}

export interface ButtonSpec {
  label: string;
  /** A sum, under the label. */
  sum?: string;
  /** For a screen reader, where the label alone does not say which deed is meant. */
  spoken?: string;
  isPrimary?: boolean;
  isOff?: boolean;
  press(): void;
}

/** A button that is off can still be focused and pressed, and then says why it is off. */
export function button(spec: ButtonSpec): TemplateResult {
  return html`<button
    type="button"
    class="button est-button ${spec.isPrimary ? 'primary' : ''}"
    aria-label=${spec.spoken ?? nothing}
    aria-disabled=${spec.isOff ?? false}
    @click=${() => spec.press()}
  >
    ${spec.label} ${spec.sum ? html`<small>${spec.sum}</small>` : nothing}
  </button>`;
}

/** A button for one of the view's actions. `ui.action.<name>` is its label. */
export function actionButton(
  controls: Controls,
  name: string,
  action: ActionView,
  { space, isPrimary = false }: { space?: number; isPrimary?: boolean } = {},
): TemplateResult {
  const { ledger } = controls;
  const label = ledger.t(`ui.action.${name}`);
  const isIncome = ['sell', 'sell_all', 'mortgage'].includes(name);
  const money = ledger.money(action.amount);
  const sum = action.amount > 0 ? ledger.t(isIncome ? 'ui.income' : 'ui.outlay', { money }) : '';
  const reason = ledger.refusal(action, space);
  return button({
    label,
    sum,
    isPrimary: isPrimary && !reason,
    isOff: reason !== '' || controls.actor === null,
    ...(space !== undefined && {
      spoken: ledger.t('ui.action', { label, sum, name: ledger.spaceName(space) }),
    }),
    press: () => (reason ? controls.explain(reason) : void controls.play(action.move)),
  });
}

/** A button for a move that is always allowed at this point. */
export function moveButton(controls: Controls, name: string, move: string, isPrimary = false) {
  return actionButton(controls, name, { move, amount: 0, refusal: null }, { isPrimary });
}
