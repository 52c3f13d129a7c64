export type Sound = 'die' | 'step' | 'ladder' | 'snake' | 'win';

/** When it starts and how long it lasts, in seconds, and its pitch, in semitones from middle C. It may glide to a second pitch. */
type Note = readonly [at: number, length: number, pitch: number, endPitch?: number];

const MIDDLE_C_HZ = 261.63;
const SCALE = [0, 2, 4, 5, 7, 9, 11, 12];

// prettier-ignore
const TUNES: Readonly<Record<Sound, { wave: OscillatorType; volume: number; notes: readonly Note[] }>> = {
  die: { wave: 'square', volume: 0.06, notes: [0, 0.06, 0.13, 0.21, 0.3].map((at, n) => [at, 0.04, 14 - 5 * (n % 3), -12]) },
  step: { wave: 'sine', volume: 0.25, notes: [[0, 0.13, 12]] },
  ladder: { wave: 'triangle', volume: 0.25, notes: [7, 12, 16, 19, 24, 28].map((pitch, n) => [0.1 * n, 0.22, pitch]) },
  snake: { wave: 'triangle', volume: 0.3, notes: [[0, 0.3, 22, 12], [0.2, 0.3, 16, 5], [0.4, 0.5, 9, -10]] },
  win: {
    wave: 'triangle',
    volume: 0.2,
    notes: [
      [0, 0.2, 7], [0.15, 0.2, 12], [0.3, 0.2, 16], [0.45, 0.4, 19], [0.75, 0.2, 16],
      [0.9, 1.4, 12], [0.9, 1.4, 19], [0.9, 1.4, 24],
    ],
  },
};

export function playTune(audio: BaseAudioContext, sound: Sound, step: number): void {
  const { wave, volume, notes } = TUNES[sound];
  const hertz = (pitch: number): number => MIDDLE_C_HZ * 2 ** ((pitch + SCALE[step % SCALE.length]) / 12);
  for (const [at, length, pitch, endPitch = pitch] of notes) {
    const [start, end] = [audio.currentTime + at, audio.currentTime + at + length];
    const voice = new OscillatorNode(audio, { type: wave });
    voice.frequency.setValueAtTime(hertz(pitch), start).exponentialRampToValueAtTime(hertz(endPitch), end);
    // A note that starts or stops at full volume clicks.
    const swell = new GainNode(audio, { gain: 0 });
    swell.gain
      .setValueAtTime(0, start)
      .linearRampToValueAtTime(volume, start + 0.01)
      .exponentialRampToValueAtTime(volume / 50, end);
    voice.connect(swell).connect(audio.destination);
    voice.start(start);
    voice.stop(end);
  }
}
