export * from './accounts.module.js';
export * from './erasure.service.js';
