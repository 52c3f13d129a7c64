import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { t } from '../ui/say.js';

const TURN_MS = 900;

interface Props {
  readonly turn: number;
  readonly last: number;
  readonly text: string;
  readonly onChange: (turn: number) => void;
}

export function TurnSlider({ turn, last, text, onChange }: Props): VNode {
  const [playing, setPlaying] = useState(false);
  useEffect(() => {
    if (!playing) return;
    if (turn >= last) return setPlaying(false);
    const timer = setTimeout(() => onChange(turn + 1), TURN_MS);
    return () => clearTimeout(timer);
  }, [playing, turn]);

  function go(to: number): void {
    setPlaying(false);
    onChange(Math.min(Math.max(to, 0), last));
  }

  function toggle(): void {
    if (turn === last) onChange(0);
    setPlaying(!playing);
  }

  return (
    <>
      <input
        type="range"
        aria-label={t('replay-slider')}
        aria-valuetext={t('replay-turn', { turn })}
        min={0}
        max={last}
        value={turn}
        onInput={(event) => go(event.currentTarget.valueAsNumber)}
      />
      <div class="row even">
        <button aria-disabled={turn === 0} onClick={() => go(turn - 1)}>
          {t('replay-back')}
        </button>
        <button class="primary" aria-disabled={last === 0} onClick={toggle}>
          {t(playing ? 'replay-pause' : 'replay-play')}
        </button>
        <button aria-disabled={turn === last} onClick={() => go(turn + 1)}>
          {t('replay-next')}
        </button>
      </div>
      <p class="latest" role="status">
        {text}
      </p>
    </>
  );
}
