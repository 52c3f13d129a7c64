import fc from 'fast-check';
import {
  cellAt,
  cellBox,
  cellCentre,
  jumpPaths,
  layOut,
  numberBox,
  pieceSpots,
  placePieces,
  viewBox,
} from '../../src/drawing/index.js';
import { anyGrid, crowded, STANDARD } from './boards.js';

const SLACK = 1e-6;
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const square = ({ x, y, radius }) => ({
  x: x - radius,
  y: y - radius,
  width: 2 * radius,
  height: 2 * radius,
});
const holds = (outer, inner) =>
  inner.x >= outer.x - SLACK &&
  inner.y >= outer.y - SLACK &&
  inner.x + inner.width <= outer.x + outer.width + SLACK &&
  inner.y + inner.height <= outer.y + outer.height + SLACK;
const overlap = (a, b) =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

describe('the grid', () => {
  test.each([
    [1, 0, 900],
    [10, 900, 900],
    [11, 900, 800],
    [20, 0, 800],
    [100, 0, 0],
  ])('cell %i of the standard board is at (%i, %i)', (cell, x, y) => {
    expect(cellBox(layOut(STANDARD), cell)).toEqual({ x, y, width: 100, height: 100 });
  });

  test('on any grid each cell touches the next, is in view, and is found under its centre', () => {
    fc.assert(
      fc.property(anyGrid, fc.nat(), (grid, pick) => {
        const layout = layOut(grid);
        const cell = 1 + (pick % (grid.size - 1));
        expect(apart(cellBox(layout, cell), cellBox(layout, cell + 1))).toBe(100);
        for (const each of [0, cell, grid.size]) {
          expect(holds(viewBox(layout), cellBox(layout, each))).toBe(true);
          expect(cellAt(layout, cellCentre(layout, each))).toBe(each);
        }
      }),
      { seed: 1 },
    );
  });

  test('the frame and the gap in a short top row are no cell', () => {
    const layout = layOut({ size: 10, columns: 4 });
    expect(cellAt(layout, { x: -5, y: 150 })).toBeNull();
    expect(cellAt(layout, { x: 350, y: 50 })).toBeNull();
  });
});

describe('pieces', () => {
  test.each([4, 100, 400, 1024])('on %i cells, up to 16 share a cell and cover nothing', (size) => {
    const layout = layOut({ size });
    for (const cell of [0, 1, size - 1, size])
      for (let count = 1; count <= 16; count++) {
        const spots = pieceSpots(layout, cell, count);
        expect(spots).toHaveLength(count);
        spots.forEach((spot, index) => {
          expect(spot.radius).toBeGreaterThan(9);
          expect(holds(cellBox(layout, cell), square(spot))).toBe(true);
          if (cell > 0) expect(overlap(numberBox(layout, cell), square(spot))).toBe(false);
          for (const other of spots.slice(0, index))
            expect(apart(spot, other)).toBeGreaterThan(2 * spot.radius - SLACK);
        });
      }
  });

  test('each seat gets a spot on its own cell, or on the start if there is no such cell', () => {
    const layout = layOut(STANDARD);
    const spots = placePieces(layout, [7, 30, 7, 0, 500]);
    expect(spots.map((spot) => cellAt(layout, spot))).toEqual([7, 30, 7, 0, 0]);
    expect([spots[0], spots[2]]).toEqual(pieceSpots(layout, 7, 2));
    expect([spots[3], spots[4]]).toEqual(pieceSpots(layout, 0, 2));
  });
});

describe('jumps', () => {
  test.each([
    ['standard', STANDARD],
    ['crowded', crowded(100)],
    ['one column', { size: 12, columns: 1, jumps: [{ from: 11, to: 2 }] }],
    ['one row', { size: 12, columns: 12, jumps: [{ from: 11, to: 2 }] }],
  ])('every path of a %s board joins its cells and stays on the grid', (_, board) => {
    const layout = layOut(board);
    const paths = jumpPaths(layout);
    expect(paths).toHaveLength(layout.jumps.length);
    for (const { from, to, points } of paths) {
      expect(apart(points[0], cellCentre(layout, from))).toBeCloseTo(0);
      expect(apart(points.at(-1), cellCentre(layout, to))).toBeCloseTo(0);
      expect(points.filter((point) => !cellAt(layout, point))).toEqual([]);
    }
  });

  test('only a crowded board has stubs, and only for its longest jumps', () => {
    const isStub = ({ drawn, points }) => drawn !== points;
    const length = ({ points }) => apart(points[0], points.at(-1));
    expect(jumpPaths(layOut(STANDARD)).filter(isStub)).toEqual([]);

    const paths = jumpPaths(layOut(crowded(400)));
    const [stubs, whole] = [paths.filter(isStub), paths.filter((path) => !isStub(path))];
    expect(Math.min(stubs.length, whole.length)).toBeGreaterThan(50);
    expect(Math.min(...stubs.map(length))).toBeGreaterThan(Math.max(...whole.map(length)));
  });

  test('under a lowered goal they are shown as they play', () => {
    const { jumps } = layOut({ ...STANDARD, rules: { winningCell: 30 } });
    expect(jumps.map(({ from, to }) => `${from}-${to}`).join(' ')).toBe(
      '2-30 7-14 8-30 15-26 16-6 21-30 28-30',
    );
  });

  test('those that are off the board or go nowhere are left out', () => {
    const jumps = [
      [5, 5],
      [0, 9],
      [9, 101],
      [100, 3],
      [NaN, 4],
      [20, 3],
    ].map(([from, to]) => ({ from, to }));
    expect(layOut({ jumps }).jumps).toEqual([{ from: 20, to: 3, kind: 'snake', skipTurns: null }]);
  });
});
