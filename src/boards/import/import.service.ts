import { Injectable } from '@nestjs/common';
import type { Caller, PlayerCaller } from '../../access/index.js';
import type { Board } from '../../engine/index.js';
import { lineOf, type ImportedBoard, type ImportOptions } from '../../importing/index.js';
import { csvHeader, csvRows, fieldErrorView, Problem, readDto, WorkerPool } from '../../platform/index.js';
import { phrase, type Reason, type Words } from '../../words/index.js';
import { BoardInputDto } from '../board-input.dto.js';
import { validBoardView } from '../board.dto.js';
import { BoardsService } from '../boards.service.js';
import type { ImportedBoardDto } from './import.dto.js';
import { readImport } from './import.task.js';
import { sheetRows } from './sheet-rows.js';

@Injectable()
export class ImportService {
  constructor(
    private readonly boards: BoardsService,
    private readonly workers: WorkerPool,
  ) {}

  /** Stores the board for `owner`, or only shows it when there is none. */
  async import(
    owner: PlayerCaller | null,
    file: Buffer | undefined,
    options: ImportOptions,
    words: Words,
  ): Promise<ImportedBoardDto> {
    const reading = await this.workers.run(readImport, { file: file ?? Buffer.alloc(0), options });
    if (!reading.ok) {
      const { option, line, ...fault } = reading;
      const place = {
        code: 'unreadable-board',
        pointer: option ? `/${option}` : '',
        line: line ?? undefined,
      };
      throw Problem.listing('unreadable-board', [{ ...place, ...fault }]);
    }

    const board = await this.validate(reading);
    const view = owner ? await this.boards.store(owner, board) : validBoardView(board);
    const doubts = reading.warnings.map((doubt) =>
      fieldErrorView({ code: 'doubt', pointer: '', ...doubt }, words),
    );
    return { ...view, warnings: doubts.map(({ detail }) => detail), doubts };
  }

  /** The board as this caller may read it, so only its owner's file has the answers. */
  async export(id: string, caller: Caller | null): Promise<string> {
    const [header, ...rows] = sheetRows(await this.boards.get(id, caller));
    return csvHeader(header) + csvRows(rows);
  }

  /** The same checks as for a posted board, with each fault traced back to its line. */
  private async validate(imported: ImportedBoard): Promise<Board> {
    try {
      return await this.boards.validate(readDto(BoardInputDto, imported.input));
    } catch (error) {
      if (!(error instanceof Problem) || !error.particulars.errors) throw error;
      const errors = error.particulars.errors.map((fault) => {
        const query = QUERY_FOR[fault.reason];
        const line = lineOf(imported, fault.pointer) ?? undefined;
        return { ...fault, line, hint: query && phrase('add-to-url', query) };
      });
      throw Problem.listing(error.code, errors);
    }
  }
}

/** The setting that allows what a fault forbids. Most kinds of file have no place for it, so the query is named. */
const QUERY_FOR: Partial<Record<Reason, { setting: string; value: string }>> = {
  'jump-from-first-cell': { setting: 'edges', value: 'open' },
  'jump-to-edge': { setting: 'edges', value: 'no-start' },
  'jumps-in-chain': { setting: 'chains', value: 'follow' },
  'jumps-in-circle': { setting: 'chains', value: 'once' },
  'chain-too-long': { setting: 'chains', value: 'once' },
};
