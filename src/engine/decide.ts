import { listed, plural } from '../words/index.js';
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

  if (chance.reported && setup.dice.source !== 'manual') {
    return { refused: 'wrong-throws', detail: 'Throws can be reported only in a game with manual dice.' };
  }
  if (chance.reported && chance.reported.length > moves.length) {
    return {
      refused: 'wrong-throws',
      detail: `The turn ended with throw ${moves.length}, but ${chance.reported.length} were reported.`,
    };
  }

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
  const illegal = (detail: string): Refusal => ({ refused: 'illegal-turn', detail });

  if (state.endReason) return { refused: 'game-over', detail: 'The game is over.' };
  if (!WHO_MAY_PLAY[kind].includes(playedBy))
    return illegal(`A turn of kind ${kind} cannot be played by ${playedBy}.`);
  if (kind === 'abort') return seat === null ? null : illegal('An abort belongs to no seat.');
  if (seat === null || !(seat in state.pieces)) return illegal(`There is no seat ${seat}.`);

  const piece = state.pieces[seat];
  if (kind === 'resign' || playedBy === 'host') {
    if (playedBy === 'host' && state.throws > 0)
      return illegal('The host can drop a seat only before play begins.');
    return piece.status === 'playing'
      ? null
      : { refused: 'seat-unavailable', detail: `Seat ${seat} has already ${piece.status}.` };
  }

  if (turnsOwed(rules, state, seat) === 0)
    return { refused: 'not-your-turn', detail: whoseTurn(rules, state, seat) };
  if (playedBy === 'server') return piece.skipTurns > 0 ? null : illegal(`Seat ${seat} has no turn to skip.`);
  if (piece.skipTurns > 0) return { refused: 'not-your-turn', detail: `Seat ${seat} has to skip this turn.` };
  if (kind === 'skip' && missedTurnKind(piece, 'skip') !== 'skip')
    return illegal(`Seat ${seat} has missed too many turns to skip another.`);
  if (kind === 'roll' && dice.source === 'manual' && playedBy !== 'player')
    return illegal('Only a player can throw real dice.');
  return null;
}

function whoseTurn(rules: Rules, state: GameState, seat: number): string {
  if (!rules.turnsPerRound) return `It is the turn of seat ${state.currentSeat}, not of seat ${seat}.`;
  const others = seatsToPlay(rules, state).map(String);
  return `Seat ${seat} has no turn to play in round ${roundOf(rules, state)}, which waits for ${plural(others.length, 'seat')} ${listed(others)}.`;
}
