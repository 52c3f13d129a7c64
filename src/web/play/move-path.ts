import { cellCentre, jumpPaths, type Layout, type Point } from '../../drawing/index.js';
import type { Schemas } from '../api/types.js';

/** A stretch that a piece covers in one motion. */
export interface Leg {
  readonly kind: 'step' | 'ladder' | 'snake';
  readonly points: readonly Point[];
  readonly ms: number;
}

const STEP_MS = 140;
const LONGEST_WALK_MS = 1200;
const JUMP_MS = 750;
const HOP = 16;

/** The way of one throw: cell by cell to where it lands, then along whatever it meets. */
export function pathOf(layout: Layout, { fromCell, landedCell, effects }: Schemas['Move']): Leg[] {
  if (landedCell === null) return [];
  const bounced = effects.some(({ type }) => type === 'bounce');
  const legs = bounced
    ? [...walk(layout, fromCell, layout.goal), ...walk(layout, layout.goal, landedCell)]
    : walk(layout, fromCell, landedCell);

  for (const effect of effects) {
    if (effect.type === 'special' || effect.type === 'card')
      legs.push(...walk(layout, effect.from, effect.to));
    if (effect.type === 'snake' || effect.type === 'ladder') {
      const path = jumpPaths(layout).find(({ from }) => from === effect.from);
      if (path) legs.push({ kind: effect.type, points: path.points, ms: JUMP_MS });
    }
  }
  return legs;
}

function walk(layout: Layout, from: number, to: number): Leg[] {
  const steps = Math.abs(to - from);
  const way = Math.sign(to - from);
  return Array.from({ length: steps }, (_, step) => {
    const start = cellCentre(layout, from + way * step);
    const end = cellCentre(layout, from + way * (step + 1));
    const top = { x: (start.x + end.x) / 2, y: (start.y + end.y) / 2 - HOP };
    return { kind: 'step', points: [start, top, end], ms: Math.min(STEP_MS, LONGEST_WALK_MS / steps) };
  });
}

/** The point at a share of the way, from 0 to 1. */
export function along({ points }: Leg, share: number): Point {
  const place = share * (points.length - 1);
  const [before, after] = [points[Math.floor(place)], points[Math.ceil(place)]];
  const part = place % 1;
  return { x: before.x + (after.x - before.x) * part, y: before.y + (after.y - before.y) * part };
}
