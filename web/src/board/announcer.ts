import { html, type ReactiveControllerHost, type TemplateResult } from 'lit';
import { repeat } from 'lit/directives/repeat.js';
import { afterPaint } from '../look/paint';
import { joinSentences } from '../texts/texts';

const LINES_KEPT = 24;

/** The ARIA live region. Lines are added and never rewritten, so a screen reader speaks each once. */
export class Announcer {
  private lines: { id: number; text: string }[] = [];
  private nextId = 0;

  constructor(private readonly host: ReactiveControllerHost) {}

  say(...parts: string[]): void {
    const text = joinSentences(parts);
    if (!text) return;
    this.lines = [...this.lines.slice(1 - LINES_KEPT), { id: this.nextId++, text }];
    void afterPaint().then(() => this.host.requestUpdate());
  }

  render(): TemplateResult {
    const lines = repeat(
      this.lines,
      ({ id }) => id,
      ({ text }) => html`<p>${text}</p>`,
    );
    return html`<div class="unseen" role="log" aria-live="polite">${lines}</div>`;
  }
}
