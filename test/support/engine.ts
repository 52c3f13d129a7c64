import { applyTurn, decideTurn, defaultSetup, initialState, validateBoard } from '../../src/engine/index.js';

/** `{4: 14}` as a list of jumps. */
export const jumps = (map) => Object.entries(map).map(([from, to]) => ({ from: Number(from), to }));

export function setupOf(input) {
  const board = validateBoard(input);
  if (!board.ok) throw new Error(board.faults[0].detail);
  return defaultSetup(board.value);
}

/** A game of the engine alone, with its pieces put on `cells`. Every card drawn is number `card`. */
export function tableOf({ cells = [0, 0], script = [1], card = 0, ...board }) {
  const setup = setupOf({ ...board, dice: { source: 'scripted', script, ...board.dice } });
  const start = initialState(setup.rules, cells.length);
  const table = {
    setup,
    state: { ...start, pieces: start.pieces.map((piece, seat) => ({ ...piece, cell: cells[seat] })) },
    cells: () => table.state.pieces.map(({ cell }) => cell),
    places: () => table.state.pieces.map(({ place }) => place),
    play(kind = 'roll', playedBy = 'player', seat = table.state.currentSeat) {
      const turn = decideTurn(setup, table.state, { kind, seat, playedBy }, { draw: () => card });
      if (!('refused' in turn)) table.state = applyTurn(setup.rules, table.state, turn);
      return turn;
    },
  };
  return table;
}
