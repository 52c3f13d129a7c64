import type { Caller } from '../../access/index.js';
import type { Refusal } from '../../engine/index.js';
import { Problem, type ProblemCode } from '../../platform/index.js';
import { phrase, type Cause } from '../../words/index.js';
import { type Game } from './game.js';
import { stateView } from './views.js';

/** A 409. It carries the state, so that the client can catch up without asking again. */
export function conflict(game: Game, code: ProblemCode, cause: Cause, caller: Caller | null = null): Problem {
  return new Problem(code, cause, { state: stateView(game, caller) });
}

export function requireNotOver(game: Game): void {
  const { status } = game;
  if (status === 'finished' || status === 'aborted')
    throw conflict(game, 'game-over', phrase('game-is-over', { status }));
}

export function requireActive(game: Game, cause: Cause = phrase('game-still-waiting')): void {
  requireNotOver(game);
  if (game.status === 'waiting') throw conflict(game, 'game-not-started', cause);
}

export function requireWaiting(game: Game): void {
  requireNotOver(game);
  if (game.status === 'active') throw conflict(game, 'game-already-started', phrase('game-already-started'));
}

export function requireUnmanaged(game: Game): void {
  if (game.manager !== null) throw conflict(game, 'game-managed', phrase('game-managed'));
}

export function requirePlaying(game: Game, seat: number): void {
  const { status } = game.state.pieces[seat];
  if (status !== 'playing')
    throw conflict(game, 'seat-unavailable', phrase('seat-has-ended', { seat, status }));
}

export function refusalError(game: Game, { refused, detail, reason, params }: Refusal): Error {
  if (refused === 'wrong-throws') return Problem.invalid('/throws', { reason, params });
  // No request can ask for an illegal turn, so that is a fault of the server's.
  return refused === 'illegal-turn' ? new Error(detail) : conflict(game, refused, { reason, params });
}
