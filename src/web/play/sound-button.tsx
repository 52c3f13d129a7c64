import type { VNode } from 'preact';
import { useState } from 'preact/hooks';
import { t } from '../ui/say.js';
import { isMuted, playSound, setMuted } from './sound.js';

export function SoundButton(): VNode {
  const [muted, show] = useState(isMuted);
  function toggle(): void {
    setMuted(!muted);
    show(!muted);
    playSound('step');
  }
  return (
    <button type="button" aria-label={t('cheer-sound')} aria-pressed={!muted} onClick={toggle}>
      <svg viewBox="0 0 24 24" aria-hidden="true">
        <path d={`M2 9v6h4l5 5V4L6 9z${muted ? 'M16 9l6 6m0-6l-6 6' : 'M15 9q3 3 0 6M18 5q7 7 0 14'}`} />
      </svg>
    </button>
  );
}
