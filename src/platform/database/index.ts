export * from './batcher.js';
export * from './connect.js';
export * from './database.js';
export * from './failures.js';
