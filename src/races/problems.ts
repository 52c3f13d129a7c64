import { declareProblems } from '../platform/index.js';

const RACE_PROBLEMS = {
  'race-closed': [409, 'The race is closed to this'],
  'task-not-open': [409, 'No task is open to this'],
  'already-reviewed': [409, 'The submission awaits no review'],
} as const;

declare module '../platform/index.js' {
  interface ProblemsByModule {
    races: keyof typeof RACE_PROBLEMS;
  }
}

declareProblems<'races'>(RACE_PROBLEMS);
