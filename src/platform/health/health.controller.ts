import { Controller, Get } from '@nestjs/common';
import {
  ApiOkResponse,
  ApiOperation,
  ApiSecurity,
  ApiServiceUnavailableResponse,
  ApiTags,
  getSchemaPath,
} from '@nestjs/swagger';
import { Readiness } from '../database/readiness.js';
import { ProblemDto } from '../problems/problem.dto.js';
import { ChoiceField, Dto } from '../requests/fields.js';
import { Access } from '../routes/route-access.js';

@Dto()
export class HealthDto {
  @ChoiceField('Always `ok`: anything else is a 503.', ['ok'])
  status!: 'ok';
}

/** Probes pass no gate, so that they are never rate-limited. */
@ApiTags('operations')
@ApiSecurity({})
@Controller('health')
export class HealthController {
  constructor(private readonly readiness: Readiness) {}

  @Get('live')
  @Access('unchecked')
  @ApiOkResponse({ description: 'It is.', type: HealthDto })
  @ApiOperation({ summary: 'Whether the process is running' })
  getLiveness(): HealthDto {
    return { status: 'ok' };
  }

  @Get('ready')
  @Access('unchecked')
  @ApiOkResponse({ description: 'It does.', type: HealthDto })
  @ApiOperation({ summary: 'Whether the database answers, and takes writes' })
  @ApiServiceUnavailableResponse({
    description: '`unavailable`: It is away, read-only or out of disk, or the server is stopping.',
    content: { 'application/problem+json': { schema: { $ref: getSchemaPath(ProblemDto) } } },
  })
  async getReadiness(): Promise<HealthDto> {
    await this.readiness.check();
    return { status: 'ok' };
  }
}
