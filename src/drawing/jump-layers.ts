import { cellCentre, distance, inCell, isRoomy } from './geometry.js';
import type { JumpPath } from './jump-paths.js';
import { drawLadder } from './ladder.js';
import { isLabelled } from './labels.js';
import type { Layout } from './layout.js';
import { element, placed } from './markup.js';
import { drawSnake } from './snake.js';
import { poisonSymbol, signpostSymbol } from './symbols.js';
import type { Theme } from './theme.js';

/** Ladders, then snakes from the longest to the shortest, so that none is buried. */
export function jumpLayer(layout: Layout, paths: readonly JumpPath[], theme: Theme): string {
  const lengthOf = ({ drawn }: JumpPath): number => distance(drawn[0], drawn[drawn.length - 1]);
  const lengthPerCell = paths.reduce((sum, path) => sum + lengthOf(path), 0) / layout.size;
  const bulk = Math.min(Math.max(Math.sqrt(90 / lengthPerCell), 0.6), isRoomy(layout) ? 1 : 1.2);

  const ladders = paths
    .filter(({ kind }) => kind === 'ladder')
    .map(({ from, drawn }) => element('g', { 'data-ladder': from }, drawLadder(drawn, theme, bulk)));
  const snakes = paths
    .filter(({ kind }) => kind === 'snake')
    .reverse()
    .map((path, index) => ({ path, breed: path.skipTurns === null ? index : ('poisonous' as const) }))
    .sort((a, b) => lengthOf(b.path) - lengthOf(a.path))
    .map(({ path, breed }) =>
      element('g', { 'data-snake': path.from }, drawSnake(path.drawn, breed, theme, bulk)),
    );
  return [...ladders, ...snakes].join('');
}

/** Where each jump leads and what it costs, on the cell that it starts on. */
export function signLayer(layout: Layout, paths: readonly JumpPath[]): string {
  return paths.map((path) => signpost(layout, path) + poisonSign(layout, path)).join('');
}

/** Small cells have no room beside the number, so there only a stub has one, at the bottom. */
function signpost(layout: Layout, path: JumpPath): string {
  if (isRoomy(layout)) return placed(inCell(layout, path.from, 97, 14), 1, signpostSymbol(path));
  if (path.drawn === path.points) return '';
  return placed(inCell(layout, path.from, 98, 86), 1.5, signpostSymbol(path));
}

function poisonSign(layout: Layout, { from, skipTurns, drawn, points }: JumpPath): string {
  if (skipTurns === null) return '';
  const neckGoesRight = drawn[3].x > cellCentre(layout, from).x;
  const overSignpost = !isRoomy(layout) && drawn !== points;
  if (isLabelled(layout, from)) return placed(inCell(layout, from, 80, 34), 0.7, poisonSymbol(skipTurns));
  const at = inCell(layout, from, neckGoesRight ? 24 : 78, overSignpost ? 58 : 88);
  return placed(at, 0.8, poisonSymbol(skipTurns));
}
