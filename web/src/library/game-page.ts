import type { PropertyDeclarations } from 'lit';
import { boardStyles } from '../board/board-styles';
import { address } from '../board/routes';
import { errorCard } from '../board/table-frame';
import { errorInfoOf } from '../engine/errors';
import type { ErrorInfo } from '../engine/protocol';
import { loadGame, loadRuntime, type Game, type Runtime } from '../kit/games';
import { ModeHost } from '../modes/mode';

/** A page of the app that fills the window with one game. It loads that game, or shows why it cannot. */
export abstract class GamePage extends ModeHost {
  static override styles = boardStyles;
  static override properties: PropertyDeclarations = { route: { attribute: false } };

  declare route: { game: string };

  protected game: Game | undefined;
  private failure: ErrorInfo | undefined;

  /** Called with the loaded game, and again after a change of language. It may throw a CodedError. */
  protected abstract start(game: Game, runtime: Runtime): Promise<void>;

  protected override firstUpdated(): void {
    void this.load();
  }

  protected override languageChanged(): void {
    void this.load();
  }

  private async load(): Promise<void> {
    const { language, route } = this;
    this.failure = undefined;
    try {
      const [game, runtime] = await Promise.all([
        loadGame(route.game, language),
        loadRuntime(route.game),
      ]);
      if (!this.isConnected || language !== this.language) return;
      this.game = game;
      await this.start(game, runtime);
    } catch (thrown) {
      await this.shellTextsLoaded;
      this.fail(thrown);
    }
    this.requestUpdate();
  }

  protected fail(thrown: unknown): void {
    this.failure = errorInfoOf(thrown);
    this.closeMode();
  }

  protected renderContent(): unknown {
    return super.render();
  }

  protected override render(): unknown {
    const { failure } = this;
    if (!failure) return this.renderContent();
    const texts = this.game?.texts ?? this.shellTexts;
    const retry = failure.code === 'not_downloaded' ? () => void this.load() : undefined;
    const actions = { retry, home: address({ page: 'gallery' }) };
    const title = texts.t('ui.library.trouble');
    return this.renderFrame(texts, errorCard(texts, title, texts.explain(failure), actions));
  }
}
