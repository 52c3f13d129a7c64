// First, because the routes name its codes as they load.
import './model/problems.js';

export * from './games.module.js';
export * from './lifecycle/game-input.dto.js';
export * from './lifecycle/games.service.js';
export * from './model/game-draft.js';
export * from './model/game-events.js';
export * from './model/game.dto.js';
export * from './model/game.js';
export * from './model/locale.js';
export * from './model/views.js';
export * from './pictures/game-pictures.service.js';
export * from './model/seat-mail.js';
export * from './seats/seating.js';
export * from './storage/game-editor.js';
export * from './storage/game-managers.js';
export * from './storage/game-queries.js';
export type { Alongside } from './storage/game-writer.js';
export type { GamePlan } from './model/new-game.js';
export * from './scheduler/turn-inbox.js';
export * from './turns/turn.dto.js';
export * from './model/awaited.js';
export * from './model/rights.js';
export * from './seats/seats.service.js';
export * from './turns/owed-turns.js';
export { readTime } from './model/calendar.js';
export { namedSeat } from './seats/external-ids.js';
export { lockPlayer } from './storage/write-statements.js';
