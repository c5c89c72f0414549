import type { ErrorInfo, Position, Seat } from '@plyboard/kit';
import type { ActionView, TradeView, View } from '@plyboard/types/estates';
import { html, nothing, type TemplateResult } from 'lit';
import type { Presenter } from './presenter';

/**
 * A typed sum is capped at this, so that the engine refuses it as too large and not as bad
 * notation.
 */
export const MAX_TYPED_SUM = 999_999;

/** The state and the actions that the board gives to its panel and its sheets. */
export interface BoardControls {
  presenter: Presenter;
  /** The seat that may act here now. */
  actor: Seat | null;
  play(move: string): boolean;
  preview(move: string): Position<View> | ErrorInfo;
  /** Says why something cannot be done. */
  explain(reason: string): void;
  openHoldings(): void;
  /** Opens the draft of a counter-offer to `trade`, or of a new offer. */
  openTrade(trade?: TradeView): void;
  openLog(): void;
  closeSheet(): void;
}

export interface ButtonSpec {
  label: string;
  /** A sum of money, shown under the label. */
  sum?: string;
  /** The name for a screen reader, if the label alone does not say which deed is meant. */
  spoken?: string;
  isPrimary?: boolean;
  isDisabled?: boolean;
  press(): void;
}

/** A disabled button can still be focused and pressed, so that it can say why it is disabled. */
export function button(spec: ButtonSpec): TemplateResult {
  return html`<button
    type="button"
    class="button est-button ${spec.isPrimary ? 'primary' : ''}"
    aria-label=${spec.spoken ?? nothing}
    aria-disabled=${spec.isDisabled ?? false}
    @click=${() => spec.press()}
  >
    ${spec.label} ${spec.sum ? html`<small>${spec.sum}</small>` : nothing}
  </button>`;
}

/** A button for one of the view's actions. `ui.action.<name>` is its label. */
export function actionButton(
  controls: BoardControls,
  name: string,
  action: ActionView,
  { space, isPrimary = false }: { space?: number; isPrimary?: boolean } = {},
): TemplateResult {
  const { presenter } = controls;
  const label = presenter.t(`ui.action.${name}`);
  const isIncome = ['sell', 'sell_all', 'mortgage'].includes(name);
  const money = presenter.money(action.amount);
  const sum = action.amount > 0 ? presenter.t(isIncome ? 'ui.income' : 'ui.outlay', { money }) : '';
  const reason = presenter.refusal(action, space);
  return button({
    label,
    sum,
    isPrimary: isPrimary && !reason,
    isDisabled: reason !== '' || controls.actor === null,
    ...(space !== undefined && {
      spoken: presenter.t('ui.action', { label, sum, name: presenter.spaceName(space) }),
    }),
    press: () => (reason ? controls.explain(reason) : void controls.play(action.move)),
  });
}

/** A button for a move that is always allowed at this point. */
export function moveButton(controls: BoardControls, name: string, move: string, isPrimary = false) {
  return actionButton(controls, name, { move, amount: 0, refusal: null }, { isPrimary });
}
