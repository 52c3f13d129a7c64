import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Gate, presentedToken, tokenHash } from '../../../access/index.js';
import { Config, Problem } from '../../../platform/index.js';
import { LARGEST_MAIL } from './inbound.service.js';

export const INBOUND_PATH = '/mail/inbound';

/** Admits whoever has `INBOUND_SECRET`, and lets them send a body as large as a mail. */
@Injectable()
export class InboundGuard implements CanActivate {
  constructor(
    private readonly config: Config,
    private readonly gate: Gate,
    { httpAdapter }: HttpAdapterHost,
  ) {
    httpAdapter.getInstance<FastifyInstance>().addHook('onRoute', (route) => {
      if (route.url !== INBOUND_PATH) return;
      route.bodyLimit = LARGEST_MAIL;
      // Nest's guards run once the body is in memory, and a stranger must not put that much there.
      route.preParsing = (request): Promise<void> => this.check(request);
    });
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    await this.check(context.switchToHttp().getRequest<FastifyRequest>());
    return true;
  }

  private async check(request: FastifyRequest): Promise<void> {
    const secret = this.config.inboundSecret;
    // Hashes are compared, so the time that it takes tells nothing of the secret.
    if (secret !== undefined && presentedToken(request) === tokenHash(secret)) return;
    // A refusal counts against the rate limit of its network address, like any request with no token.
    await this.gate.admit(request, 'none', null, null);
    throw secret === undefined
      ? new Problem('not-found', 'This server takes no mail here, since INBOUND_SECRET is not set.')
      : new Problem('unauthenticated', 'This needs a header: Authorization: Bearer <INBOUND_SECRET>.');
  }
}
