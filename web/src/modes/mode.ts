import { TableFrame } from '../board/table-frame';
import type { NewMatch } from '../engine/protocol';
import type { Game, Runtime } from '../kit/games';
import type { Texts } from '../texts/texts';
import type { AppContext } from './app-context';
import type { SaveLocator } from './save-locator';

/** One way to use a board, such as local play or an online table. It fills its host's frame. */
export interface Mode {
  /** The texts of the mode's game, once it has one. */
  readonly texts: Texts | undefined;

  /** Called once. If it rejects, the host closes the mode and shows the error. */
  start(): Promise<void>;
  /** Releases workers, sockets and timers. The mode is not used again. */
  close(): void;

  render(): unknown;
  /** Called after each render. */
  updated?(): void;
  languageChanged(): void;
  settingsChanged?(): void;
  /** Receives the frame's `dragover` and `drop` events. */
  onDrag?(event: DragEvent): void;
}

/** The things that all games at one board share. */
export interface GameContext {
  game: Game;
  runtime: Runtime;
  saveLocator: SaveLocator;
}

/** What `<ply-board>` has read from its attributes, and loaded, for the mode that it opens. */
export interface BoardRequest {
  context: GameContext;
  match: NewMatch;
  hasCoach: boolean;
  /** False after a change of attributes, which starts a new game. */
  mayResume: boolean;
  /** Returns the app's latest context, or undefined on another site. */
  app(): AppContext | undefined;
  /** Closes the mode and opens it again, in the current language. */
  reload(): void;
}

/** An element that shows one mode at a time, and passes its own lifecycle on to it. */
export abstract class ModeHost extends TableFrame {
  protected activeMode: Mode | undefined;

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    this.closeMode();
  }

  protected async openMode(mode: Mode): Promise<void> {
    this.activeMode = mode;
    this.requestUpdate();
    await mode.start();
  }

  protected closeMode(): void {
    this.activeMode?.close();
    this.activeMode = undefined;
    this.requestUpdate();
  }

  protected override languageChanged(): void {
    this.activeMode?.languageChanged();
  }

  protected override settingsChanged(): void {
    super.settingsChanged();
    this.activeMode?.settingsChanged?.();
  }

  protected override updated(): void {
    this.activeMode?.updated?.();
  }

  protected override render(): unknown {
    const mode = this.activeMode;
    const onDrag = (event: DragEvent) => mode?.onDrag?.(event);
    return this.renderFrame(mode?.texts ?? this.shellTexts, mode?.render(), onDrag);
  }
}
