import { Body, Controller, Get, Param, Post, Query, Res } from '@nestjs/common';
import { ApiTags } from '@nestjs/swagger';
import type { FastifyReply } from 'fastify';
import { CurrentCaller, type Caller } from '../../access/index.js';
import { ApiIdempotencyKey, IdempotencyKey, markReplay, Operation } from '../../platform/index.js';
import { CurrentVisit, OF_RACE, RaceRoutes, type Visit } from '../race.guard.js';
import {
  ReviewDto,
  SubmissionDto,
  SubmissionPageDto,
  SubmissionsQueryDto,
  SubmitTaskDto,
  SubmittedDto,
  TaskDto,
} from './task.dto.js';
import { TasksService } from './tasks.service.js';

@ApiTags('races')
@Controller('games/:id/task')
export class TasksController {
  constructor(private readonly tasks: TasksService) {}

  @Get()
  @Operation({
    summary: "Read an entrant's open task",
    token: 'any',
    answer: TaskDto,
    problems: ['not-found'],
  })
  getTask(@Param('id') id: string, @CurrentCaller() caller: Caller): Promise<TaskDto> {
    return this.tasks.get(id, caller);
  }

  @Post()
  @ApiIdempotencyKey()
  @Operation({
    summary: 'Send proof or an answer for the open task, or pass it',
    token: 'any',
    body: {
      type: SubmitTaskDto,
      optional: true,
      examples: { Proof: { text: 'I read Emma.' }, 'An answer': { answer: '42' } },
    },
    status: 201,
    answer: SubmittedDto,
    problems: [
      'not-found',
      'task-not-open',
      'task-pending',
      'game-not-started',
      'game-over',
      'idempotency-key-reused',
    ],
  })
  async submitTask(
    @Param('id') id: string,
    @CurrentCaller() caller: Caller,
    @Body() input: SubmitTaskDto,
    @IdempotencyKey() key: string | undefined,
    @Res({ passthrough: true }) reply: FastifyReply,
  ): Promise<SubmittedDto> {
    return markReplay(reply, await this.tasks.submit(id, caller, input, key));
  }
}

@RaceRoutes('/submissions')
export class SubmissionsController {
  constructor(private readonly tasks: TasksService) {}

  @Get()
  @Operation({
    ...OF_RACE,
    summary: 'List tries at tasks',
    description: 'For the host and moderators. An entrant gets their own.',
    answer: SubmissionPageDto,
    problems: ['not-found', 'invalid-request'],
  })
  listSubmissions(
    @CurrentVisit() visit: Visit,
    @Query() query: SubmissionsQueryDto,
  ): Promise<SubmissionPageDto> {
    return this.tasks.list(visit, query);
  }

  @Post(':submissionId/review')
  @Operation({
    ...OF_RACE,
    summary: 'Approve or reject proof, as the host or a moderator',
    body: {
      type: ReviewDto,
      examples: {
        Approve: { approved: true },
        Reject: { approved: false, note: 'The date is not in the picture.' },
      },
    },
    answer: SubmissionDto,
    problems: ['not-found', 'already-reviewed', 'race-closed'],
  })
  reviewSubmission(
    @CurrentVisit() visit: Visit,
    @Param('submissionId') submissionId: string,
    @Body() input: ReviewDto,
  ): Promise<SubmissionDto> {
    return this.tasks.review(visit, submissionId, input);
  }
}
