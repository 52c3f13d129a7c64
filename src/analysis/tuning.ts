import { kindOf, type JumpInput, type JumpKind, type Setup } from '../engine/index.js';
import type { Budget } from './budget.js';
import { turnChain } from './chain.js';
import { ANALYSIS_LIMITS } from './limits.js';
import { momentsOf } from './moments.js';
import { freeCells, placeJump, usualRows, type Site } from './placement.js';
import { throwTable } from './throw-table.js';

/** A mean may differ from its target by this share of the target. */
export const TARGET_TOLERANCE = 0.02;

const MOST_CHANGES = 1500;
/** The search ends when so many changes in a row brought it no nearer. */
const PATIENCE = 300;
/** A change must close this share of the gap, or the board would fill with jumps that hardly matter. */
const LEAST_GAIN = 0.03;

export interface Tuned {
  readonly jumps: readonly JumpInput[];
  /** Infinite for a board that cannot always be finished. */
  readonly mean: number;
  readonly visits: ArrayLike<number>;
}

export interface Tuning {
  readonly site: Site;
  readonly setup: Setup;
  readonly target: number;
  /** So many jumps at the head of the list were placed by hand, and stay. */
  readonly fixed: number;
}

export function isOnTarget(mean: number, target: number): boolean {
  return Math.abs(mean - target) <= target * TARGET_TOLERANCE;
}

/** Changes one jump at a time and keeps what brings the exact mean nearer. Gives the nearest it found. */
export function tune(tuning: Tuning, first: readonly JumpInput[]): Tuned {
  const { site, setup, target } = tuning;
  const { budget } = site;
  const miss = ({ mean }: Tuned): number => Math.max(mean / target, target / mean) - 1;

  const spentBefore = budget.spent;
  let best = measure(setup, first, budget);
  const stepsForChange = budget.spent - spentBefore;
  // A large board affords few changes, and cannot spend many on being timid.
  const boldAfter = Math.min(40, ANALYSIS_LIMITS.steps / stepsForChange / 40);

  let failures = 0;
  for (let change = 0; change < MOST_CHANGES && failures < PATIENCE; change++) {
    if (isOnTarget(best.mean, target) || !budget.allows(3 * stepsForChange)) break;
    // Far from the target, or stuck, jumps may grow longer and more numerous than looks best.
    const boldness = Math.min(Math.max(failures / boldAfter, (miss(best) - 0.5) / 2), 1);
    const jumps = vary(tuning, best, first.length, boldness);
    const tried = jumps && measure(setup, jumps, budget);
    if (tried && miss(tried) < miss(best) * (1 - LEAST_GAIN)) {
      failures = Math.floor(failures / 2);
      best = tried;
    } else failures++;
  }
  return best;
}

function measure(setup: Setup, jumps: readonly JumpInput[], budget: Budget): Tuned {
  const { rules } = setup;
  const track = jumps.map(({ from, to, skipTurns }) => ({ from, to, skipTurns: skipTurns ?? null }));
  const table = throwTable({ ...setup, board: { ...setup.board, jumps: track } }, budget);
  const chain = turnChain(rules, table, [rules.startCell], budget);
  const { mean = Infinity, visits = [] } = momentsOf(chain, rules.startCell, budget) ?? {};
  return { jumps, mean, visits };
}

/** Moves a jump, turns one into the kind that is needed, adds one or takes one away. */
function vary(
  { site, target, fixed }: Tuning,
  { jumps, mean, visits }: Tuned,
  usualCount: number,
  boldness: number,
): JumpInput[] | null {
  const { random, top, columns } = site;
  const needed: JumpKind = mean < target ? 'snake' : 'ladder';
  const leeway = Math.ceil(1 + boldness * (top / 5));

  const adding = jumps.length === fixed || (jumps.length < usualCount + leeway && random(4) === 0);
  const index = adding ? -1 : fixed + random(jumps.length - fixed);
  const rest = jumps.filter((_, other) => other !== index);

  // Any but the barest board keeps both snakes and ladders.
  const old = adding ? needed : kindOf(jumps[index]);
  const isLastOfKind = rest.length > 1 && !rest.some((jump) => kindOf(jump) === old);
  if (!adding && !isLastOfKind && jumps.length > usualCount - leeway && random(8) === 0) return rest;
  const kind = isLastOfKind || random(2) === 0 ? old : needed;
  const stretch = kind === needed ? random(1 + Math.floor((boldness * top) / columns)) : 0;

  // A bold jump starts on a busy cell, where placement, left to itself, would take a quiet corner.
  const free = freeCells(site, rest);
  const isBold = kind === needed && random(100) < 100 * boldness && free.length > 0;
  const traffic = (cell: number): number => visits[cell] ?? 0;
  const drawn = Array.from({ length: isBold ? 1 + random(8) : 0 }, () => free[random(free.length)]);
  const isShortcut = isBold && kind === 'ladder' && site.edges !== 'strict' && random(10) === 0;
  const jump = placeJump(site, rest, {
    kind,
    rows: usualRows(site, kind) + stretch,
    starts: isBold ? drawn.sort((a, b) => traffic(b) - traffic(a)).slice(0, 1) : free,
    mayEndOn: (cell) => !isShortcut || cell === top,
  });
  return jump && [...rest, jump];
}
