import type { VNode } from 'preact';
import { t } from '../ui/say.js';

/** For each face, the places on a grid of nine that have a pip. */
const PIPS = ['4', '26', '246', '0268', '02468', '023568'];

export function Dice({ faces, tumbling }: { faces: readonly number[]; tumbling?: boolean }): VNode {
  const label = t(faces.length > 0 ? 'table-last-throw' : 'table-no-throw', { faces });
  return (
    <div class={tumbling ? 'dice tumbling' : 'dice'} role="img" aria-label={label}>
      {(faces.length > 0 ? faces : [null]).map((face) => (
        <Die face={face} />
      ))}
    </div>
  );
}

function Die({ face }: { face: number | null }): VNode {
  return (
    <svg viewBox="0 0 60 60">
      <rect x="1" y="1" width="58" height="58" rx="13" />
      {face !== null && face <= PIPS.length ? (
        [...PIPS[face - 1]]
          .map(Number)
          .map((place) => <circle cx={16 + 14 * (place % 3)} cy={16 + 14 * Math.floor(place / 3)} r="5.2" />)
      ) : (
        <text x="30" y="39">
          {face ?? '?'}
        </text>
      )}
    </svg>
  );
}
