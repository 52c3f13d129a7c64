export * from './ban.service.js';
export * from './moderation.module.js';
export * from './removal.service.js';
