import {
  applyMove,
  bonusEnding,
  decideTurn,
  DEFAULT_DICE,
  earnsBonus,
  isDoubles,
  land,
  type Action,
  type Chance,
  type Effect,
  type GameState,
  type Landing,
  type Move,
  type Setup,
  type Turn,
} from '../engine/index.js';
import { english } from '../words/index.js';

/* The engine runs no caller's code, since its games must verify. So here it is asked for one throw at a time. */

/** What `nextPosition` is told of the board. */
export interface MoveBoard {
  /** The goal: the board's last cell, unless the rules have a `winningCell`. */
  readonly size: number;
  /** Where a piece that lands on a cell ends up, after its snake, ladder, special cell or card. */
  resolve(cell: number): number;
}

/** Rules as code. Each method that is given replaces the `rules` that say the same. */
export interface MoveRules {
  /** The cell on which a roll leaves the piece. */
  nextPosition?(cell: number, roll: number, board: MoveBoard): number;
  /** Whether the player throws again, within the turn. `sixesInARow` counts this roll too. */
  grantsExtraTurn?(roll: number, sixesInARow: number): boolean;
}

const MOST_THROWS = 10_000;

/** Like `decideTurn`, but a refusal throws. */
export function decideOrThrow(setup: Setup, state: GameState, action: Action, chance: Chance): Turn {
  const turn = decideTurn(setup, state, action, chance);
  if ('refused' in turn) throw new Error(turn.detail);
  return turn;
}

/** Decides a roll of `seat` under the caller's rules. */
export function decideRoll(
  moveRules: MoveRules,
  setup: Setup,
  start: GameState,
  seat: number,
  chance: Chance,
): Turn {
  const action: Action = { kind: 'roll', seat, playedBy: 'player' };
  const oneThrow = { ...setup, rules: { ...setup.rules, bonusRolls: [], bonusOnDoubles: false } };
  const moves: Move[] = [];
  let state = start;
  let sixesInARow = 0;

  for (;;) {
    const reported = chance.reported?.slice(moves.length, moves.length + 1);
    if (reported?.length === 0 && moves.length > 0)
      throw new Error(english.t('throw-earned-another', { throw: moves.length }));
    const turn = decideOrThrow(oneThrow, state, action, { ...chance, reported });
    const [thrown] = turn.moves;
    const moved = moveRules.nextPosition
      ? movedBy(moveRules, oneThrow, state, action, thrown, chance)
      : thrown;
    sixesInARow = thrown.roll === 6 ? sixesInARow + 1 : 0;
    const move = moveRules.grantsExtraTurn
      ? withEffect(moved, moveRules.grantsExtraTurn(thrown.roll, sixesInARow) ? { type: 'bonus' } : null)
      : withBonusOfRules(setup, moved, moves.length + 1, { start, state, seat });
    moves.push(move);

    if (move.effects.at(-1)?.type !== 'bonus') {
      const count = chance.reported?.length ?? 0;
      if (count > moves.length)
        throw new Error(english.t('throws-too-many', { needed: moves.length, reported: count }));
      return { ...turn, fromCell: moves[0].fromCell, toCell: move.toCell, moves };
    }
    if (moves.length === MOST_THROWS)
      throw new RangeError(`grantsExtraTurn gave ${MOST_THROWS} throws in one turn, which must end.`);
    state = { ...state, pieces: applyMove(state.pieces, seat, move), throws: state.throws + 1 };
  }
}

/** The move that `nextPosition` makes. It tells of a snake or a ladder only if `resolve` led there by one. */
function movedBy(
  moveRules: MoveRules,
  setup: Setup,
  state: GameState,
  action: Action,
  { dice, roll, fromCell }: Move,
  chance: Chance,
): Move {
  const { startCell, winningCell: size } = setup.rules;
  const landings = new Map<number, Landing>();
  const resolve = (cell: number): number => {
    const landing = landings.get(cell) ?? land(setup, cell, () => chance.draw(setup.board.deck.length));
    landings.set(cell, landing);
    return landing.toCell;
  };
  const toCell = moveRules.nextPosition?.(fromCell, roll, { size, resolve });
  if (toCell === undefined || !Number.isInteger(toCell) || toCell < startCell || toCell > size)
    throw new RangeError(
      `nextPosition(${fromCell}, ${roll}) gave ${toCell}, which is off the board: give a whole number from ${startCell} to ${size}.`,
    );

  const [landedCell = toCell, landing] = [...landings].findLast(([, each]) => each.toCell === toCell) ?? [];
  if (toCell === fromCell && !landing?.effects.length) {
    const effects: Effect[] = fromCell + roll > size ? [{ type: 'overshoot', needed: size - fromCell }] : [];
    return { dice, roll, fromCell, landedCell: null, toCell, card: null, effects };
  }
  const effects = [...(landing?.effects ?? []), ...effectsOfStopping(setup, state, action, toCell)];
  return { dice, roll, fromCell, landedCell, toCell, card: landing?.card ?? null, effects };
}

/** The captures or the finish of a piece that stops on a cell: those of one step onto it, on an empty board. */
function effectsOfStopping(setup: Setup, state: GameState, action: Action, cell: number): readonly Effect[] {
  const empty: Setup = {
    board: { ...setup.board, jumps: [], specials: [] },
    rules: { ...setup.rules, entryRolls: [] },
    dice: DEFAULT_DICE,
  };
  const pieces = state.pieces.map((piece, seat) =>
    seat === action.seat ? { ...piece, cell: cell - 1 } : piece,
  );
  return decideOrThrow(empty, { ...state, pieces }, action, { draw: () => 0 }).moves[0].effects;
}

/** A throw that finishes, or that costs turns, earns nothing. */
function withEffect(move: Move, effect: Effect | null): Move {
  const ends = move.effects.some(({ type }) => type === 'hold' || type === 'finish' || type === 'goal');
  return effect && !ends ? { ...move, effects: [...move.effects, effect] } : move;
}

function withBonusOfRules(
  { rules }: Setup,
  move: Move,
  throwNumber: number,
  { start, state, seat }: { start: GameState; state: GameState; seat: number },
): Move {
  if (!earnsBonus(rules, move.roll, isDoubles(move.dice))) return move;
  const ending = bonusEnding(rules, throwNumber);
  if (!ending) return withEffect(move, { type: 'bonus' });
  if (ending === 'end-turn') return withEffect(move, { type: 'bonus-limit', ending, restored: [] });

  const restarts = ending === 'restart';
  const restored = start.pieces
    .map(({ cell }, other) => ({ seat: other, to: cell }))
    .filter((piece) => !restarts && piece.seat !== seat && state.pieces[piece.seat].cell !== piece.to);
  const toCell = restarts ? rules.startCell : start.pieces[seat].cell;
  return {
    ...move,
    landedCell: null,
    toCell,
    card: null,
    effects: [{ type: 'bonus-limit', ending, restored }],
  };
}
