import { applyTurn, decideTurn, initialState, seatsToPlay } from '../../src/engine/index.js';

/**
 * Plays a game of the engine alone to its end, and gives every state. `pickSeat` chooses among the seats
 * that owe a turn, and `drawOf` gives a seat's draws.
 */
export function playInAnyOrder(setup, start, { pickSeat, drawOf }) {
  let state = typeof start === 'number' ? initialState(setup.rules, start) : start;
  const states = [state];
  while (!state.endReason) {
    const seat = pickSeat(seatsToPlay(setup.rules, state));
    const action = state.pieces[seat].skipTurns
      ? { kind: 'skip', seat, playedBy: 'server' }
      : { kind: 'roll', seat, playedBy: 'player' };
    const turn = decideTurn(setup, state, action, { draw: drawOf(seat) });
    if ('refused' in turn) throw new Error(turn.detail);
    state = applyTurn(setup.rules, state, turn);
    states.push(state);
  }
  return states;
}
