import type { StorageBackend } from '../storage/store';

/** An ad break comes between two games, or when a game resumes after its menu was open. */
export type BreakKind = 'new-game' | 'resume';

/** All that Plyboard asks of a game portal. */
export interface Portal {
  /** Reports that the games have loaded. */
  ready(): void;
  start(): void;
  stop(): void;
  /** Settles when play may go on, whether or not there was an ad. */
  adBreak(breakKind: BreakKind): Promise<void>;
  /** Calls `listener` now and at each change, with true if the portal wants the sound muted. */
  watchMute?(listener: (isMuted: boolean) => void): void;
  /** The portal's own storage for saves, if it has one. */
  storage?: StorageBackend;
  language?: string | undefined;
}

export const NO_PORTAL: Portal = {
  ready: () => undefined,
  start: () => undefined,
  stop: () => undefined,
  adBreak: () => Promise.resolve(),
};

export function loadScript(url: string): Promise<void> {
  return new Promise((resolve, reject) => {
    const script = Object.assign(document.createElement('script'), { src: url });
    script.addEventListener('load', () => resolve());
    script.addEventListener('error', () => reject(new Error(`${url} did not load.`)));
    document.head.append(script);
  });
}
