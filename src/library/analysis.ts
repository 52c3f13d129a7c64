/* `ladderpost/analysis`. */

export { analyze, generateBoard, winChances } from '../analysis/index.js';
export type { Analysis, BoardRecipe, Generated, TooComplex, WinChances } from '../analysis/index.js';
