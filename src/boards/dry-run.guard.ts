import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Gate } from '../access/index.js';

/** Asks for a player's token, unless `?dryRun=true` says that nothing is to be stored. */
@Injectable()
export class DryRunGuard implements CanActivate {
  constructor(private readonly gate: Gate) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context
      .switchToHttp()
      .getRequest<FastifyRequest<{ Querystring: { dryRun?: unknown } }>>();
    await this.gate.check(request, request.query.dryRun === 'true' ? 'none' : 'player');
    return true;
  }
}
