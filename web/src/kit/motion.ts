import type { SoundName } from '../sound/effects';

/** Rejects as soon as the signal is aborted. */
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
  /** What to multiply a pause by. */
  pauses: number;
  /** What to multiply the length of a movement by; 0 where nothing should move. */
  movement: number;
}

/**
 * Time, for a board that is showing a step. Lengths are given at normal speed and follow the
 * person's settings. After an undo or a restart every method rejects, which ends the showing.
 */
export class Motion {
  constructor(
    private readonly tempo: Tempo,
    private readonly signal: AbortSignal,
    readonly sound: (cue: SoundName) => void,
  ) {}

  /** Leaves time to take something in. */
  async pause(milliseconds: number): Promise<void> {
    await this.wait(milliseconds * this.tempo.pauses);
  }

  /** Leaves time for a CSS transition whose length is scaled by `--_movement`. */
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
    // A hidden tab draws no frames, so a timer says when it is over.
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
