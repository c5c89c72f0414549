import { LitElement, type PropertyDeclarations } from 'lit';
import type { Tempo } from '../kit/motion';
import { allowAudio } from '../sound/audio';
import { updateMusic, wantMusic } from '../sound/music';
import { settings, watchSettings } from '../storage/settings';

const SPEEDS = { relaxed: 1.5, normal: 1, fast: 0.45, instant: 0 };

export function tempo(): Tempo {
  const factor = SPEEDS[settings().speed];
  const isReduced = matchMedia('(prefers-reduced-motion: reduce)').matches;
  return isReduced ? { pauses: factor * 0.7, movement: 0 } : { pauses: factor, movement: factor };
}

/** What the app and a board both are: an outermost element that follows the person's settings. */
export class Surface extends LitElement {
  static override properties: PropertyDeclarations = { theme: {} };

  /** "light" or "dark". Without it the person's setting decides, and then the system. */
  declare theme: string | null | undefined;

  private stopWatching: (() => void) | undefined;

  constructor() {
    super();
    this.addEventListener('click', () => this.onGesture());
    this.addEventListener('keydown', (event) => {
      this.onGesture();
      // A held Enter would press a button again and again.
      if (event.repeat && event.key === 'Enter') event.preventDefault();
    });
  }

  override connectedCallback(): void {
    super.connectedCallback();
    wantMusic(this, true);
    this.stopWatching = watchSettings(() => this.settingsChanged());
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    wantMusic(this, false);
    this.stopWatching?.();
  }

  protected get shownTheme(): string {
    return this.theme === 'light' || this.theme === 'dark' ? this.theme : settings().theme;
  }

  protected settingsChanged(): void {
    this.onGesture();
    this.requestUpdate();
  }

  private onGesture(): void {
    const isWanted = settings().sound || settings().music;
    if (isWanted && navigator.userActivation.hasBeenActive) allowAudio();
    updateMusic();
  }
}
