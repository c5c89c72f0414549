import type { PlayState } from '../modes/app-context';

/** A portal or a native wrapper round the app. It has no server, and no address to embed from. */
export interface AppHost {
  /** Called when the games have loaded. */
  ready(): void;
  onPlayState(state: PlayState | null): void;
  /** True while an ad is showing. */
  readonly isPaused: boolean;
  readonly language: string | undefined;
}
