import type { ErrorInfo } from '../../engine/protocol';

/** What the coach needs of the screen. */
export interface Stage {
  redraw(): void;
  /** To a screen reader. */
  say(...parts: string[]): void;
  complain(error: ErrorInfo): void;
}
