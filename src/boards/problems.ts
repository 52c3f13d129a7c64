import { declareProblems } from '../platform/index.js';

const BOARD_PROBLEMS = {
  'invalid-board': [422, 'The board is not valid'],
  'unreadable-board': [422, 'The file cannot be read as a board'],
} as const;

declare module '../platform/index.js' {
  interface ProblemsByModule {
    boards: keyof typeof BOARD_PROBLEMS;
  }
}

declareProblems<'boards'>(BOARD_PROBLEMS);
