import { LitElement, type CSSResult, type PropertyDeclarations } from 'lit';

/**
 * An element without a shadow root of its own. It renders into the root around it, and adds its
 * styles to that root. A table thus has one root, in which a script finds every square and ARIA
 * references work throughout.
 */
export class LightElement extends LitElement {
  static override styles: CSSResult | CSSResult[] = [];

  /** These hand texts to an element, so each is reactive: a change of language renders it again. */
  static override properties: PropertyDeclarations = {
    t: { attribute: false },
    texts: { attribute: false },
    game: { attribute: false },
    games: { attribute: false },
  };

  protected override createRenderRoot(): HTMLElement {
    return this;
  }

  protected get ownStyles(): CSSResult[] {
    return [(this.constructor as typeof LightElement).styles].flat();
  }

  override connectedCallback(): void {
    super.connectedCallback();
    const root = this.getRootNode() as ShadowRoot | Document;
    for (const { styleSheet } of this.ownStyles) {
      if (styleSheet && !root.adoptedStyleSheets.includes(styleSheet)) {
        root.adoptedStyleSheets = [...root.adoptedStyleSheets, styleSheet];
      }
    }
  }

  /** The focused element, if it is in the same root as this one. */
  protected get focused(): Element | null {
    return (this.getRootNode() as ShadowRoot | Document).activeElement;
  }

  protected get hasFocus(): boolean {
    return this.contains(this.focused);
  }
}

/** Defines an element unless it is defined already, because a page may load our script twice. */
export function define(tag: string, element: CustomElementConstructor): void {
  if (!customElements.get(tag)) customElements.define(tag, element);
}
