/* Every task that `WorkerPool` can run, each under its own name. */

export { generateBoard } from './analysis/index.js';
export { analyzeSetup } from './boards/analysis/analysis.task.js';
export { makePicture } from './boards/pictures/picture.task.js';
export { checkBoard, checkSetup } from './boards/validation.task.js';
export { readImport } from './boards/import/import.task.js';
export { readIncomingMail } from './channels/mail/replies/reading/read-mail.task.js';
export { weighStates } from './games/odds/odds.task.js';
