import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { usePieceSets } from '../kit/piece-choice';
import { afterPaint } from '../look/paint';
import { allowAudio, audioSettings, isAudioAllowed } from '../sound/audio';
import { updateMusic, wantMusic } from '../sound/music';
import { settings, watchSettings } from '../storage/settings';
import { englishTexts, loadTexts } from '../texts/catalogs';
import { bestLanguage } from '../texts/languages';
import { guardDoubleTaps } from './double-tap-guard';

function applySettings(): void {
  const { sound, music, pieces } = settings();
  Object.assign(audioSettings, { sound, music });
  usePieceSets(pieces);
}

/** The base of the app and of a board: an element with a shadow root that follows the settings. */
export class RootElement extends LitElement {
  static override properties: PropertyDeclarations = {
    theme: {},
    ownLanguage: { attribute: 'lang' },
  };

  /** "light" or "dark". Without it the person's setting decides, and then the system. */
  declare theme: string | null | undefined;

  /** The `lang` attribute. Without it the person's setting decides, and then the page's language. */
  declare ownLanguage: string | null | undefined;

  /** The texts that belong to no game. They are English until `shellTextsLoaded` has settled. */
  shellTexts = englishTexts;
  protected shellTextsLoaded = Promise.resolve();

  private loadedLanguage: string | undefined;
  private stopWatching: (() => void) | undefined;

  constructor() {
    super();
    guardDoubleTaps(this);
    // A drag ends without a click.
    for (const type of ['click', 'pointerup', 'keydown']) {
      this.addEventListener(type, () => this.onGesture());
    }
  }

  override connectedCallback(): void {
    super.connectedCallback();
    applySettings();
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

  get language(): string {
    if (this.ownLanguage) return bestLanguage([this.ownLanguage]);
    const { language } = settings();
    return language === 'auto' ? bestLanguage(this.preferredLanguages) : language;
  }

  /** The languages that the page or the browser prefers, best first. */
  protected get preferredLanguages(): readonly string[] {
    const root = this.getRootNode();
    const outer = root instanceof ShadowRoot ? root.host : null;
    if (outer instanceof RootElement) return [outer.language];
    const page = (this.closest('[lang]') ?? outer?.closest('[lang]'))?.getAttribute('lang');
    return page ? [page] : navigator.languages;
  }

  /** A subclass implements this if it has more to reload than the shell's texts. */
  protected languageChanged?(): void;

  protected override update(changed: PropertyValues): void {
    const { language, loadedLanguage } = this;
    if (language !== loadedLanguage) {
      this.loadedLanguage = language;
      this.shellTextsLoaded = this.loadShellTexts(language);
      if (loadedLanguage) queueMicrotask(() => this.languageChanged?.());
    }
    super.update(changed);
  }

  private async loadShellTexts(language: string): Promise<void> {
    const texts = await loadTexts(language).catch(() => this.shellTexts);
    if (language === this.loadedLanguage) this.shellTexts = texts;
    this.requestUpdate();
  }

  protected settingsChanged(): void {
    applySettings();
    this.onGesture();
    this.requestUpdate();
  }

  private onGesture(): void {
    const isWanted = settings().sound || settings().music;
    const isAllowed = isWanted && navigator.userActivation.hasBeenActive;
    const start = () => {
      if (isAllowed) allowAudio();
      updateMusic();
    };
    // Making the audio context is slow. Browsers allow it while the gesture's activation lasts.
    if (isAllowed && !isAudioAllowed()) void afterPaint().then(start);
    else start();
  }
}
