import { Injectable } from '@nestjs/common';
import { LRUCache } from 'lru-cache';
import { hash } from 'node:crypto';
import type { Analysis, TooComplex } from '../../analysis/index.js';
import { defaultSetup, type Board, type BoardInput, type Setup } from '../../engine/index.js';
import { Problem, WorkerPool } from '../../platform/index.js';
import { BoardsService } from '../boards.service.js';
import type { AnalysisDto, AnalysisInputDto, DraftAnalysisInputDto } from './analysis.dto.js';
import { analyzeSetup } from './analysis.task.js';

const DEFAULT_PLAYERS = 2;
/** Counted in numbers, of 8 bytes each. */
const CACHE_SIZE = 2_000_000;

type Answer = Analysis | TooComplex;

@Injectable()
export class AnalysisService {
  /** Requests that ask the same at one moment share one piece of work. Refusals for its size are kept too. */
  private readonly answers = new LRUCache<string, Answer, () => Promise<Answer>>({
    maxSize: CACHE_SIZE,
    sizeCalculation: (answer) =>
      'refused' in answer
        ? 100
        : 200 + answer.distribution.length + (answer.cellVisits?.length ?? 0) + 10 * answer.fewestThrows,
    ignoreFetchAbort: true,
    fetchMethod: (_key, _stale, { context: work }) => work(),
  });

  constructor(
    private readonly boards: BoardsService,
    private readonly workers: WorkerPool,
  ) {}

  async ofStored(id: string, { rules, dice, players }: AnalysisInputDto): Promise<AnalysisDto> {
    const board = await this.boards.require(id);
    return this.answer({ id, rules, dice }, players, () => this.boards.setUp(board, { rules, dice }));
  }

  ofDraft({ board, players }: DraftAnalysisInputDto): Promise<AnalysisDto> {
    return this.answer({ board }, players, async () => defaultSetup(await this.validateDraft(board)));
  }

  private async answer(
    subject: object,
    players = DEFAULT_PLAYERS,
    setUp: () => Promise<Setup>,
  ): Promise<AnalysisDto> {
    const answer = await this.answers.forceFetch(hash('sha256', JSON.stringify([subject, players])), {
      context: async () => this.workers.run(analyzeSetup, { setup: await setUp(), players }),
    });
    if ('refused' in answer) throw new Problem('too-complex', answer);
    return answer;
  }

  /** Faults point into the request, where the board lies a level down. */
  private async validateDraft(input: BoardInput): Promise<Board> {
    try {
      return await this.boards.validate(input);
    } catch (error) {
      if (!(error instanceof Problem) || !error.particulars.errors) throw error;
      const errors = error.particulars.errors.map((fault) => ({
        ...fault,
        pointer: `/board${fault.pointer}`,
      }));
      throw Problem.listing(error.code, errors);
    }
  }
}
