import type { ReactiveController, ReactiveElement } from 'lit';
import { watchSize } from '../kit/resizes';

/** A text shrinks to this share of its size at most, and never below this many pixels. */
const MIN_SCALE = 0.72;
const MIN_PIXELS = 9;
/** The width of a text is not exactly proportional to its size. */
const MARGIN = 0.97;

/** Returns the size at which the text fits its box, or null if it fits as it is. */
function fitOf(element: HTMLElement): { pixels: number; overflows: boolean } | null {
  const range = new Range();
  range.selectNodeContents(element);
  const room = element.getBoundingClientRect().width;
  const needed = range.getBoundingClientRect().width;
  if (room === 0 || needed - room < 0.1) return null;
  const size = parseFloat(getComputedStyle(element).fontSize);
  const fitting = (size * MARGIN * room) / needed;
  const least = Math.min(size, Math.max(size * MIN_SCALE, MIN_PIXELS));
  return { pixels: Math.max(fitting, least), overflows: fitting < least };
}

/**
 * Shrinks each one-line text that is too wide for its box, since the width of a name or a label
 * depends on the language and on the device's fonts. A text that is still too wide gets the attribute
 * `data-overflows`, by which the styles may let it wrap.
 */
export class TextFitter implements ReactiveController {
  private frame = 0;

  constructor(
    private readonly host: ReactiveElement,
    /** Matches the texts. None may be wider than its room, whatever it holds. */
    private readonly selector: string,
  ) {
    host.addController(this);
    watchSize(host, () => this.fit());
  }

  hostDisconnected(): void {
    cancelAnimationFrame(this.frame);
  }

  hostUpdated(): void {
    cancelAnimationFrame(this.frame);
    this.frame = requestAnimationFrame(() => this.fit());
  }

  /** All texts are measured before any is changed, so that the page is laid out only once for it. */
  private fit(): void {
    const texts = [...this.host.querySelectorAll<HTMLElement>(this.selector)];
    for (const text of texts) {
      text.style.removeProperty('font-size');
      text.removeAttribute('data-overflows');
    }
    for (const [text, fit] of texts.map((one) => [one, fitOf(one)] as const)) {
      if (!fit) continue;
      text.style.fontSize = `${fit.pixels}px`;
      text.toggleAttribute('data-overflows', fit.overflows);
    }
  }
}
