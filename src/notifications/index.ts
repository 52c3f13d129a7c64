export * from './audience.js';
export * from './channel.js';
export * from './fan-out.js';
export * from './notifications.module.js';
