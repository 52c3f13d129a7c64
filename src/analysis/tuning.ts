import { kindOf, type JumpInput, type JumpKind, type Setup } from '../engine/index.js';
import type { Budget } from './budget.js';
import { turnChain } from './chain.js';
import { lineOf, ugliness } from './clutter.js';
import { ANALYSIS_LIMITS } from './limits.js';
import { momentsOf } from './moments.js';
import { freeCells, placeJump, usualRows, type Site, type Wish } from './placement.js';
import { throwTable } from './throw-table.js';

/** A mean may differ from its target by this share of the target. */
export const TARGET_TOLERANCE = 0.02;

const MOST_CHANGES = 1500;
/** How many jumps are tried for one change, to find one that does not clutter the board. */
const DRAFTS = 5;
/** An upper bound on the steps that trying those jumps costs. */
const STEPS_IN_RESERVE = 20_000_000;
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
  /** How many jumps at the head of the list the caller gave. They are never changed. */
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
  // On a large board the budget allows few changes, so the search turns to bolder ones sooner.
  const boldAfter = Math.min(40, ANALYSIS_LIMITS.steps / stepsForChange / 40);

  let failures = 0;
  for (let change = 0; change < MOST_CHANGES && failures < PATIENCE; change++) {
    if (isOnTarget(best.mean, target) || !budget.allows(3 * stepsForChange + STEPS_IN_RESERVE)) break;
    const usedUp = Math.max(change / MOST_CHANGES, budget.spent / ANALYSIS_LIMITS.steps);
    const strain = failures / boldAfter + 20 * usedUp * usedUp;
    const boldness = Math.min(Math.max(strain, (miss(best) - 0.3) / 2), 1);
    const jumps = vary(tuning, best, { usualCount: first.length, boldness, strain });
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

/** How far a change may stray from what looks best. */
interface Licence {
  readonly usualCount: number;
  /** From 0 to 1, rising with the distance to the target: jumps grow longer and seek busy cells. */
  readonly boldness: number;
  /** From 0 up, rising while nothing helps and as work runs out: jumps may crowd, and one kind crowd out the other. */
  readonly strain: number;
}

/** Moves a jump, turns one into the kind that is needed, adds one or takes one away. */
function vary(tuning: Tuning, board: Tuned, licence: Licence): JumpInput[] | null {
  const { site, target, fixed } = tuning;
  const { usualCount, boldness, strain } = licence;
  const { jumps } = board;
  const { random } = site;
  const needed: JumpKind = board.mean < target ? 'snake' : 'ladder';
  const leeway = 1 + Math.floor((strain * site.top) / 30);

  const adding = jumps.length === fixed || (jumps.length < usualCount + leeway && random(4) === 0);
  const index = adding ? -1 : fixed + random(jumps.length - fixed);
  const rest = jumps.filter((_, other) => other !== index);
  const old = adding ? needed : kindOf(jumps[index]);

  const isScarce = rest.filter((jump) => kindOf(jump) === old).length < usualCount / 4 - strain / 2;
  if (!adding && !isScarce && random(6) === 0) return rest;
  const kind = isScarce || random(2) === 0 ? old : needed;

  const others = rest.map((jump) => lineOf(jump, site.columns));
  for (let draft = 0; draft < DRAFTS; draft++) {
    const jump = placeJump(site, rest, wishFor(site, rest, board, kind, kind === needed ? boldness : 0));
    if (jump && ugliness(lineOf(jump, site.columns), others) <= 3 + 4 * strain * strain)
      return [...rest, jump];
  }
  return null;
}

function wishFor(site: Site, jumps: JumpInput[], { visits }: Tuned, kind: JumpKind, boldness: number): Wish {
  const { random, top, columns } = site;
  const rows = usualRows(site, kind) + random(1 + Math.floor((boldness * top) / columns));
  const free = freeCells(site, jumps);
  if (random(100) >= 100 * boldness || free.length === 0) return { kind, rows, starts: free };

  // Placement prefers uncluttered cells, which pieces seldom reach, so a jump there would hardly change the mean.
  const drawn = Array.from({ length: 1 + random(8) }, () => free[random(free.length)]);
  const [busiest] = drawn.sort((a, b) => (visits[b] ?? 0) - (visits[a] ?? 0));
  const toGoal = kind === 'ladder' && site.edges !== 'strict' && random(10) === 0;
  return { kind, rows, starts: [busiest], mayEndOn: (cell) => !toGoal || cell === top };
}
