import { explained, type Explained } from '../words/index.js';
import type { Setup } from './board.js';
import type { Chance } from './dice-sources.js';
import { LIMITS } from './limits.js';
import { roundOf, seatsToPlay, turnsOwed } from './rounds.js';
import type { Rules } from './rules.js';
import type { GameState, Piece } from './state.js';
import { playThrows } from './throws.js';
import type { Action, PlayedBy, Refusal, Turn, TurnKind } from './turn.js';

export const ON_MISSES = ['roll', 'skip', 'forfeit'] as const;
export type OnMiss = (typeof ON_MISSES)[number];

/** Plays an action, or says why it cannot be played. Changes nothing: see `applyTurn`. */
export function decideTurn(setup: Setup, state: GameState, action: Action, chance: Chance): Turn | Refusal {
  const refusal = refusalOf(setup, state, action);
  if (refusal) return refusal;

  const { kind, seat, playedBy } = action;
  const moves = kind === 'roll' && seat !== null ? playThrows(setup, state, seat, chance) : [];
  if ('refused' in moves) return moves;

  const [needed, reported] = [moves.length, chance.reported?.length];
  if (reported !== undefined && setup.dice.source !== 'manual')
    return { refused: 'wrong-throws', ...explained('throws-not-taken') };
  if (reported !== undefined && reported > needed)
    return { refused: 'wrong-throws', ...explained('throws-too-many', { needed, reported }) };

  const fromCell = seat === null ? null : state.pieces[seat].cell;
  return {
    number: state.nextTurn,
    seat,
    kind,
    playedBy,
    fromCell,
    toCell: moves.at(-1)?.toCell ?? fromCell,
    moves,
  };
}

/** The kind of turn that a missed deadline stores. In rounds it is the same for each turn that the seat owes. */
export function missedTurnKind(piece: Piece, onMiss: OnMiss): TurnKind {
  return onMiss === 'skip' && piece.misses + 1 >= LIMITS.missesInARow ? 'forfeit' : onMiss;
}

const WHO_MAY_PLAY: Record<TurnKind, readonly PlayedBy[]> = {
  roll: ['player', 'bot', 'autopilot', 'deadline'],
  skip: ['server', 'deadline'],
  resign: ['player'],
  forfeit: ['deadline', 'host'],
  abort: ['host'],
};

function refusalOf(
  { rules, dice }: Setup,
  state: GameState,
  { kind, seat, playedBy }: Action,
): Refusal | null {
  const illegal = (cause: Explained): Refusal => ({ refused: 'illegal-turn', ...cause });

  if (state.endReason) return { refused: 'game-over', ...explained('game-has-ended') };
  if (!WHO_MAY_PLAY[kind].includes(playedBy))
    return illegal(explained('turn-by-wrong-party', { kind, playedBy }));
  if (kind === 'abort') return seat === null ? null : illegal(explained('abort-with-seat'));
  if (seat === null || !(seat in state.pieces))
    return illegal(explained('seat-not-in-game', { seat: String(seat) }));

  const piece = state.pieces[seat];
  if (kind === 'resign' || playedBy === 'host') {
    if (playedBy === 'host' && state.throws > 0) return illegal(explained('drop-after-start'));
    return piece.status === 'playing'
      ? null
      : { refused: 'seat-unavailable', ...explained('seat-has-ended', { seat, status: piece.status }) };
  }

  if (turnsOwed(rules, state, seat) === 0)
    return { refused: 'not-your-turn', ...whoseTurn(rules, state, seat) };
  if (playedBy === 'server')
    return piece.skipTurns > 0 ? null : illegal(explained('nothing-to-skip', { seat }));
  if (piece.skipTurns > 0) return { refused: 'not-your-turn', ...explained('seat-must-skip', { seat }) };
  if (kind === 'skip' && missedTurnKind(piece, 'skip') !== 'skip')
    return illegal(explained('too-many-misses', { seat }));
  if (kind === 'roll' && dice.source === 'manual' && playedBy !== 'player')
    return illegal(explained('real-dice-by-server'));
  return null;
}

function whoseTurn(rules: Rules, state: GameState, seat: number): Explained {
  const [round, others] = [roundOf(rules, state), seatsToPlay(rules, state)];
  return round === null
    ? explained('other-seat-to-play', { seat, current: others[0] })
    : explained('round-played', { seat, round, others, count: others.length });
}
