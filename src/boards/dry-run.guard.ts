import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import { Gate, presentedToken } from '../platform/access/gate.js';
import { TokenRepository } from '../platform/access/token.repository.js';

/** Asks for a player's token, unless `?dryRun=true` says that nothing is to be stored. */
@Injectable()
export class DryRunGuard implements CanActivate {
  constructor(
    private readonly gate: Gate,
    private readonly tokens: TokenRepository,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context
      .switchToHttp()
      .getRequest<FastifyRequest<{ Querystring: { dryRun?: unknown } }>>();
    const need = request.query.dryRun === 'true' ? 'none' : 'player';
    const token = presentedToken(request);
    await this.gate.admit(request, need, token, token === null ? null : await this.tokens.ownerOf(token));
    return true;
  }
}
