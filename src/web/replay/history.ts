import { applyTurn, initialState, type GameState } from '../../engine/index.js';
import { about, answer, api } from '../api/client.js';
import type { Board, Game, Turn } from '../api/types.js';

const TURNS_A_PAGE = 1000;

/** A game as the server tells it, which is what the replay shows. */
export interface History {
  readonly game: Game;
  /** With the game's own rules and dice. */
  readonly board: Board;
  readonly turns: readonly Turn[];
  /** The start, and the state after each turn. It stops short of a turn that cannot have happened. */
  readonly states: readonly GameState[];
}

export async function loadHistory(id: string): Promise<History> {
  const game = await answer(api.GET('/games/{id}', about(id)));
  const [board, turns] = await Promise.all([
    answer(api.GET('/boards/{id}', about(game.boardId))),
    loadTurns(game),
  ]);
  return {
    game,
    board: { ...board, rules: game.rules, dice: game.dice },
    turns,
    states: statesOf(game, turns),
  };
}

/** Turns that were played while the pages arrived are left out, so that the turns agree with `game`. */
export async function loadTurns({ id, nextTurn }: Game): Promise<Turn[]> {
  const turns: Turn[] = [];
  for (let after: number | null = 0; after !== null && after < nextTurn - 1;) {
    const params = { path: { id }, query: { after, limit: TURNS_A_PAGE } };
    const page: { items: Turn[]; next: number | null } = await answer(
      api.GET('/games/{id}/turns', { params }),
    );
    turns.push(...page.items);
    // A page can be empty only if stored turns are missing.
    after = page.items.length > 0 ? page.next : null;
  }
  return turns.filter(({ number }) => number < nextTurn);
}

function statesOf({ rules, seats }: Game, turns: readonly Turn[]): GameState[] {
  const states = [initialState(rules, seats.length)];
  for (const turn of turns) {
    const before = states[states.length - 1];
    const hasSeat = turn.seat === null || turn.seat in seats;
    if (!hasSeat || before.endReason || turn.number !== before.nextTurn) break;
    states.push(applyTurn(rules, before, turn));
  }
  return states;
}
