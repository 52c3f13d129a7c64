/* Every task that `WorkerPool` can run, each under its own name. */

export { makePicture } from './boards/pictures/picture.task.js';
export { checkBoard, checkSetup } from './boards/validation.task.js';
export { readImport } from './boards/import/import.task.js';
