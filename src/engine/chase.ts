import type { Setup, Track } from './board.js';
import { throwOutcomes } from './dice.js';
import { arrivalsOf, canStillWin, catchersOf, lastTurnToBeat, turnsHad } from './rounds.js';
import { isPlaying, type GameState, type Piece } from './state.js';
import { only, throwsOf, type Cells } from './throw-table.js';
import type { Turn } from './turn.js';

/*
 * Who could really beat an arrival. Places are settled by counts of turns alone (`catchersOf`), so nothing here
 * changes a game: it only decides what people are told.
 */

const MOST_TABLES_OF_BOARD = 100;
const tables = new WeakMap<Track, Map<string, Cells[]>>();

/** Those catchers of a seat at the goal that some throws and cards would bring there in time. */
export function chasersOf(setup: Setup, pieces: readonly Piece[], seat: number): number[] {
  const arrival = { seat, turns: turnsHad(pieces[seat]) };
  return catchersOf(pieces, arrival).filter((other) => {
    const turnsLeft = lastTurnToBeat(arrival, other) - turnsHad(pieces[other]);
    const { cell, skipTurns } = pieces[other];
    return turnsLeft > skipTurns && (tableOf(setup)[turnsLeft - skipTurns] & only(cell)) !== 0n;
  });
}

/** Undefined unless the turn was an arrival. `state` is the one just after it. */
export function chasersAfter(
  setup: Setup,
  { pieces }: GameState,
  { seat, moves }: Turn,
): number[] | undefined {
  const hasArrived = seat !== null && moves.at(-1)?.effects.at(-1)?.type === 'goal';
  return hasArrived ? chasersOf(setup, pieces, seat) : undefined;
}

/** `canStillWin`, less a seat that is too far from the goal to beat the best arrival. */
export function isInContention(setup: Setup, state: GameState, seat: number): boolean {
  if (!canStillWin(setup.rules, state, seat)) return false;
  const leader = isPlaying(state.pieces[seat]) ? arrivalsOf(state.pieces).at(0) : undefined;
  return !leader || chasersOf(setup, state.pieces, leader.seat).includes(seat);
}

function tableOf(setup: Setup): Cells[] {
  const key = JSON.stringify([setup.rules, { ...setup.dice, script: null }]);
  const known = tables.get(setup.board) ?? new Map<string, Cells[]>();
  const table = known.get(key) ?? cellsInReach(setup);
  if (known.size >= MOST_TABLES_OF_BOARD) known.clear();
  tables.set(setup.board, known.set(key, table));
  return table;
}

/**
 * Entry n has the cells from which n turns can be enough, up to the turns of one round, which is the most that a
 * catcher has. A piece with k turns to skip is the bit k boards above its cell's.
 */
function cellsInReach(setup: Setup): Cells[] {
  const { winningCell: goal, turnsPerRound } = setup.rules;
  const [width, turns] = [goal + 1, turnsPerRound ?? 0];
  const { ending, continuing, last, throwsInTurn } = throwsOf(
    setup,
    throwOutcomes(setup.dice, setup.rules),
    (cell, skipTurns) => (skipTurns < turns ? only(cell + skipTurns * width) : 0n),
  );

  const table = [only(goal)];
  for (let turn = 0; turn < turns; turn++) {
    const byEnding = leadingTo(table[turn], ending);
    // Works back from the last throw that a turn allows to its first.
    let cells = leadingTo(table[turn], last);
    for (let thrown = 1, later = -1n; thrown < throwsInTurn && cells !== later; thrown++)
      [later, cells] = [cells, byEnding | leadingTo(cells, continuing)];
    table.push(cells | only(goal) | (table[turn] << BigInt(width)));
  }
  return table;
}

function leadingTo(targets: Cells, edges: readonly Cells[]): Cells {
  return edges.reduce((cells, to, from) => (to & targets ? cells | only(from) : cells), 0n);
}
