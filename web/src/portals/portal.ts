import type { Shelf } from '../storage/store';

/** Between two games, or when a game goes on after its menu. */
export type Occasion = 'new-game' | 'resume';

/** All that Plyboard asks of a game portal. */
export interface Portal {
  /** The games have loaded. */
  ready(): void;
  start(): void;
  stop(): void;
  /** Settles when play may go on, whether or not there was an ad. */
  adBreak(occasion: Occasion): Promise<void>;
  /** Tells `listener` now and at each change whether the portal wants silence. */
  watchMute?(listener: (isMuted: boolean) => void): void;
  /** Where saves go, if not into the browser's storage. */
  storage?: Shelf;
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
