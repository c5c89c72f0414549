import type { PropertyDeclarations, PropertyValues } from 'lit';
import { boardStyles } from '../board/board-styles';
import { errorCard } from '../board/table-frame';
import type { ErrorInfo } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadGame, loadRuntime, notDownloaded, type Game } from '../kit/games';
import { define } from '../kit/light-element';
import { IS_ONE_FILE } from '../kit/one-file';
import type { AppContext } from '../modes/app-context';
import { ModeHost, type Mode } from '../modes/mode';
import { PageSaveLocator, type SaveLocator } from '../modes/save-locator';
import type { Texts } from '../texts/texts';
import { matchOf, modeOf, SOURCE_ATTRIBUTES } from './attributes';
import type { PlyBoardElement } from './interface';

/** A mode is downloaded on its first use. Calling `make` makes it, with the game that it has loaded. */
interface LoadedMode {
  game: Game;
  make(saveLocator: SaveLocator): Mode;
}

/** A framework may set `game` a moment after it has put the element in the page. */
const LATE_BINDING_MS = 1000;

/**
 * `<ply-board>`: one game on any page. It reads its attributes, loads the game and a mode, and
 * leaves the rest to that mode. docs/embedding.md is its manual.
 */
export class PlyBoard extends ModeHost implements PlyBoardElement {
  static override styles = boardStyles;
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(SOURCE_ATTRIBUTES.map((name) => [name, {}])),
    coach: {},
    app: { attribute: false },
  };

  declare game: string | null | undefined;
  declare seats: string | null | undefined;
  declare options: string | null | undefined;
  declare position: string | null | undefined;
  declare moves: string | null | undefined;
  declare clock: string | null | undefined;
  declare mode: string | null | undefined;
  declare src: string | null | undefined;
  declare coach: string | null | undefined;
  declare app: AppContext | undefined;

  private pageLocator: PageSaveLocator | undefined;
  /** Why the game cannot start, and the texts to say it in. */
  private failure: { error: ErrorInfo; texts: Texts } | undefined;
  /** Identifies the latest call of `load`, so that an earlier call can see that it is stale. */
  private loading: object | undefined;
  /** The content may be a file's text, which a framework or a slow page may give late. */
  private readonly contentChanges = new MutationObserver(() => {
    if (this.mode && this.mode !== 'play' && !this.src) void this.load(true);
  });

  override connectedCallback(): void {
    super.connectedCallback();
    this.contentChanges.observe(this, { childList: true, characterData: true, subtree: true });
    if (this.hasUpdated) void this.load(true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.loading = undefined;
    this.contentChanges.disconnect();
    this.pageLocator?.release();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || SOURCE_ATTRIBUTES.some((name) => changed.has(name))) {
      const attributes = ['id' as const, ...SOURCE_ATTRIBUTES].map(
        (name) => [name, this[name]] as const,
      );
      this.pageLocator?.release();
      this.pageLocator = new PageSaveLocator(Object.fromEntries(attributes));
      void this.load(!this.hasUpdated);
    } else if (changed.has('coach')) {
      void this.load(true);
    }
  }

  protected override languageChanged(): void {
    if (this.activeMode) super.languageChanged();
    else void this.load(true);
  }

  private async load(mayResume: boolean): Promise<void> {
    const loading = (this.loading = {});
    this.closeMode();
    this.failure = undefined;
    const { pageLocator } = this;
    const saveLocator = this.app?.saveLocator ?? pageLocator;
    if (this.isConnected) pageLocator?.reserve();
    let gameTexts: Texts | undefined;
    try {
      const isPlayed = IS_ONE_FILE || modeOf(this) === 'play';
      const hasSource = !isPlayed && (Boolean(this.src) || this.hasChildNodes());
      if (!this.game && !hasSource)
        await new Promise((resolve) => setTimeout(resolve, LATE_BINDING_MS));
      if (this.loading !== loading) return;
      const loaded = await (isPlayed ? this.loadPlay(mayResume) : this.loadStudy());
      if (this.loading !== loading || !this.isConnected || !saveLocator) return;
      gameTexts = loaded.game.texts;
      await this.openMode(loaded.make(saveLocator));
    } catch (thrown) {
      await this.updateComplete;
      await this.shellTextsLoaded;
      if (this.loading === loading) this.fail(errorInfoOf(thrown), gameTexts ?? this.shellTexts);
    }
  }

  private async loadPlay(mayResume: boolean): Promise<LoadedMode> {
    const match = matchOf(this);
    const [game, runtime, { default: LocalMode }] = await Promise.all([
      loadGame(match.game, this.language),
      loadRuntime(match.game),
      import('../modes/local/local-mode').catch(notDownloaded),
    ]);
    const make = (saveLocator: SaveLocator) =>
      new LocalMode(this, {
        context: { game, runtime, saveLocator },
        match,
        hasCoach: this.coach !== 'off',
        mayResume,
        app: () => this.app,
        reload: () => void this.load(true),
      });
    return { game, make };
  }

  private async loadStudy(): Promise<LoadedMode> {
    if (IS_ONE_FILE) return notDownloaded();
    const { EmbeddedStudy, readSource } = await import('./embedded-study').catch(notDownloaded);
    const source = await readSource(this);
    const [game, runtime] = await Promise.all([
      loadGame(source.game, this.language),
      loadRuntime(source.game),
    ]);
    const request = {
      game,
      runtime,
      source,
      isEditable: this.mode === 'study',
      hasCoach: this.coach !== 'off',
    };
    const make = ({ board: boardKey = '' }: SaveLocator) =>
      new EmbeddedStudy(this, { ...request, boardKey }).mode;
    return { game, make };
  }

  private fail(error: ErrorInfo, texts: Texts): void {
    this.closeMode();
    this.failure = { error, texts };
    this.emit('ply-error', { code: error.code, message: texts.explain(error) });
  }

  protected override render(): unknown {
    if (!this.failure) return super.render();
    const { error, texts } = this.failure;
    const retry = error.code === 'not_downloaded' ? () => void this.load(true) : undefined;
    const actions = { retry, home: this.app?.home };
    const card = errorCard(texts, texts.t('ui.trouble'), texts.explain(error), actions);
    return this.renderFrame(texts, card);
  }
}

define('ply-board', PlyBoard);
