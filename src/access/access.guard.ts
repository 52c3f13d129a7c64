import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { Reflector } from '@nestjs/core';
import type { FastifyRequest } from 'fastify';
import { Access, Problem } from '../platform/index.js';
import { phrase } from '../words/index.js';
import { Gate } from './gate.js';

/** Runs before every route, so that forgetting to state a route's access closes it. */
@Injectable()
export class AccessGuard implements CanActivate {
  constructor(
    private readonly reflector: Reflector,
    private readonly gate: Gate,
  ) {}

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const access = this.reflector.get(Access, context.getHandler());
    if (!access) throw new Problem('forbidden', phrase('route-closed'));
    if (access !== 'unchecked')
      await this.gate.check(context.switchToHttp().getRequest<FastifyRequest>(), access);
    return true;
  }
}
