import { Injectable, type CanActivate, type ExecutionContext } from '@nestjs/common';
import { HttpAdapterHost } from '@nestjs/core';
import type { FastifyInstance, FastifyRequest } from 'fastify';
import { Readable } from 'node:stream';
import { Gate, presentedToken, tokenHash } from '../../../access/index.js';
import { Config, Problem } from '../../../platform/index.js';
import { phrase } from '../../../words/index.js';
import { LARGEST_MAIL } from './raw-mail.js';

export const INBOUND_PATH = '/mail/inbound';

/** Admits whoever has `INBOUND_SECRET`, and leaves the body unread for the route, which takes it as a stream. */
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
      // Fastify would hold the whole body, so it gets an empty one that stands for the stated length.
      route.preParsing = ({ headers }, _reply, _payload, done): void =>
        done(
          null,
          Object.assign(Readable.from([]), { receivedEncodedLength: Number(headers['content-length']) }),
        );
    });
  }

  async canActivate(context: ExecutionContext): Promise<boolean> {
    const request = context.switchToHttp().getRequest<FastifyRequest>();
    const secret = this.config.inboundSecret;
    // Hashes are compared, so the time that it takes tells nothing of the secret.
    if (secret !== undefined && presentedToken(request) === tokenHash(secret)) return true;
    // A refusal counts against the rate limit of its network address, like any request with no token.
    await this.gate.admit(request, 'none', null, null);
    throw secret === undefined
      ? new Problem('not-found', phrase('inbound-mail-off'))
      : new Problem('unauthenticated', phrase('inbound-secret-needed'));
  }
}
