import type { Play } from '../modes/app-context';

/** A portal or a native wrapper. It has no server, and no address for others to embed. */
export interface Host {
  /** The games have loaded. */
  ready(): void;
  watch(play: Play | null): void;
  /** An ad is showing. */
  readonly isPaused: boolean;
  readonly language: string | undefined;
}
