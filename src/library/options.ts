import * as v from 'valibot';
import { END_REASONS, type BoardInput, type Dice, type GameState, type Rules } from '../engine/index.js';
import type { Roller } from './dice.js';
import type { MoveRules } from './move-rules.js';

/** A name, or a name with the cell to start on. */
export type PlayerInput = string | { readonly name: string; readonly cell?: number };

export interface GameOptions {
  /** A definition, or the id of a built-in board. The default is `standard`. */
  readonly board?: BoardInput | string;
  /** In the order of play. */
  readonly players?: readonly PlayerInput[];
  readonly rules?: Partial<Rules>;
  /** The default is the board's own dice, which are fair unless it says otherwise. */
  readonly dice?: Partial<Dice> | Roller;
  readonly moveRules?: MoveRules;
}

/** A game as JSON. Code cannot be saved, so `moveRules` has only the names of the methods that it was played with. */
export interface SavedGame {
  readonly board: BoardInput;
  readonly rules: Rules;
  readonly dice: Dice;
  readonly players: readonly string[];
  readonly moveRules: readonly string[];
  readonly state: GameState;
}

const METHODS = ['nextPosition', 'grantsExtraTurn'] as const;

/** Plain JavaScript has no types to catch a mistyped name, which would otherwise be ignored in silence. */
export function requireKnownKeys(given: unknown, known: readonly string[], whose: string): void {
  if (typeof given !== 'object' || given === null) throw new TypeError(`${whose} takes an object.`);
  const unknown = Object.keys(given).filter((key) => !known.includes(key));
  if (unknown.length === 0) return;
  const hint = unknown.includes('state') ? ' To go on with a saved game, use Game.from.' : '';
  throw new TypeError(`${whose} has no option ${unknown.join(' or ')}. It takes ${known.join(', ')}.${hint}`);
}

/** The names of the methods of `MoveRules` that an object has. */
export function methodsOf(rules: object | undefined): string[] {
  return METHODS.filter((name) => (rules as MoveRules | undefined)?.[name] !== undefined);
}

export function checkMoveRules({ rules, moveRules }: GameOptions): void {
  const [misplaced] = methodsOf(rules);
  if (misplaced) throw new TypeError(`rules holds settings only. Put ${misplaced} in moveRules.`);
  if (moveRules === undefined) return;
  // An instance of a class may have fields of its own.
  const isInstance = methodsOf(moveRules).some((name) => !Object.hasOwn(moveRules, name));
  if (!isInstance) requireKnownKeys(moveRules, METHODS, 'moveRules');
  for (const name of METHODS)
    if (!['function', 'undefined'].includes(typeof moveRules[name]))
      throw new TypeError(`moveRules.${name} must be a function.`);
}

export function playerOf(
  player: PlayerInput,
  { startCell, winningCell }: Rules,
): { name: string; cell: number } {
  const given = typeof player === 'string' ? { name: player } : player;
  if (!v.is(v.object({ name: v.string() }), given))
    throw new TypeError("A player is a name, or an object such as { name: 'Ada', cell: 14 }.");
  requireKnownKeys(given, ['name', 'cell'], 'A player');
  const { name, cell = startCell } = given;
  if (!Number.isInteger(cell) || cell < startCell || cell >= winningCell)
    throw new RangeError(
      `${name} cannot start on ${cell}: give a cell from ${startCell} to ${winningCell - 1}.`,
    );
  return { name, cell };
}

const count = (most = Infinity): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(most));

/** A copy of a saved state, which must fit the game's rules and its number of seats. */
export function stateOf(saved: unknown, { winningCell, turnsPerRound }: Rules, seats: number): GameState {
  const inRounds = turnsPerRound ? count() : v.exactOptional(count());
  const piece = v.object({
    cell: count(winningCell),
    status: v.picklist(['playing', 'finished', 'left']),
    place: v.nullable(count(seats)),
    skipTurns: count(),
    misses: count(),
    turns: inRounds,
    lastTurn: inRounds,
    placedAt: v.exactOptional(count()),
  });
  const state = v.object({
    pieces: v.pipe(v.array(piece), v.length(seats)),
    currentSeat: v.nullable(count(Math.max(0, seats - 1))),
    nextTurn: count(),
    throws: count(),
    endReason: v.nullable(v.picklist(END_REASONS)),
  });
  const { success, output, issues } = v.safeParse(v.object({ state }), { state: saved });
  if (success) return output.state;
  throw new TypeError(`The saved game is damaged at ${v.getDotPath(issues[0])}. ${issues[0].message}.`);
}
