import { css, html, nothing, type ReactiveController, type LitElement } from 'lit';
import { keyed } from 'lit/directives/keyed.js';
import type { SheetContent } from '../kit/board';
import type { Translate } from '../kit/game-ui';
import { icon } from '../look/icons';
import { closeOnBack } from './sheet-history';

export const sheetStyles = css`
  .scrim {
    position: absolute;
    inset: 0;
    z-index: 100;
    display: flex;
    align-items: center;
    justify-content: center;
    padding: var(--_space);
    background: rgb(25 12 2 / 0.5);
    animation: scrim-in calc(160ms * var(--_movement, 1));
  }
  .sheet {
    display: flex;
    flex-direction: column;
    width: min(100%, 460px);
    max-height: 100%;
    box-shadow: var(--_high-lift);
    animation: sheet-in calc(200ms * var(--_movement, 1)) ease-out;
  }
  .sheet:has(.wide) {
    width: min(100%, 860px);
  }
  .sheet-head {
    display: flex;
    flex: none;
    align-items: center;
    justify-content: space-between;
    min-height: 52px;
    padding-inline: 18px 6px;
    border-bottom: 1px solid var(--_rule);
  }
  .sheet-head h2 {
    font-size: 1.35em;
  }
  .sheet-body {
    padding: 14px 18px 18px;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  /* If a body has a .scrolls part, only that scrolls, so the footer stays in view below it. */
  .sheet-body:has(.scrolls),
  .sheet-body :has(.scrolls) {
    display: flex;
    flex-direction: column;
    min-height: 0;
    padding: 0;
  }
  .scrolls {
    position: relative;
    padding: 14px 18px;
    overflow-y: auto;
    overscroll-behavior: contain;
    outline-offset: -3px;
  }
  .sheet-foot {
    display: grid;
    flex: none;
    gap: 8px;
    padding: 8px 18px 10px;
    border-top: 1px solid var(--_rule);
  }
  .sheet-body > progress {
    width: 100%;
    accent-color: var(--_accent);
  }
  .stack {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 14px;
    align-content: start;
  }
  .stack > .button {
    padding-block: 6px;
  }
  @keyframes scrim-in {
    from {
      background: transparent;
    }
  }
  @keyframes sheet-in {
    from {
      translate: 0 14px;
    }
  }
`;

/** The body of a sheet whose code is still being downloaded. */
export const loadingBody = html`<progress aria-labelledby="sheet-title"></progress>`;

/** The focused element, which may be in a shadow root within the host's. */
function focusedWithin(host: Element): Element | null {
  const focused = host.shadowRoot?.activeElement ?? null;
  return focused && (focusedWithin(focused) ?? focused);
}

/**
 * Shows one sheet, or dialog, at a time over an element. A modal <dialog> is not used, because it would
 * cover and freeze the whole page that embeds a board. The host makes the content below it inert.
 */
export class Sheets<Name extends string> implements ReactiveController {
  current: Name | null = null;

  private shown: Name | null = null;
  private opener: Element | null = null;
  private takesFocus = false;
  private isScrimPressed = false;
  /** Closes the sheet of the latest render, if that lies over a page. */
  private dismiss: (() => void) | null = null;
  private watchingBack: AbortController | undefined;

  constructor(
    private readonly host: LitElement,
    /** Moves the focus if the element that opened the sheet has gone. */
    private readonly focusElsewhere: () => void,
  ) {
    host.addController(this);
  }

  /** `takesFocus` is false for a sheet that the person did not open, so the page keeps its focus. */
  open(name: Name, takesFocus = true): void {
    if (this.current === null) this.opener = focusedWithin(this.host);
    this.current = name;
    this.takesFocus = takesFocus;
    this.host.requestUpdate();
  }

  close(): void {
    this.takesFocus = true;
    this.current = null;
    this.host.requestUpdate();
  }

  hostUpdate(): void {
    this.dismiss = null;
  }

  hostDisconnected(): void {
    this.watchingBack?.abort();
    this.watchingBack = undefined;
  }

  hostUpdated(): void {
    if (!this.dismiss || !this.host.isConnected) this.hostDisconnected();
    else if (!this.watchingBack) {
      this.watchingBack = new AbortController();
      closeOnBack(() => this.dismiss?.(), this.watchingBack.signal);
    }
    if (this.shown === this.current) return;
    this.shown = this.current;
    if (!this.takesFocus) return;
    const target = this.current ? this.host.renderRoot.querySelector('.sheet') : this.opener;
    if (target instanceof HTMLElement) target.focus({ preventScroll: true });
    if (!target?.matches(':focus')) this.focusElsewhere();
  }

  /** Renders a sheet over a page. Its button, Escape, Back and a tap beside it all call `dismiss`. */
  render(content: SheetContent, t: Translate, dismiss = () => this.close()) {
    this.dismiss = dismiss;
    return this.renderAsPage(content, t, dismiss);
  }

  /** Renders a sheet with nothing behind it, so Back leaves the page. Without `dismiss` it stays. */
  renderAsPage(
    { title, body, isReading }: SheetContent,
    t: Translate,
    dismiss: (() => void) | null,
  ) {
    const onKey = (event: KeyboardEvent) => {
      if (event.key !== 'Escape' || !dismiss) return;
      event.preventDefault();
      event.stopPropagation();
      if (!event.repeat) dismiss();
    };
    // A drag that began inside the sheet also ends in a click on the scrim, and must not close it.
    const onPress = (event: PointerEvent) => {
      this.isScrimPressed = event.target === event.currentTarget;
    };
    const onClick = (event: MouseEvent) => {
      if (this.isScrimPressed && event.target === event.currentTarget) dismiss?.();
    };
    const closeButton = html`<button
      class="button plain"
      aria-label=${t('ui.close')}
      @click=${dismiss}
    >
      ${icon('close')}
    </button>`;
    const sheet = html`<div
      class="sheet paper"
      role="dialog"
      aria-labelledby="sheet-title"
      tabindex="-1"
    >
      <div class="sheet-head">
        <h2 id="sheet-title">${title}</h2>
        ${dismiss ? closeButton : nothing}
      </div>
      <div class="sheet-body" tabindex=${isReading ? 0 : nothing}>${body}</div>
    </div>`;
    return html`<div class="scrim" @keydown=${onKey} @pointerdown=${onPress} @click=${onClick}>
      ${keyed(this.current, sheet)}
    </div>`;
  }
}
