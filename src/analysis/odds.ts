import {
  arrivalsOf,
  isPlaying,
  turnsHad,
  winnerOf,
  type GameState,
  type Rules,
  type Setup,
} from '../engine/index.js';
import { withinBudget, type Budget, type TooComplex } from './budget.js';
import { turnChain, type Chain } from './chain.js';
import { ANALYSIS_LIMITS } from './limits.js';
import { momentsOf, turnsToFollow } from './moments.js';
import { Race } from './race.js';
import { NEGLIGIBLE } from './tally.js';
import { throwTable } from './throw-table.js';

export interface WinChances {
  /** For each state, each seat's chance of first place; null where it cannot be given truly. */
  readonly byState: (number[] | null)[];
  /** The reason for every null. */
  readonly notes: string[];
}

/** A piece that can still win. One on the goal is sure to finish with the turn that follows its wait. */
interface Runner {
  readonly seat: number;
  readonly cell: number;
  /** The turns of the race that pass before it throws. */
  readonly wait: number;
}

/** A race from one state, with its runners in the order in which they will play. */
interface Contest {
  readonly race: Race;
  readonly runners: readonly Runner[];
}

const STEPS_FOR_RUNNER = 15;

/**
 * The chances of winning from states of one game, if nobody resigns or misses a turn from there on.
 * The states share one pass over the chain, so all those of a game cost little more than one.
 */
export function winChances(setup: Setup, states: readonly GameState[]): WinChances | TooComplex {
  if (setup.rules.capture) {
    const note = 'Win chances are null: under capture the pieces affect each other.';
    return { byState: states.map(() => null), notes: [note] };
  }

  return withinBudget((budget) => {
    const contests = states.map((state) => contestFrom(setup.rules, state));
    runContests(setup, contests.filter(isOpen), budget);
    const note = `Win chances are null where the game may last more than ${ANALYSIS_LIMITS.turns.toLocaleString('en')} further turns of each seat.`;
    return {
      byState: contests.map((contest) => (isOpen(contest) ? null : contest.race.wins)),
      notes: contests.some(isOpen) ? [note] : [],
    };
  });
}

function contestFrom(rules: Rules, state: GameState): Contest {
  const race = new Race(state.pieces.length);
  const isOver = state.currentSeat === null;
  const runners = rules.turnsPerRound ? runnersInRounds(state) : runnersInRotation(state);

  const winner = winnerOf(state) ?? (!isOver && runners.length === 1 ? runners[0].seat : null);
  if (winner !== null) race.wins[winner] = 1;
  if (winner !== null || isOver) race.undecided = 0;
  return { race, runners };
}

function runnersInRotation({ pieces, currentSeat }: GameState): Runner[] {
  const playing = pieces.flatMap(({ status, cell, skipTurns }, seat) =>
    status === 'playing' ? [{ seat, cell, wait: skipTurns }] : [],
  );
  const next = playing.findIndex(({ seat }) => seat === currentSeat);
  return [...playing.slice(next), ...playing.slice(0, next)];
}

/**
 * Rounds give the places of strict rotation, so the race is run in rotation from the fewest turns that a
 * seat in play has had. A seat that has had more waits until the others have caught up.
 */
function runnersInRounds({ pieces }: GameState): Runner[] {
  const fewest = Math.min(...pieces.filter(isPlaying).map(turnsHad));
  const leader = arrivalsOf(pieces).at(0);
  return pieces.flatMap((piece, seat) => {
    const ahead = turnsHad(piece) - fewest;
    if (seat === leader?.seat) return [{ seat, cell: piece.cell, wait: ahead - 1 }];
    return isPlaying(piece) ? [{ seat, cell: piece.cell, wait: ahead + piece.skipTurns }] : [];
  });
}

function isOpen({ race }: Contest): boolean {
  return race.undecided >= ANALYSIS_LIMITS.tail;
}

function runContests(setup: Setup, contests: readonly Contest[], budget: Budget): void {
  if (contests.length === 0) return;
  const { rules } = setup;
  const runners = contests.flatMap((contest) => contest.runners);
  const starts = [rules.startCell, ...runners.map(({ cell }) => cell)];
  const chain = turnChain(rules, throwTable(setup, budget), starts, budget);

  const fewest = contests.reduce((least, contest) => Math.min(least, contest.runners.length), Infinity);
  const turns = turnsToFollow(momentsOf(chain, rules.startCell, budget), fewest);
  budget.foresee(turns * (chain.stepsForTurn + runners.length * STEPS_FOR_RUNNER));

  // Entry n has, by cell, the chance that a piece which throws from there is unfinished after all
  // but n of the turns so far. Before its first throw that chance is 1.
  const longestWait = runners.reduce((most, { wait }) => Math.max(most, wait), chain.longestSkip);
  const unfinished = Array.from({ length: longestWait + 2 }, () => new Float64Array(chain.goal + 1).fill(1));
  const afterStop = new Float64Array(chain.stops.length);

  let open = contests;
  for (let turn = 1; turn <= ANALYSIS_LIMITS.turns && open.length > 0; turn++) {
    budget.spend(chain.stepsForTurn + unfinished.length);
    addTurn(chain, unfinished, afterStop);
    for (const { race, runners } of open) {
      budget.spend(runners.length * STEPS_FOR_RUNNER);
      for (const { seat, cell, wait } of runners)
        race.play(seat, unfinished[wait + 1][cell], unfinished[wait][cell]);
    }
    open = open.filter(isOpen);
  }
}

/** Puts one more turn before those so far. The oldest entry of `unfinished` is reused as the newest. */
function addTurn({ goal, stops, rows }: Chain, unfinished: Float64Array[], afterStop: Float64Array): void {
  for (let stop = 0; stop < stops.length; stop++)
    afterStop[stop] = stop === goal ? 0 : unfinished[stops[stop].skipTurns][stops[stop].cell];

  unfinished.unshift(...unfinished.splice(-1));
  const [newest] = unfinished;
  newest[goal] = 0;
  for (const { cell, targets, chances, likely } of rows) {
    let chance = 0;
    for (let index = 0; index < likely; index++) chance += chances[index] * afterStop[targets[index]];
    newest[cell] = chance < NEGLIGIBLE ? 0 : chance;
  }
}
