import { Injectable } from '@nestjs/common';
import type { PlayerCaller } from '../../access/index.js';
import type { Board } from '../../engine/index.js';
import { lineOf, type ImportedBoard, type ImportOptions } from '../../importing/index.js';
import { Problem, readDto, WorkerPool, type OldFieldError as FieldError } from '../../platform/index.js';
import { english } from '../../words/index.js';
import { BoardInputDto } from '../board-input.dto.js';
import { validBoardView } from '../board.dto.js';
import { BoardsService } from '../boards.service.js';
import type { ImportedBoardDto } from './import.dto.js';
import { readImport } from './import.task.js';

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
  ): Promise<ImportedBoardDto> {
    const reading = await this.workers.run(readImport, { file: file ?? Buffer.alloc(0), options });
    if (!reading.ok) {
      const error = {
        code: 'unreadable-board',
        pointer: reading.needsSize ? '/size' : '',
        detail: reading.detail,
      };
      throw Problem.listing('unreadable-board', [atLine(error, reading.line)]);
    }

    const board = await this.validate(reading);
    const view = owner ? await this.boards.store(owner, board) : validBoardView(board);
    return { ...view, warnings: reading.warnings };
  }

  /** The same checks as for a posted board, with each fault traced back to its line. */
  private async validate(imported: ImportedBoard): Promise<Board> {
    try {
      return await this.boards.validate(readDto(BoardInputDto, imported.input));
    } catch (error) {
      if (!(error instanceof Problem) || !error.particulars.errors) throw error;
      const errors = error.particulars.errors.map((fault) =>
        atLine(withQueryHint({ ...fault, detail: english.say(fault) }), lineOf(imported, fault.pointer)),
      );
      throw Problem.listing(error.code, errors);
    }
  }
}

function atLine(error: FieldError, line: number | null): FieldError {
  return line === null ? error : { ...error, detail: `Line ${line}: ${error.detail}`, line };
}

/** The engine names a field to set. Most kinds of file have no place for it, so name the query too. */
function withQueryHint(error: FieldError): FieldError {
  const setting = /set (chains|edges) to "([a-z-]+)"/i.exec(error.detail);
  return setting
    ? { ...error, detail: `${error.detail} Add ?${setting[1]}=${setting[2]} to the URL.` }
    : error;
}
