import { LitElement, type PropertyDeclarations, type PropertyValues } from 'lit';
import { allowAudio, audioSettings } from '../sound/audio';
import { updateMusic, wantMusic } from '../sound/music';
import { settings, watchSettings } from '../storage/settings';
import { englishTexts, loadTexts } from '../texts/catalogs';
import { bestLanguage } from '../texts/languages';

function copyAudioSettings(): void {
  const { sound, music } = settings();
  Object.assign(audioSettings, { sound, music });
}

/** What the app and a board both are: an outermost element that follows the person's settings. */
export class RootElement extends LitElement {
  static override properties: PropertyDeclarations = {
    theme: {},
    ownLanguage: { attribute: 'lang' },
  };

  /** "light" or "dark". Without it the person's setting decides, and then the system. */
  declare theme: string | null | undefined;

  /** It is fixed by `lang`. Without that the person's setting decides, and then the page. */
  declare protected ownLanguage: string | null | undefined;

  /** Those that belong to no game, in English until `shellTextsLoaded` has settled. */
  protected shellTexts = englishTexts;
  protected shellTextsLoaded = Promise.resolve();

  private followedLanguage: string | undefined;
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
    copyAudioSettings();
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

  protected get language(): string {
    if (this.ownLanguage) return bestLanguage([this.ownLanguage]);
    const { language } = settings();
    return language === 'auto' ? bestLanguage(this.languagesAround) : language;
  }

  /** What the page asks for, best first. */
  protected get languagesAround(): readonly string[] {
    const root = this.getRootNode();
    const outer = root instanceof ShadowRoot ? root.host : null;
    if (outer instanceof RootElement) return [outer.language];
    const page = (this.closest('[lang]') ?? outer?.closest('[lang]'))?.getAttribute('lang');
    return page ? [page] : navigator.languages;
  }

  /** Where there is more to load than the shell's texts. */
  protected languageChanged?(): void;

  protected override update(changed: PropertyValues): void {
    const { language, followedLanguage } = this;
    if (language !== followedLanguage) {
      this.followedLanguage = language;
      this.shellTextsLoaded = this.loadShellTexts(language);
      if (followedLanguage) queueMicrotask(() => this.languageChanged?.());
    }
    super.update(changed);
  }

  private async loadShellTexts(language: string): Promise<void> {
    const texts = await loadTexts(language).catch(() => this.shellTexts);
    if (language === this.followedLanguage) this.shellTexts = texts;
    this.requestUpdate();
  }

  protected settingsChanged(): void {
    copyAudioSettings();
    this.onGesture();
    this.requestUpdate();
  }

  private onGesture(): void {
    const isWanted = settings().sound || settings().music;
    if (isWanted && navigator.userActivation.hasBeenActive) allowAudio();
    updateMusic();
  }
}
