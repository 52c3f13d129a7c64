import { Body, Controller, Post, Query, Res } from '@nestjs/common';
import { ApiBody, ApiConsumes, ApiResponse, ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type PlayerCaller } from '../../access/index.js';
import { located, Operation } from '../../platform/index.js';
import { DryRunGuard } from '../dry-run.guard.js';
import { ImportedBoardDto, ImportQueryDto } from './import.dto.js';
import { ImportService } from './import.service.js';

const EXAMPLES = {
  'A spreadsheet': { value: 'type,from,to\nladder,4,14\nsnake,17,7\n' },
  'Plain lines': { value: 'size=30\n4 -> 14\n17 -> 7\n' },
  'From a program': { value: 'snakes = {17: 7}\nladders = {4: 14}\n' },
};

@ApiTags('boards')
@Controller('boards')
export class ImportController {
  constructor(private readonly importer: ImportService) {}

  @Post('import')
  @Operation({
    summary: 'Read a board from a file',
    description:
      'CSV, TSV, JSON, JSON5, YAML, a JavaScript or Python literal, a matrix, or plain lines of pairs. ' +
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
    const board = await this.importer.import(query.dryRun ? null : owner, file, query);
    if (board.id !== undefined) return located(reply, '/boards', { ...board, id: board.id });
    reply.status(200);
    return board;
  }
}
