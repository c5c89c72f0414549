import type { Host } from '../app/host';
import type { Play } from '../modes/app-context';
import { NO_PORTAL, type Occasion, type Portal } from './portal';

/** An ad that never says that it has ended is given up on. */
const LONGEST_BREAK_MS = 90_000;

/** A portal's script is somebody else's, and nothing that it throws may stop play. */
function guarded(call: () => void): void {
  try {
    call();
  } catch (thrown) {
    console.warn(thrown);
  }
}

/** Tells a portal when play starts and stops, and lets it show an ad before play goes on. */
export class Breaks implements Host {
  isPaused = false;

  private play: Play | null = null;
  /** Of the game that was last played. */
  private table: object | undefined;
  private hasInput = false;
  private isPlaying = false;
  private isBreakDue = false;

  private isReady = false;
  private portal = NO_PORTAL;

  constructor(private readonly pauseChanged: () => void) {}

  /** One that comes late is told what it has missed. */
  join(portal: Portal): void {
    this.portal = portal;
    if (this.isReady) this.ready();
    if (this.isPlaying) guarded(() => portal.start());
  }

  get language(): string | undefined {
    return this.portal.language;
  }

  ready(): void {
    this.isReady = true;
    guarded(() => this.portal.ready());
  }

  /** Play has not started until somebody has touched the game. */
  noteInput(): void {
    this.hasInput = true;
    this.watch(this.play);
  }

  watch(play: Play | null): void {
    this.play = play;
    if (this.isPaused) return;
    const isNewGame = play?.table !== this.table;
    if (this.isPlaying && (!play?.isOn || isNewGame)) {
      this.isPlaying = false;
      this.isBreakDue = true;
      guarded(() => this.portal.stop());
    }
    if (this.isPlaying || !play?.isOn || !this.hasInput) return;

    this.table = play.table;
    // A timed game that has begun is never broken into.
    const takesBreak = this.isBreakDue && (isNewGame || !play.isTimed);
    this.isBreakDue = false;
    if (takesBreak) {
      void this.takeBreak(isNewGame ? 'new-game' : 'resume');
      return;
    }
    this.isPlaying = true;
    guarded(() => this.portal.start());
  }

  private async takeBreak(occasion: Occasion): Promise<void> {
    this.isPaused = true;
    this.pauseChanged();
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve, reject) => {
      timer = setTimeout(resolve, LONGEST_BREAK_MS);
      this.portal.adBreak(occasion).then(resolve, reject);
    }).catch(console.warn);
    clearTimeout(timer);
    this.isPaused = false;
    this.pauseChanged();
    this.watch(this.play);
  }
}
