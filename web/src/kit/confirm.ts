import { css, html, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { Translate } from './game-ui';
import { define, LightElement } from './light-element';

/** An action that cannot be undone. */
export interface Confirmation {
  /** A question that is answered with Yes or No. */
  question: string;
  /** Renders the button, which calls `ask` when it is pressed. */
  button: (ask: () => void) => TemplateResult;
  /** Called after a Yes. */
  act: () => void;
}

const confirmStyles = css`
  ply-confirm {
    display: grid;
  }
  .confirm {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    align-content: center;
    justify-content: flex-end;
    gap: 4px 6px;
    padding-block: 3px;
    padding-inline: 10px 3px;
    border-radius: calc(var(--_radius) - 2px);
    background: var(--_paper);
    box-shadow: inset 0 0 0 1.5px var(--_accent);
  }
  .confirm > b {
    flex: 1 1 4em;
    font-size: 0.875em;
    line-height: 1.15;
  }
  .confirm > span {
    display: flex;
    gap: 4px;
  }
  .confirm > span > .button {
    justify-content: center;
    min-height: 44px;
    padding: 0 12px;
    outline-offset: -3px;
  }
`;

/** Shows a button, and once it is pressed, its question in the same place. */
class Confirm extends LightElement {
  static override styles = confirmStyles;
  static override properties: PropertyDeclarations = { confirmation: { attribute: false } };

  declare confirmation: Confirmation;
  declare t: Translate;

  /** The question that is being asked. A Yes must never apply to another one. */
  private asked: string | null = null;

  /** The focus goes to No, or back to the button. */
  private setAsked(question: string | null): void {
    this.asked = question;
    this.requestUpdate();
    this.performUpdate();
    this.querySelector('button')?.focus();
  }

  protected override willUpdate(): void {
    if (this.asked !== this.confirmation.question) this.asked = null;
  }

  protected override render(): TemplateResult {
    const { t } = this;
    const { question, button, act } = this.confirmation;
    if (this.asked === null) return button(() => this.setAsked(question));
    const cancel = () => this.setAsked(null);
    const agree = () => {
      this.setAsked(null);
      act();
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape') return;
      event.preventDefault();
      event.stopPropagation();
      cancel();
    };
    return html`<div class="confirm" role="group" aria-label=${question} @keydown=${onKey}>
      <b aria-hidden="true">${question}</b>
      <span>
        <button type="button" class="button" @click=${cancel}>${t('ui.answer.no')}</button>
        <button type="button" class="button primary" @click=${agree}>${t('ui.answer.yes')}</button>
      </span>
    </div>`;
  }
}

define('ply-confirm', Confirm);

/** A button that asks before it acts, in its own place. */
export function confirmButton(t: Translate, confirmation: Confirmation): TemplateResult {
  return html`<ply-confirm .t=${t} .confirmation=${confirmation}></ply-confirm>`;
}
