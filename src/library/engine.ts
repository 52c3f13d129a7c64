/* `ladderpost/engine`. What this folder exports is public: a name may be added, but never changed or taken away. */

export { fixedDice, type Roller } from './dice.js';
export { Game, type GameEvents, type GameResult, type PlayedTurn } from './game.js';
export type { MoveBoard, MoveRules } from './move-rules.js';
export type { GameOptions, PlayerInput, SavedGame } from './options.js';
export { InvalidBoard } from './setup.js';
export {
  applyTurn,
  BUILT_IN_BOARDS,
  canStillWin,
  chasersAfter,
  decideTurn,
  defaultSetup,
  initialState,
  LIMITS,
  narrate,
  roundOf,
  seatsToPlay,
  statusOf,
  turnsOwed,
  validateBoard,
  validateSetup,
  winnerOf,
} from '../engine/index.js';
export type {
  Action,
  Board,
  BoardInput,
  Chance,
  Checked,
  Dice,
  Draw,
  Effect,
  EndReason,
  Fault,
  GameState,
  Move,
  NarrationContext,
  Overrides,
  Piece,
  Refusal,
  Rules,
  Setup,
  Turn,
} from '../engine/index.js';
