import { declareProblems, NestedField, ProblemDto } from '../../platform/index.js';
import { GameStateDto } from './game.dto.js';

const GAME_PROBLEMS = {
  'not-your-turn': [409, 'It is not your turn'],
  'stale-turn': [409, 'The game is not at the expected turn'],
  'game-not-started': [409, 'The game has not started'],
  'game-already-started': [409, 'The game has already started'],
  'game-over': [409, 'The game is over'],
  'game-not-over': [409, 'The game is not over'],
  'game-managed': [409, 'The game is part of something larger'],
  'task-pending': [409, 'A task must be closed first'],
  'seat-unavailable': [409, 'The seat is not available for this'],
} as const;

declare module '../../platform/index.js' {
  interface ProblemsByModule {
    games: keyof typeof GAME_PROBLEMS;
  }

  interface ProblemParticulars {
    readonly state?: GameStateDto;
  }
}

declareProblems<'games'>(GAME_PROBLEMS);
NestedField("With a 409: the game's state.", GameStateDto, { optional: true })(ProblemDto.prototype, 'state');
