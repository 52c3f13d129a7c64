import {
  cardOf,
  DEFAULT_DICE,
  defaultColumns,
  defaultRules,
  kindOf,
  overrideSettings,
  specialOf,
  throwOutcomes,
  validateBoard,
  type Board,
  type BoardInput,
  type Checked,
  type Fault,
  type JumpInput,
  type JumpKind,
  type Setup,
} from '../engine/index.js';
import { explained, type Explained } from '../words/index.js';
import { withinBudget, type Budget, type TooComplex } from './budget.js';
import type { Site } from './placement.js';
import { seededRandom } from './random.js';
import { roomFor, scatter, stickingCells } from './scatter.js';
import { isOnTarget, TARGET_TOLERANCE, tune } from './tuning.js';

export const DIFFICULTIES = ['easy', 'medium', 'hard'] as const;
export type Difficulty = (typeof DIFFICULTIES)[number];

/** Numbers are within `LIMITS`. At most one of `difficulty`, the two counts and `targetMeanTurns` is given. */
export interface BoardRecipe extends BoardInput {
  readonly seed: string;
  readonly difficulty?: Difficulty;
  /** Counts include the given `jumps`. When only one is given, none of the other kind is added. */
  readonly snakes?: number;
  readonly ladders?: number;
  readonly targetMeanTurns?: number;
}

/** The recipe's own jumps, rules or dice are invalid, and no added jump could mend them. */
export interface InvalidRecipe {
  readonly refused: 'invalid-board';
  readonly faults: Fault[];
}

export interface CannotGenerate extends Explained {
  readonly refused: 'cannot-generate';
  /** A JSON pointer into the recipe. */
  readonly pointer: string;
}

export type Generated = Board | InvalidRecipe | CannotGenerate | TooComplex;

const SNAKES_IN_TEN: Record<Difficulty, number> = { easy: 3, medium: 5, hard: 7 };
const CELLS_FOR_JUMP = 10;
/** Layouts are tried until one will do, or either of these is used up. */
const ATTEMPTS = 30;
const STEPS_FOR_ATTEMPTS = 300_000_000;

/** A recipe whose given parts are sound. */
interface Job {
  readonly recipe: BoardRecipe;
  readonly given: readonly JumpInput[];
  readonly setup: Setup;
  readonly site: Site;
}

/** A valid, winnable board, always the same for the same recipe; or the reason why there is none. */
export function generateBoard(recipe: BoardRecipe): Generated {
  const { size = 100, edges = 'no-start', jumps: given = [], targetMeanTurns: target } = recipe;
  const modes = [recipe.difficulty, recipe.snakes ?? recipe.ladders, target];
  if (modes.filter((mode) => mode !== undefined).length > 1)
    return cannot('', explained('recipe-has-two-aims'));

  // The given part need not be winnable by itself: the jumps to come may mend that.
  const bare = validateBoard(recipe);
  const faults = bare.ok
    ? []
    : bare.faults.filter(({ code }) => code !== 'unwinnable' && code !== 'dead-end');
  if (faults.length > 0) return { refused: 'invalid-board', faults };

  const { rules, dice } = overrideSettings({ rules: defaultRules(size), dice: DEFAULT_DICE }, recipe);
  const { chains = 'reject', specials = [], deck = [] } = recipe;
  const track = { size, chains, jumps: [], specials: specials.map(specialOf), deck: deck.map(cardOf) };
  const setup: Setup = { board: track, rules, dice };
  const goal = rules.winningCell;
  const [columns, top] = [recipe.columns ?? defaultColumns(size), target === undefined ? size : goal];

  return withinBudget((budget) => {
    const highestRoll = Math.max(...throwOutcomes(dice, rules).map(({ roll }) => roll));
    const site: Site = {
      size,
      columns,
      edges,
      goal,
      highestRoll,
      specialCells: specials.map(({ cell }) => cell),
      top,
      random: seededRandom(recipe.seed),
      budget,
    };
    const job = { recipe, given, setup, site };
    budget.spend(stepsToValidate(setup));
    if (target !== undefined) return byTarget(job, target);
    const byCount = recipe.snakes !== undefined || recipe.ladders !== undefined;
    const kinds = byCount ? countedKinds(job) : drawnKinds(job, recipe.difficulty ?? 'medium');
    return 'refused' in kinds ? kinds : winnableWith(job, kinds);
  });
}

