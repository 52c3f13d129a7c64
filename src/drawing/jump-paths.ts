import type { Jump } from '../engine/index.js';
import { CELL, cellCentre, distance, inCell, offset, type Point } from './geometry.js';
import { cellIn, type Layout } from './layout.js';

export interface JumpPath extends Jump {
  /** From the centre of `from` to the centre of `to`: a ladder's two ends, or a snake's spine. */
  readonly points: readonly Point[];
  /** What is drawn: `points`, or a stub that sets out the right way where the board is too crowded. */
  readonly drawn: readonly Point[];
}

const STEP = 9;
const STUB = 0.62 * CELL;
/** The length of jumps that is drawn in full. More would be a tangle, and slow to paint. */
const ROOM = { perCell: 2.5 * CELL, inAll: 1500 * CELL };
const PATCH = CELL / 5;

interface Pose {
  /** The side that the neck swings to. */
  readonly swing: number;
  /** How far the middle bows out. */
  readonly bow: number;
  readonly extraBends: number;
}

const POSES: readonly Pose[] = [0, 0.5, -0.5, 1, -1].flatMap((bow) =>
  [1, -1].flatMap((swing) => [0, 1].map((extraBends) => ({ swing, bow, extraBends }))),
);

/** The same for the same board. Each snake takes the pose that best avoids numbers and other jumps. */
export function jumpPaths(layout: Layout): JumpPath[] {
  const ends = layout.jumps.map(({ from, to }) => [cellCentre(layout, from), cellCentre(layout, to)]);
  const lengths = ends.map(([start, end]) => distance(start, end));
  const tooLong = shortestWithoutRoom(layout, lengths);

  const ground = new Ground(layout);
  // Ends and symbols matter most, then the corner where a signpost stands, then whatever is crossed.
  ground.occupy([...ends.flat(), ...layout.specials.map(({ cell }) => cellCentre(layout, cell))], 12);
  ground.occupy(
    layout.jumps.map(({ from }) => inCell(layout, from, 82, 14)),
    3,
  );
  for (const [index, [foot, top]] of ends.entries()) {
    if (layout.jumps[index].kind === 'snake' || lengths[index] >= tooLong) continue;
    const rungs = Array.from({ length: lengths[index] / PATCH }, (_, n) => offset(foot, top, n * PATCH, 0));
    ground.occupy(rungs, 1);
  }

  return layout.jumps.map((jump, index) => {
    const [start, end] = ends[index];
    if (lengths[index] >= tooLong) {
      const stub = [start, offset(start, end, STUB, 0)];
      const drawn = jump.kind === 'ladder' ? stub : spine(stub[0], stub[1], POSES[0]);
      return { ...jump, points: ends[index], drawn };
    }
    const points = jump.kind === 'ladder' ? ends[index] : settleSnake(ground, start, end);
    return { ...jump, points, drawn: points };
  });
}

/** Room goes to the shortest jumps first. Infinity when there is enough for all. */
function shortestWithoutRoom({ size }: Layout, lengths: readonly number[]): number {
  let room = Math.min(size * ROOM.perCell, ROOM.inAll);
  return lengths.toSorted((a, b) => a - b).find((length) => (room -= length) < 0) ?? Infinity;
}

function settleSnake(ground: Ground, head: Point, tail: Point): Point[] {
  const { points } = POSES.map((pose) => {
    const points = spine(head, tail, pose);
    return { points, cost: ground.cost(points) + (Math.abs(pose.bow) * points.length) / 8 };
  }).reduce((best, tried) => (tried.cost < best.cost ? tried : best));
  ground.occupy(points, 1);
  return points;
}

function spine(head: Point, tail: Point, { swing, bow, extraBends }: Pose): Point[] {
  const length = distance(head, tail);
  const fewest = Math.max(2, Math.round(length / Math.min(115 + length / 20, 200)));
  const bends = fewest + (length > 2 * CELL ? extraBends : 0);
  const sway = Math.min(0.24 * (length / bends), 32);
  const bulge = bow * Math.min(0.16 * length, 70);
  const steps = Math.round(length / STEP);
  return Array.from({ length: steps + 1 }, (_, index) => {
    const t = index / steps;
    const across = swing * sway * Math.sin(Math.PI * bends * t) + bulge * Math.sin(Math.PI * t);
    return offset(head, tail, length * t, across);
  });
}

/** How unwelcome a snake is on each small patch of the board. */
class Ground {
  private readonly taken: Uint8Array;
  private readonly width: number;

  constructor(private readonly layout: Layout) {
    this.width = (layout.columns * CELL) / PATCH;
    this.taken = new Uint8Array((this.width * layout.rows * CELL) / PATCH);
  }

  occupy(points: readonly Point[], weight: number): void {
    for (const { x, y } of points)
      for (const dx of [-PATCH, 0, PATCH])
        for (const dy of [-PATCH, 0, PATCH]) {
          const patch = this.patchAt(x + dx, y + dy);
          if (patch !== null) this.taken[patch] = Math.max(this.taken[patch], weight);
        }
  }

  cost(points: readonly Point[]): number {
    let cost = 0;
    for (const [index, { x, y }] of points.entries()) {
      const patch = this.patchAt(x, y);
      if (patch === null || this.patchAt(x - 15, y) === null || this.patchAt(x + 15, y + 15) === null) {
        cost += 1000;
        continue;
      }
      const nearOwnEnd = Math.min(index, points.length - index) * STEP < CELL / 2;
      const underNumber = (x + 8) % CELL < 58 && (y + 8) % CELL < 48;
      cost += (nearOwnEnd ? 0 : this.taken[patch]) + (underNumber ? 2 : 0);
    }
    return cost;
  }

  private patchAt(x: number, y: number): number | null {
    if (cellIn(this.layout, Math.floor(y / CELL), Math.floor(x / CELL)) === null) return null;
    return Math.floor(y / PATCH) * this.width + Math.floor(x / PATCH);
  }
}
