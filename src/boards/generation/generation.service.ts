import { Injectable } from '@nestjs/common';
import { randomBytes } from 'node:crypto';
import type { PlayerCaller } from '../../access/index.js';
import { generateBoard, type Generated } from '../../analysis/index.js';
import type { Board } from '../../engine/index.js';
import { Problem, WorkerPool } from '../../platform/index.js';
import { validBoardView } from '../board.dto.js';
import { BoardsService } from '../boards.service.js';
import type { BoardRecipeDto, GeneratedBoardDto } from './generation.dto.js';

@Injectable()
export class GenerationService {
  constructor(
    private readonly boards: BoardsService,
    private readonly workers: WorkerPool,
  ) {}

  /** Stores the board for `owner`, or only shows it when there is none. */
  async generate(owner: PlayerCaller | null, recipe: BoardRecipeDto): Promise<GeneratedBoardDto> {
    const seed = String(recipe.seed ?? randomBytes(6).toString('hex'));
    const board = boardOf(await this.workers.run(generateBoard, { ...recipe, seed }));
    const view = owner ? await this.boards.store(owner, board) : validBoardView(board);
    return { ...view, seed };
  }
}

function boardOf(result: Generated): Board {
  if (!('refused' in result)) return result;
  switch (result.refused) {
    case 'too-complex':
      throw new Problem('too-complex', result);
    case 'invalid-board':
      throw Problem.listing('invalid-board', result.faults);
    case 'cannot-generate':
      throw Problem.listing('invalid-request', [{ code: result.refused, ...result }]);
  }
}
