// First, because the routes name its codes as they load.
import './problems.js';

export * from './board-weight.js';
export * from './board.dto.js';
export * from './boards.module.js';
export * from './boards.service.js';
export * from './pictures/picture-reply.js';
export * from './pictures/picture.dto.js';
export * from './pictures/picture.task.js';
export * from './pictures/pictures.service.js';
export * from './settings.dto.js';
export { LabelDto } from './board-input.dto.js';
