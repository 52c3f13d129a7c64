// First, because the routes name its codes as they load.
import './problems.js';

export { entrantUrlOf } from './entrants/entrants.service.js';
export { entryOf, isHeld, type Entry } from './entry.js';
export { RaceDto, raceView } from './race.dto.js';
export { statusOf, taskAt, type Race, type RaceStatus } from './race.js';
export * from './races.module.js';
export * from './races.service.js';
export { StandingDto } from './results/results.dto.js';
export * from './results/standings.service.js';
export type { Submission } from './tasks/submissions.repository.js';
export {
  PROOF_LENGTH,
  SUBMISSION_STATUSES,
  SubmissionDto,
  SubmitTaskDto,
  TaskDto,
} from './tasks/task.dto.js';
export * from './tasks/tasks.service.js';
