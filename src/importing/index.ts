export * from './limits.js';
export * from './read-board.js';
export type { ImportedBoard, ImportOptions } from './settle.js';
