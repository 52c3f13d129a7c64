import { Injectable, mixin, type CanActivate, type ExecutionContext, type Type } from '@nestjs/common';
import type { FastifyRequest } from 'fastify';
import type { TokenNeed } from './caller.js';
import { Gate, presentedToken } from './gate.js';
import { TokenRepository } from './token.repository.js';

function guardFor(need: TokenNeed): Type<CanActivate> {
  @Injectable()
  class TokenGuard implements CanActivate {
    constructor(
      private readonly gate: Gate,
      private readonly tokens: TokenRepository,
    ) {}

    async canActivate(context: ExecutionContext): Promise<boolean> {
      const request = context.switchToHttp().getRequest<FastifyRequest>();
      const token = presentedToken(request);
      await this.gate.admit(request, need, token, token === null ? null : await this.tokens.ownerOf(token));
      return true;
    }
  }
  return mixin(TokenGuard);
}

/** Looks up a request's token and takes it to the `Gate`: one guard for each kind of token that a route can need. */
export const AccessGuard: Record<TokenNeed, Type<CanActivate>> = {
  none: guardFor('none'),
  any: guardFor('any'),
  player: guardFor('player'),
};
