import type { Caller } from '../../access/index.js';
import type { Refusal } from '../../engine/index.js';
import { Problem, type ProblemCode } from '../../platform/index.js';
import { isOver, type Game } from './game.js';
import { stateView } from './views.js';

/** A 409. It carries the state, so that the client can catch up without asking again. */
export function conflict(
  game: Game,
  code: ProblemCode,
  detail: string,
  caller: Caller | null = null,
): Problem {
  return new Problem(code, detail, { state: stateView(game, caller) });
}

export function requireNotOver(game: Game): void {
  if (isOver(game)) throw conflict(game, 'game-over', `The game is over: it is ${game.status}.`);
}

export function requireActive(game: Game, hint = ''): void {
  requireNotOver(game);
  if (game.status === 'waiting')
    throw conflict(game, 'game-not-started', `The game waits for its seats to be taken and accepted.${hint}`);
}

export function requireWaiting(game: Game): void {
  requireNotOver(game);
  if (game.status === 'active') throw conflict(game, 'game-already-started', 'The game has already started.');
}

export function requireUnmanaged(game: Game): void {
  if (game.manager !== null)
    throw conflict(
      game,
      'game-managed',
      'This game is part of something larger, so it can be played here but not changed.',
    );
}

export function refusalError(game: Game, { refused, detail }: Refusal): Error {
  if (refused === 'wrong-throws') return Problem.invalid('/throws', detail);
  // No request can ask for an illegal turn, so that is a fault of the server's.
  return refused === 'illegal-turn' ? new Error(detail) : conflict(game, refused, detail);
}
