import type { SoundName } from '../sound/effects';

/** Waits, and rejects as soon as the signal is aborted. */
export function sleep(milliseconds: number, signal: AbortSignal): Promise<void> {
  return new Promise((resolve, reject) => {
    signal.throwIfAborted();
    const stop = () => {
      clearTimeout(timer);
      reject(signal.reason as Error);
    };
    const timer = setTimeout(() => {
      signal.removeEventListener('abort', stop);
      resolve();
    }, milliseconds);
    signal.addEventListener('abort', stop, { once: true });
  });
}

export interface Tempo {
  /** The factor for the length of a pause. */
  pauses: number;
  /** The factor for the length of a movement. It is 0 if nothing should move. */
  movement: number;
}

/**
 * The waits, animations and sounds of one step. Lengths are given at normal speed, and are scaled
 * by the player's settings. After an undo or a restart every method rejects, which ends the
 * animation.
 */
export class Motion {
  constructor(
    private readonly tempo: Tempo,
    private readonly signal: AbortSignal,
    readonly sound: (name: SoundName) => void,
  ) {}

  /** Waits so that the player can see what has happened. */
  async pause(milliseconds: number): Promise<void> {
    await this.wait(milliseconds * this.tempo.pauses);
  }

  /** Waits for a CSS transition whose length is scaled by `--_movement`. */
  async travel(milliseconds: number): Promise<void> {
    await this.wait(milliseconds * this.tempo.movement);
  }

  async animate(
    element: Element | null,
    frames: Keyframe[],
    milliseconds: number,
    easing = 'ease-out',
  ): Promise<void> {
    const duration = milliseconds * this.tempo.movement;
    const animation = element?.animate(frames, { duration, easing });
    // A hidden tab draws no frames, so a timer decides when the animation is over.
    try {
      await this.wait(duration);
    } finally {
      animation?.cancel();
    }
  }

  private async wait(milliseconds: number): Promise<void> {
    if (milliseconds > 0) await sleep(milliseconds, this.signal);
    this.signal.throwIfAborted();
  }
}
