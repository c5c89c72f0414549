import { audioSettings, isAudioAllowed, note, playVoice } from './audio';

// Slow chords under a few notes of the pentatonic scale, chosen anew for each bar.
const CHORDS = [
  [-12, -5, 4],
  [-15, -8, 0],
  [-19, -12, -3],
  [-17, -10, -1],
];
const SCALE = [0, 2, 4, 7, 9, 12, 14, 16];
const BEATS = 8;
const BEAT_SECONDS = 0.6;

const listeners = new Set<object>();
let nextBar: number | undefined;
let stopFunctions: (() => void)[] = [];

function playBar(bar: number, degree: number): void {
  const length = BEATS * BEAT_SECONDS;
  // The notes of the previous bar are still fading, so they stay in the list.
  stopFunctions = stopFunctions.slice(-2 * BEATS);
  for (const semitones of CHORDS[bar % CHORDS.length] ?? []) {
    stopFunctions.push(
      playVoice({ pitch: note(semitones), length: length * 1.6, attack: 1.2, volume: 0.03 }),
    );
  }
  for (let beat = 0; beat < BEATS; beat += 1) {
    if (Math.random() < 0.5) continue;
    const leap = Math.floor(Math.random() * 5) - 2;
    degree = Math.min(Math.max(degree + leap, 0), SCALE.length - 1);
    const pitch = note(SCALE[degree] ?? 0);
    const delay = beat * BEAT_SECONDS;
    stopFunctions.push(playVoice({ pitch, delay, length: 2, volume: 0.035, wave: 'triangle' }));
  }
  nextBar = window.setTimeout(() => playBar(bar + 1, degree), length * 1000);
}

/** Starts or stops the music to suit the settings and the page. */
export function updateMusic(): void {
  const isWanted =
    listeners.size > 0 && audioSettings.music && isAudioAllowed() && !document.hidden;
  if (isWanted && nextBar === undefined) playBar(0, 3);
  if (isWanted) return;
  clearTimeout(nextBar);
  nextBar = undefined;
  for (const silence of stopFunctions.splice(0)) silence();
}

/** The page has one piece of music, which plays while any of our elements wants it. */
export function wantMusic(listener: object, isWanted: boolean): void {
  if (isWanted) listeners.add(listener);
  else listeners.delete(listener);
  if (listeners.size > 0) document.addEventListener('visibilitychange', updateMusic);
  else document.removeEventListener('visibilitychange', updateMusic);
  updateMusic();
}
