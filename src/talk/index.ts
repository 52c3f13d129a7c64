export * from './message.dto.js';
export * from './message.js';
export * from './talk.module.js';
export * from './talk.service.js';