function drawnKinds({ given, site }: Job, difficulty: Difficulty): JumpKind[] {
  const length = Math.max(0, Math.floor(site.top / CELLS_FOR_JUMP) - given.length);
  return Array.from({ length }, () => (site.random(10) < SNAKES_IN_TEN[difficulty] ? 'snake' : 'ladder'));
}

function countedKinds({ recipe, given }: Job): JumpKind[] | CannotGenerate {
  const kinds: JumpKind[] = [];
  for (const kind of ['snake', 'ladder'] as const) {
    const placed = given.filter((jump) => kindOf(jump) === kind).length;
    const wanted = recipe[`${kind}s`] ?? placed;
    if (wanted < placed) return cannot(`/${kind}s`, explained('count-below-given', { kind, wanted, placed }));
    kinds.push(...new Array<JumpKind>(wanted - placed).fill(kind));
  }
  return kinds;
}

function winnableWith(job: Job, kinds: readonly JumpKind[]): Board | CannotGenerate {
  const { given, setup, site } = job;
  const room = roomFor(site, given, kinds).length;
  if (kinds.length > room) {
    const counts = { size: site.size, room: room + given.length, wanted: kinds.length + given.length };
    return cannot('', explained('no-room-for-jumps', counts));
  }

  const sticking = stickingCells(setup);
  let cause = explained('jumps-did-not-fit');
  for (const mayTry = attempts(site.budget); mayTry();) {
    const jumps = scatter(site, given, kinds, sticking);
    const board = jumps && boardWith(job, jumps, site.budget);
    if (board?.ok) return board.value;
    if (board) cause = explained('no-layout-finishes', { fault: board.faults[0] });
  }
  return cannot('', cause);
}

function byTarget(job: Job, target: number): Board | CannotGenerate {
  const { given, setup, site } = job;
  let nearest = Infinity;
  for (const mayTry = attempts(site.budget); mayTry();) {
    // A short game on a large board needs long ladders, and those need space.
    const kinds = drawnKinds(job, 'medium').slice(0, 6 + target / 4);
    for (const needed = stickingCells(setup).length; kinds.length < needed;) kinds.push('snake');
    const first = winnableWith(job, kinds.slice(0, roomFor(site, given, kinds).length));
    if ('refused' in first) return first;

    // The final validation is charged to the budget first, so that the search leaves enough for it.
    site.budget.spend(stepsToValidate(setup));
    const added = first.jumps.filter(({ from }) => !given.some((jump) => jump.from === from));
    const { jumps, mean } = tune({ site, setup, target, fixed: given.length }, [...given, ...added]);
    const board = isOnTarget(mean, target) && validateBoard({ ...job.recipe, jumps });
    if (board && board.ok) return board.value;
    if (Math.abs(mean - target) < Math.abs(nearest - target)) nearest = mean;
  }

  const aim = { size: site.size, tolerance: TARGET_TOLERANCE, target };
  if (!Number.isFinite(nearest)) return cannot('/targetMeanTurns', explained('target-not-reached', aim));
  const missed = { ...aim, nearest: Number(nearest.toPrecision(4)) };
  return cannot(
    '/targetMeanTurns',
    explained(nearest > target ? 'target-too-low' : 'target-too-high', missed),
  );
}

function attempts(budget: Budget): () => boolean {
  const lastStep = budget.spent + STEPS_FOR_ATTEMPTS;
  let made = 0;
  return () => made++ < ATTEMPTS && budget.spent < lastStep;
}

function boardWith({ recipe, setup }: Job, jumps: readonly JumpInput[], budget: Budget): Checked<Board> {
  budget.spend(stepsToValidate(setup));
  return validateBoard({ ...recipe, jumps });
}

/** The engine searches every cell with every roll, then every cell and card at every throw of a turn. */
function stepsToValidate({ board, rules, dice }: Setup): number {
  const outcomes = throwOutcomes(dice, rules);
  const throwsInTurn = outcomes.some(({ bonus }) => bonus) ? rules.bonusLimit : 1;
  const landings = board.specials.filter(({ card }) => card).length * board.deck.length;
  return (
    rules.winningCell * (10_000 + 300 * outcomes.length + 2000 * throwsInTurn) +
    landings * (2000 + 300 * throwsInTurn)
  );
}

function cannot(pointer: string, cause: Explained): CannotGenerate {
  return { refused: 'cannot-generate', pointer, ...cause };
}
