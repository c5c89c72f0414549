// One Web Audio context for the page. It is made just after the first gesture, as browsers require, and is
// suspended whenever nothing plays, so that an idle page uses no CPU.

/** A context that has not resumed after this long is waiting for a gesture. */
const RESUME_MS = 1000;

let context: AudioContext | undefined;
let isMuted = false;
let silentFrom = 0;
/** When the context was first asked to resume, if it has not yet done so. */
let resumingSince: number | undefined;
let suspendTimer: number | undefined;

/** The user's sound settings. The root element copies them here whenever they change. */
export const audioSettings = { sound: false, music: false };

/**
 * Creates or resumes the context. Every later tap and key press must call it too, because after a
 * phone call or a locked screen iOS resumes audio only then.
 */
export function allowAudio(): void {
  if (typeof AudioContext === 'undefined') return;
  context ??= new AudioContext();
  resumingSince = undefined;
  if (!isMuted) keepRunning(context, 0);
}

export function isAudioAllowed(): boolean {
  return context !== undefined;
}

/** Mutes all audio, even what is playing. Portals use it for their mute button and their ads. */
export function muteAudio(wantsSilence: boolean): void {
  isMuted = wantsSilence;
  if (isMuted) context?.suspend().catch(console.warn);
}

function keepRunning(audio: AudioContext, seconds: number): void {
  if (audio.state === 'running') resumingSince = undefined;
  else {
    resumingSince ??= performance.now();
    audio.resume().then(() => (resumingSince = undefined), console.warn);
  }
  silentFrom = Math.max(silentFrom, performance.now() + seconds * 1000);
  clearTimeout(suspendTimer);
  const suspend = () => void audio.suspend().catch(console.warn);
  suspendTimer = window.setTimeout(suspend, silentFrom - performance.now() + 3000);
}

export interface Voice {
  /** The pitch of a tone, or the centre of a band of noise, in hertz. */
  pitch: number;
  glideTo?: number;
  /** In seconds. */
  length: number;
  delay?: number;
  attack?: number;
  volume: number;
  wave?: OscillatorType | 'noise';
}

/** A quarter of a second of white noise, which every burst plays as a loop. */
let noise: AudioBuffer | undefined;

function noiseSource(audio: AudioContext): AudioBufferSourceNode {
  if (!noise) {
    noise = audio.createBuffer(1, audio.sampleRate / 4, audio.sampleRate);
    const samples = noise.getChannelData(0);
    for (let index = 0; index < samples.length; index += 1) samples[index] = Math.random() * 2 - 1;
  }
  return new AudioBufferSourceNode(audio, { buffer: noise, loop: true });
}

/** Plays one tone or burst of noise, and returns a function that stops it early. */
export function playVoice(voice: Voice): () => void {
  const audio = context;
  if (!audio || isMuted) return () => undefined;
  const { pitch, glideTo, length, delay = 0, attack = 0.004, volume, wave = 'sine' } = voice;
  keepRunning(audio, delay + length);
  // The clock of a blocked context stands still, so all its sounds would play at once later.
  if (performance.now() - (resumingSince ?? Infinity) > RESUME_MS) return () => undefined;
  const start = audio.currentTime + delay;

  const loudness = new GainNode(audio, { gain: 0 });
  loudness.gain.setValueAtTime(0, start);
  loudness.gain.linearRampToValueAtTime(volume, start + attack);
  loudness.gain.exponentialRampToValueAtTime(0.0001, start + length);
  loudness.connect(audio.destination);

  const source = wave === 'noise' ? noiseSource(audio) : new OscillatorNode(audio, { type: wave });
  const tuned =
    source instanceof OscillatorNode
      ? source
      : source.connect(new BiquadFilterNode(audio, { type: 'bandpass', Q: 1.6 }));
  const { frequency } = tuned as OscillatorNode | BiquadFilterNode;
  frequency.setValueAtTime(pitch, start);
  if (glideTo) frequency.exponentialRampToValueAtTime(glideTo, start + length);
  tuned.connect(loudness);

  source.start(start);
  source.stop(start + length);
  return () => loudness.disconnect();
}

/** The frequency of the note that lies so many semitones above middle C. */
export function note(semitones: number): number {
  return 261.63 * 2 ** (semitones / 12);
}
