import {
  validateBoard,
  validateSetup,
  type Board,
  type BoardInput,
  type Checked,
  type Overrides,
  type Setup,
} from '../engine/index.js';

export function checkBoard(input: BoardInput): Checked<Board> {
  return validateBoard(input);
}

export function checkSetup({ board, overrides }: { board: Board; overrides: Overrides }): Checked<Setup> {
  return validateSetup(board, overrides);
}
