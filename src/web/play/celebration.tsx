import type { VNode } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { CHARACTER_COLOURS, type Character } from '../../drawing/index.js';
import { Marker } from '../board/pieces.js';
import { mayAnimate } from '../browser/motion.js';
import { playSound } from './sound.js';

const SCRAPS = 90;
const SHOWER_MS = 5000;

/** A fanfare, and a shower of confetti and of the winner's character. */
export function Celebration({ character }: { character: Character }): VNode | null {
  const [scraps, setScraps] = useState(() => (mayAnimate() ? throwScraps() : []));
  useEffect(() => {
    playSound('win');
    const timer = setTimeout(() => setScraps([]), SHOWER_MS);
    return () => clearTimeout(timer);
  }, []);

  if (scraps.length === 0) return null;
  return (
    <div class="confetti" aria-hidden="true">
      {scraps.map((style, index) => (
        <i style={style}>{index % 9 === 0 && <Marker character={character} />}</i>
      ))}
    </div>
  );
}

function throwScraps(): Record<string, string | number>[] {
  const colours = Object.values(CHARACTER_COLOURS);
  return Array.from({ length: SCRAPS }, (_, index) => ({
    '--colour': colours[index % colours.length],
    '--across': Math.random(),
    '--drift': Math.random() - 0.5,
    '--delay': Math.random(),
  }));
}
