export * from './api-docs.js';
export * from './web-page.js';
