import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import { define, LightElement } from '../kit/light-element';

/** Below this, tenths of a second are shown. */
const LOW_MS = 10_000;

function timeText(left: number): string {
  if (left < LOW_MS) return `0:0${(Math.floor(left / 100) / 10).toFixed(1)}`;
  const seconds = Math.floor(left / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  const twoDigits = (count: number) => String(count % 60).padStart(2, '0');
  return `${hours > 0 ? `${hours}:${twoDigits(minutes)}` : minutes}:${twoDigits(seconds)}`;
}

/** Shows one seat's clock. Its timer fires only when the text has to change. */
export class ClockView extends LightElement {
  static override properties: PropertyDeclarations = {
    left: { attribute: false },
    delay: { attribute: false },
    isRunning: { attribute: false },
  };

  /** The milliseconds left at the moment when this property is set. */
  declare left: number;
  /** The milliseconds that pass, from that moment, before `left` starts to run down. */
  declare delay: number | undefined;
  declare isRunning: boolean;

  private setAt = 0;
  private timer: number | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    clearTimeout(this.timer);
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.size > 0) this.setAt = performance.now();
  }

  protected override render(): TemplateResult {
    const elapsed = this.isRunning ? performance.now() - this.setAt : 0;
    const wholeDelay = this.delay ?? 0;
    const delay = Math.max(0, wholeDelay - elapsed);
    const left = Math.max(0, this.left - Math.max(0, elapsed - wholeDelay));
    clearTimeout(this.timer);
    if (this.isRunning && left + delay > 0) {
      const wait = delay > 0 ? delay % 1000 : left % (left < LOW_MS ? 100 : 1000);
      this.timer = window.setTimeout(() => this.requestUpdate(), wait + 1);
    }
    const state = `${this.isRunning ? 'running' : ''} ${left < LOW_MS ? 'low' : ''}`;
    const waiting = html`<span class="delay">+${Math.ceil(delay / 1000)}</span>`;
    return html`<span class=${state}>${timeText(left)}</span>${delay > 0 ? waiting : nothing}`;
  }
}

define('ply-clock', ClockView);
