export { analyze, type Analysis } from './analyze.js';
export type { TooComplex } from './budget.js';
export { QUANTILES, type Quantiles } from './distribution.js';
export { finishChance } from './finish-chance.js';
export * from './generate.js';
export { ANALYSIS_LIMITS } from './limits.js';
export * from './luck.js';
export { winChances, type WinChances } from './odds.js';
export type { TableAnalysis } from './table.js';
