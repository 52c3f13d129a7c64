import { Body, Controller, Get, Param, Post, Query, Res, StreamableFile } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type Caller, type PlayerCaller } from '../../access/index.js';
import { ApiLanguage, askedLanguage, located, Operation } from '../../platform/index.js';
import { plainWordsIn } from '../../words/index.js';
import { DryRunGuard } from '../dry-run.guard.js';
import { ImportedBoardDto, ImportQueryDto } from './import.dto.js';
import { ImportService } from './import.service.js';

const EXAMPLES = {
  'A spreadsheet': { value: 'type,from,to\nladder,4,14\nsnake,17,7\n' },
  'A sheet of questions': { value: 'Question,Answer\nWhat is 2 x 7?,14\nDog in Spanish?,perro|el perro\n' },
  'Plain lines': { value: 'size=30\n4 -> 14\n17 -> 7\n' },
  'From a program': { value: 'snakes = {17: 7}\nladders = {4: 14}\n' },
};

@ApiTags('boards')
@Controller('boards')
export class ImportController {
  constructor(private readonly importer: ImportService) {}

  @Post('import')
  @ApiLanguage()
  @Operation({
    summary: 'Read a board from a file',
    description:
      'CSV, TSV, .xlsx, a numbered list, JSON, JSON5, YAML, a JavaScript or Python literal, a matrix, or plain lines of pairs. ' +
      "A file is read rightly or refused with the cause and line. Storing the board needs a player's token.",
    token: 'none',
    guard: DryRunGuard,
    status: 201,
    answer: ImportedBoardDto,
    problems: [
      'forbidden',
      'too-large',
      'invalid-request',
      'unreadable-board',
      'invalid-board',
      'too-complex',
      'quota-exceeded',
    ],
  })
  @ApiConsumes('text/plain')
  @ApiBody({ description: 'The file, in any content type.', schema: { type: 'string' }, examples: EXAMPLES })
  @ApiResponse({ status: 200, description: 'A dry run: nothing was stored.', type: ImportedBoardDto })
  async importBoard(
    @CurrentCaller() owner: PlayerCaller,
    @Query() query: ImportQueryDto,
    @Body() file: Buffer | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<ImportedBoardDto> {
    const words = plainWordsIn(askedLanguage(reply.request));
    const board = await this.importer.import(query.dryRun ? null : owner, file, query, words);
    if (board.id !== undefined) return located(reply, '/boards', { ...board, id: board.id });
    reply.status(200);
    return board;
  }

  @Get(':id/sheet.csv')
  @Operation({
    summary: 'Export a board as a sheet',
    description: "An import reads it back. It has the answers only with the owner's token.",
    token: 'none',
    answer: 'text/csv',
    problems: ['not-found'],
  })
  async getBoardSheet(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller | null,
  ): Promise<StreamableFile> {
    return new StreamableFile(Buffer.from(await this.importer.export(id, caller)), {
      type: 'text/csv; charset=utf-8',
      disposition: 'attachment; filename="board.csv"',
    });
  }
}
