import { LitElement, type CSSResult } from 'lit';

/**
 * An element that renders into the shadow root around it, and brings its styles there. A board
 * thus has one root, in which scripts find every square and ARIA references work throughout.
 */
export class Part extends LitElement {
  static override styles: CSSResult[] = [];

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const root = this.getRootNode() as ShadowRoot | Document;
    for (const { styleSheet } of (this.constructor as typeof Part).styles) {
      if (styleSheet && !root.adoptedStyleSheets.includes(styleSheet)) {
        root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet];
      }
    }
  }

  /** The element with the focus, if it is in this part's root. */
  protected get focused(): Element | null {
    return (this.getRootNode() as ShadowRoot | Document).activeElement;
  }

  protected get hasFocus(): boolean {
    return this.contains(this.focused);
  }
}

/** A page may load the script twice, from two addresses. The first definition stands. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
