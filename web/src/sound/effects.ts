import { afterPaint } from '../look/paint';
import { audioSettings, note, playVoice, type Voice } from './audio';

/** A wooden piece that is set down on a wooden board. */
function knock(pitch: number, delay = 0, volume = 0.3): Voice[] {
  return [
    { pitch, glideTo: pitch * 0.6, length: 0.07, delay, volume },
    { pitch: pitch * 5, length: 0.03, delay, volume: volume * 0.7, wave: 'noise' },
  ];
}

function stroke(from: number, to: number, length: number, delay = 0): Voice {
  return { pitch: from, glideTo: to, length, delay, attack: 0.04, volume: 0.22, wave: 'noise' };
}

function chime(notes: number[], gap: number, length = 0.5): Voice[] {
  return notes.map((semitones, index) => ({
    pitch: note(semitones),
    delay: index * gap,
    length,
    volume: 0.14,
    wave: 'triangle',
  }));
}

const SOUNDS = {
  pen: [stroke(2200, 3600, 0.26)],
  twoStrokes: [stroke(2600, 3800, 0.13), stroke(3400, 2400, 0.14, 0.13)],
  step: knock(420, 0, 0.16),
  place: knock(260),
  take: [...knock(340, 0, 0.24), ...knock(230, 0.05)],
  warn: chime([14], 0, 0.22),
  lowTime: chime([19, 19, 19], 0.14, 0.12),
  tick: knock(900, 0, 0.12),
  dice: [0, 0.07, 0.16, 0.22, 0.33].flatMap((delay, index) =>
    knock(700 + ((index * 370) % 500), delay, 0.16 - index * 0.02),
  ),
  capture: [
    ...knock(180),
    { pitch: 620, glideTo: 130, length: 0.35, volume: 0.14, wave: 'triangle' },
  ],
  gain: chime([12, 19], 0.08, 0.35),
  pay: chime([31, 26], 0.06, 0.16),
  miss: chime([-3], 0, 0.18),
  refuse: [...knock(150, 0, 0.2), ...knock(130, 0.09, 0.2)],
  win: chime([0, 4, 7, 12, 16], 0.1, 0.8),
  draw: chime([2, 7], 0.16),
  lose: chime([7, 3, 0], 0.18, 0.6),
} satisfies Record<string, Voice[]>;

export type SoundName = keyof typeof SOUNDS;

export function playSound(name: SoundName): void {
  if (audioSettings.sound && !document.hidden)
    void afterPaint().then(() => SOUNDS[name].forEach(playVoice));
}
