import type { PropertyDeclarations, PropertyValues } from 'lit';
import { boardStyles } from '../board/board-styles';
import { errorCard } from '../board/table-frame';
import type { ErrorInfo } from '../engine/protocol';
import { errorInfoOf } from '../engine/errors';
import { loadGame, loadRuntime, notDownloaded } from '../kit/games';
import { define } from '../kit/light-element';
import type { AppContext } from '../modes/app-context';
import { ModeHost, type BoardMode } from '../modes/mode';
import { PageSaveLocator } from '../modes/save-locator';
import type { Texts } from '../texts/texts';
import { MATCH_ATTRIBUTES, matchOf } from './attributes';
import type { PlyBoardElement } from './interface';

/** The modes of a board. Each is downloaded on its first use, together with the game. */
const MODES = {
  local: () => import('../modes/local/local-mode'),
} satisfies Record<string, () => Promise<{ default: BoardMode }>>;

/** A framework may set `game` a moment after it has put the element in the page. */
const LATE_BINDING_MS = 1000;

/**
 * `<ply-board>`: one game on any page. It reads its attributes, loads the game and a mode, and
 * leaves the rest to that mode. docs/embedding.md is its manual.
 */
export class PlyBoard extends ModeHost implements PlyBoardElement {
  static override styles = boardStyles;
  static override properties: PropertyDeclarations = {
    ...Object.fromEntries(MATCH_ATTRIBUTES.map((name) => [name, {}])),
    coach: {},
    app: { attribute: false },
  };

  declare game: string | null | undefined;
  declare seats: string | null | undefined;
  declare options: string | null | undefined;
  declare position: string | null | undefined;
  declare moves: string | null | undefined;
  declare clock: string | null | undefined;
  declare coach: string | null | undefined;
  declare app: AppContext | undefined;

  private pageLocator: PageSaveLocator | undefined;
  /** Why the game cannot start, and the texts to say it in. */
  private failure: { error: ErrorInfo; texts: Texts } | undefined;
  /** Identifies the latest call of `load`, so that an earlier call can see that it is stale. */
  private loading: object | undefined;

  override connectedCallback(): void {
    super.connectedCallback();
    if (this.hasUpdated) void this.load(true);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.loading = undefined;
    this.pageLocator?.release();
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (!this.hasUpdated || MATCH_ATTRIBUTES.some((name) => changed.has(name))) {
      const attributes = ['id' as const, ...MATCH_ATTRIBUTES].map(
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
    const { pageLocator, language } = this;
    const saveLocator = this.app?.saveLocator ?? pageLocator;
    if (this.isConnected) pageLocator?.reserve();
    let gameTexts: Texts | undefined;
    try {
      if (!this.game) await new Promise((resolve) => setTimeout(resolve, LATE_BINDING_MS));
      const match = matchOf(this);
      const [game, runtime, { default: Mode }] = await Promise.all([
        loadGame(match.game, language),
        loadRuntime(match.game),
        MODES.local().catch(notDownloaded),
      ]);
      if (this.loading !== loading || !this.isConnected || !saveLocator) return;
      gameTexts = game.texts;
      const mode = new Mode(this, {
        context: { game, runtime, saveLocator },
        match,
        hasCoach: this.coach !== 'off',
        mayResume,
        app: () => this.app,
        reload: () => void this.load(true),
      });
      await this.openMode(mode);
    } catch (thrown) {
      await this.updateComplete;
      await this.shellTextsLoaded;
      if (this.loading === loading) this.fail(errorInfoOf(thrown), gameTexts ?? this.shellTexts);
    }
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
