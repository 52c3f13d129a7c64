export * from './fair-draws.js';
export * from './format.js';
export * from './hash-chain.js';
export * from './impositions.js';
export * from './read-record.js';
export * from './referee.js';
export { bindSeeds } from './seed-chain.js';
export { toRecordSetup } from './setups.js';
export * from './verify.js';
