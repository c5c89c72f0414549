import { LightElement } from '@plyboard/kit';
import { html, nothing, type PropertyDeclarations, type TemplateResult } from 'lit';
import type { BoardControls } from './controls';

/** The body of one of the table's sheets. The board gives it each new position. */
export abstract class Sheet extends LightElement {
  static override properties: PropertyDeclarations = {
    controls: { attribute: false },
    reason: { attribute: false },
  };

  declare controls: BoardControls;
  /** Why the last button that was pressed did nothing. */
  declare reason: string | undefined;

  protected renderReason(): TemplateResult {
    return html`<p class="message" role="alert">${this.reason || nothing}</p>`;
  }

  protected override update(changed: Map<PropertyKey, unknown>): void {
    // The update may remove the button that was just pressed, and the focus must stay in the sheet.
    const row = this.hasFocus ? this.focused?.closest('li') : undefined;
    super.update(changed);
    if (row === undefined || this.contains(this.focused)) return;
    // The focus goes to the row, because the button beside the pressed one would undo its effect.
    (row?.isConnected ? row : this.closest<HTMLElement>('[role=dialog]'))?.focus();
  }
}
