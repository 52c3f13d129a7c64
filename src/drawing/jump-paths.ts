import type { Jump } from '../engine/board.js';
import { CELL, cellCentre, distance, offset, type Point } from './geometry.js';
import { cellIn, type Layout } from './layout.js';

export interface JumpPath extends Jump {
  /** From the centre of `from` to the centre of `to`: a ladder's two ends, or a snake's spine. */
  readonly points: readonly Point[];
}

const FINEST_STEP = 9;
/** About the most points in all spines together. It bounds the work on the most crowded board. */
const POINT_BUDGET = 9000;
const SHORTEST_BEND = 105;
const PATCH = CELL / 4;

/** Each shape that a snake may take: the side it first swings to, and how far its middle bows out. */
const POSES = [0, 0.5, -0.5, 1, -1].flatMap((bow) => [1, -1].map((swing) => ({ bow, swing })));

/** The same for the same board. Each snake takes the pose that best avoids numbers and other jumps. */
export function jumpPaths(layout: Layout): JumpPath[] {
  const step = detailStep(layout);
  const ground = new Ground(layout);
  const straight = layout.jumps.map((jump) => ({
    ...jump,
    points: [cellCentre(layout, jump.from), cellCentre(layout, jump.to)],
  }));

  for (const { kind, points } of straight) {
    const [from, to] = points;
    ground.occupy(points, 6);
    if (kind === 'snake') continue;
    const steps = Math.ceil(distance(from, to) / step);
    ground.occupy(
      Array.from({ length: steps }, (_, index) => offset(from, to, index * step, 0)),
      1,
    );
  }
  for (const { cell } of layout.specials) ground.occupy([cellCentre(layout, cell)], 6);

  return straight.map((jump) => {
    if (jump.kind === 'ladder') return jump;
    const [head, tail] = jump.points;
    const { points } = POSES.map(({ bow, swing }) => {
      const points = spine(head, tail, step, bow, swing);
      return { points, cost: ground.cost(points) + (Math.abs(bow) * points.length) / 8 };
    }).reduce((best, pose) => (pose.cost < best.cost ? pose : best));
    ground.occupy(points, 2);
    return { ...jump, points };
  });
}

export function totalJumpLength(layout: Layout): number {
  return layout.jumps.reduce(
    (sum, { from, to }) => sum + distance(cellCentre(layout, from), cellCentre(layout, to)),
    0,
  );
}

/** The gap between the points of a spine. Rungs and markings are spaced by it too. */
export function detailStep(layout: Layout): number {
  return Math.max(FINEST_STEP, totalJumpLength(layout) / POINT_BUDGET);
}

function spine(head: Point, tail: Point, step: number, bow: number, swing: number): Point[] {
  const length = distance(head, tail);
  const bends = Math.max(2, Math.round(length / Math.max(SHORTEST_BEND + length / 16, 5 * step)));
  const sway = Math.min(0.24 * (length / bends), 32);
  const bulge = bow * Math.min(0.16 * length, 70);
  const steps = Math.max(12, Math.round(length / step));
  return Array.from({ length: steps + 1 }, (_, index) => {
    const t = index / steps;
    const across = swing * sway * Math.sin(Math.PI * bends * t) + bulge * Math.sin(Math.PI * t);
    return offset(head, tail, length * t, across);
  });
}

/** How unwelcome a snake is on each small patch of the board. */
class Ground {
  private readonly taken: Uint16Array;
  private readonly width: number;

  constructor(private readonly layout: Layout) {
    this.width = (layout.columns * CELL) / PATCH;
    this.taken = new Uint16Array((this.width * layout.rows * CELL) / PATCH);
  }

  occupy(points: readonly Point[], weight: number): void {
    for (const { x, y } of points)
      for (const dx of [-PATCH, 0, PATCH])
        for (const dy of [-PATCH, 0, PATCH]) {
          const patch = this.patchAt(x + dx, y + dy);
          if (patch !== null) this.taken[patch] += weight;
        }
  }

  cost(points: readonly Point[]): number {
    let cost = 0;
    for (const { x, y } of points) {
      const patch = this.patchAt(x, y);
      const overEdge = [-15, 15].some((reach) => this.patchAt(x + reach, y + reach) === null);
      if (patch === null || overEdge) cost += 1000;
      else cost += Math.min(this.taken[patch], 12) / 3 + (x % CELL < 50 && y % CELL < 38 ? 2 : 0);
    }
    return cost;
  }

  private patchAt(x: number, y: number): number | null {
    if (cellIn(this.layout, Math.floor(y / CELL), Math.floor(x / CELL)) === null) return null;
    return Math.floor(y / PATCH) * this.width + Math.floor(x / PATCH);
  }
}
