import type { AppHost } from '../app/host';
import type { PlayState } from '../modes/app-context';
import { NO_PORTAL, type BreakKind, type Portal } from './portal';

/** Play resumes after this long, even if the portal never reports the end of its ad. */
const MAX_BREAK_MS = 90_000;

/** Calls the portal's script. An exception from it is logged, and does not stop play. */
function callPortal(call: () => void): void {
  try {
    call();
  } catch (thrown) {
    console.warn(thrown);
  }
}

/** Tells a portal when play starts and stops, and lets it show an ad before play goes on. */
export class AdBreaks implements AppHost {
  isPaused = false;

  private play: PlayState | null = null;
  /** Identifies the game that was played last. */
  private table: object | undefined;
  private hasInput = false;
  private isPlaying = false;
  private isBreakDue = false;

  private isReady = false;
  private portal = NO_PORTAL;

  constructor(private readonly pauseChanged: () => void) {}

  /** Connects a portal. If its script loaded late, it gets the calls that it missed. */
  join(portal: Portal): void {
    this.portal = portal;
    if (this.isReady) callPortal(() => portal.ready());
    if (this.isPlaying) callPortal(() => portal.start());
  }

  get language(): string | undefined {
    return this.portal.language;
  }

  ready(): void {
    if (this.isReady) return;
    this.isReady = true;
    callPortal(() => this.portal.ready());
  }

  /** Play counts as started only after the first input. */
  noteInput(): void {
    this.hasInput = true;
    this.onPlayState(this.play);
  }

  onPlayState(play: PlayState | null): void {
    this.play = play;
    if (this.isPaused) return;
    const isNewGame = play?.table !== this.table;
    if (this.isPlaying && (!play?.isActive || isNewGame)) {
      this.isPlaying = false;
      this.isBreakDue = true;
      callPortal(() => this.portal.stop());
    }
    if (this.isPlaying || !play?.isActive || !this.hasInput) return;

    this.table = play.table;
    // An ad never interrupts a timed game.
    const takesBreak = this.isBreakDue && (isNewGame || !play.isTimed);
    this.isBreakDue = false;
    if (takesBreak) {
      void this.takeBreak(isNewGame ? 'new-game' : 'resume');
      return;
    }
    // Play can start while other games still load, and a portal expects the two calls in order.
    this.ready();
    this.isPlaying = true;
    callPortal(() => this.portal.start());
  }

  private async takeBreak(breakKind: BreakKind): Promise<void> {
    this.isPaused = true;
    this.pauseChanged();
    let timer: ReturnType<typeof setTimeout> | undefined;
    await new Promise<void>((resolve, reject) => {
      timer = setTimeout(resolve, MAX_BREAK_MS);
      this.portal.adBreak(breakKind).then(resolve, reject);
    }).catch(console.warn);
    clearTimeout(timer);
    this.isPaused = false;
    this.pauseChanged();
    this.onPlayState(this.play);
  }
}
