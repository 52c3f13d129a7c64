import { recall, remember } from '../browser/storage.js';
import type { Sound } from './tunes.js';

let muted = recall<boolean>('muted') ?? false;
let audio: AudioContext | undefined;

export function isMuted(): boolean {
  return muted;
}

export function setMuted(mute: boolean): void {
  muted = mute;
  remember('muted', mute || null);
  wakeSound();
}

/** A browser lets sound start only during a tap, so nobody hears a page that they have only opened. */
export function wakeSound(): void {
  if (muted || typeof AudioContext === 'undefined') return;
  audio ??= new AudioContext();
  audio.resume().catch(stayQuiet);
}

/** `step` raises the pitch, so that a walk is counted out as a scale. */
export function playSound(sound: Sound, step = 0): void {
  const output = audio;
  if (muted || !output || document.hidden) return;
  import('./tunes.js').then(({ playTune }) => playTune(output, sound, step)).catch(stayQuiet);
}

function stayQuiet(): void {
  // The game is whole without sound, and the next one is tried anew.
}
