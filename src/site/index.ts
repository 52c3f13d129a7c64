export * from './api-docs.js';
export * from './swagger-ui.js';
export * from './web-page.js';
