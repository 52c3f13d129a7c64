export * from './addresses/address.dto.js';
export * from './addresses/address.js';
export * from './addresses/addresses.service.js';
export * from './erasure-listeners.js';
export * from './player.dto.js';
export * from './players.module.js';
export * from './players.service.js';
export * from './channels.repository.js';
