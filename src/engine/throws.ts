import { applyMove } from './apply.js';
import type { Setup } from './board.js';
import { checkedDraw, DICE_SOURCE, type Chance } from './dice-sources.js';
import { isDoubles, rollOf } from './dice.js';
import type { Effect } from './effects.js';
import { land, step } from './movement.js';
import { catchersOf, turnsHad } from './rounds.js';
import { bonusEnding, earnsBonus } from './rules.js';
import { nextPlace, type GameState, type Piece } from './state.js';
import type { Move, Refusal } from './turn.js';

/** The turn loop: throws for a seat until a throw earns no other. */
export function playThrows(setup: Setup, state: GameState, seat: number, chance: Chance): Move[] | Refusal {
  const { dice, board } = setup;
  const drawCard = (): number => checkedDraw(chance, board.deck.length);
  const moves: Move[] = [];
  let pieces = state.pieces;

  for (;;) {
    const faces = DICE_SOURCE[dice.source](dice, chance, {
      inGame: state.throws + moves.length,
      inTurn: moves.length,
    });
    if ('reason' in faces) return { refused: 'wrong-throws', ...faces };

    const move = playThrow(
      setup,
      { seat, pieces, piecesAtTurnStart: state.pieces, number: moves.length + 1, faces },
      drawCard,
    );
    moves.push(move);
    if (move.effects.at(-1)?.type !== 'bonus') return moves;
    pieces = applyMove(pieces, seat, move);
  }
}

interface Throw {
  readonly seat: number;
  readonly pieces: readonly Piece[];
  readonly piecesAtTurnStart: readonly Piece[];
  /** Counted from 1 within the turn. */
  readonly number: number;
  readonly faces: readonly number[];
}

function playThrow(setup: Setup, thrown: Throw, drawCard: () => number): Move {
  const { rules } = setup;
  const { seat, pieces, faces } = thrown;
  const fromCell = pieces[seat].cell;
  const roll = rollOf(setup.dice, faces);
  const bonus = earnsBonus(rules, roll, isDoubles(faces));
  const ending = bonus ? bonusEnding(rules, thrown.number) : null;

  if (ending === 'forfeit-turn' || ending === 'restart') {
    const restored = ending === 'restart' ? [] : capturedThisTurn(thrown);
    const toCell = ending === 'restart' ? rules.startCell : thrown.piecesAtTurnStart[seat].cell;
    return {
      dice: faces,
      roll,
      fromCell,
      landedCell: null,
      toCell,
      card: null,
      effects: [{ type: 'bonus-limit', ending, restored }],
    };
  }

  const { landedCell, effect } = step(rules, fromCell, roll);
  const landing = landedCell === null ? null : land(setup, landedCell, drawCard);
  const toCell = landing?.toCell ?? fromCell;
  const effects: Effect[] = effect ? [effect] : [];
  if (landing) effects.push(...landing.effects, ...captures(setup, thrown, toCell));

  if (toCell === rules.winningCell) effects.push(arrival(setup, thrown));
  else if (bonus && !landing?.skipTurns)
    effects.push(ending ? { type: 'bonus-limit', ending, restored: [] } : { type: 'bonus' });
  return { dice: faces, roll, fromCell, landedCell, toCell, card: landing?.card ?? null, effects };
}

function arrival({ rules }: Setup, { seat, pieces }: Throw): Effect {
  if (!rules.turnsPerRound) return { type: 'finish', place: nextPlace(pieces) };
  const turns = turnsHad(pieces[seat]) + 1;
  return { type: 'goal', turns, catchers: catchersOf(pieces, { seat, turns }) };
}

function captures({ rules }: Setup, { seat, pieces }: Throw, cell: number): Effect[] {
  if (!rules.capture || cell === rules.winningCell || cell === rules.startCell) return [];
  return pieces.flatMap((piece, other): Effect[] =>
    other !== seat && piece.cell === cell && piece.status === 'playing'
      ? [{ type: 'capture', seat: other, from: cell, to: rules.startCell }]
      : [],
  );
}

function capturedThisTurn({ seat, pieces, piecesAtTurnStart }: Throw): { seat: number; to: number }[] {
  return piecesAtTurnStart.flatMap(({ cell }, other) =>
    other !== seat && pieces[other].cell !== cell ? [{ seat: other, to: cell }] : [],
  );
}
