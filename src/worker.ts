/* Every task that `WorkerPool` can run, each under its own name. */

export { checkBoard, checkSetup } from './boards/validation.task.js';
