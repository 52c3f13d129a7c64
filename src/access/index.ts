export * from './access.module.js';
export * from './caller.js';
export * from './gate.js';
export * from './player-tokens.repository.js';
export * from './secrets.js';
export * from './token.repository.js';
export * from './tokens.js';
